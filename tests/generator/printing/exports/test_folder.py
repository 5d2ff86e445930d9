import hashlib
import json
import re
import tracemalloc
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.printing.exports.folder import FileNames, replace_export
from generator.source.problems import UserError
from tests.support.pnp import write
from tests.support.workshop import contents

AWKWARD = [
    "Guard",
    "guard",
    "GUARD-2",
    "../x",
    "CON",
    "nul.txt",
    "com¹",
    "a:b",
    "ı",
    "I",
    "ß",
    "ss",
    "é",
    "e\u0301",
    "…",
]


def test_namesakes_and_paths_give_four_files_inside_the_folder(export, tmp_path):
    export("png", [{"name": name, "cost": cost} for cost, name in enumerate(["Guard", "Guard", "guard", "../x"])])
    assert export.pictures() == {"guard.png", "guard-2.png", "guard-3.png", "x.png"}
    assert len({file.read_bytes() for file in tmp_path.rglob("*.png")}) == 4


@given(st.lists(st.sampled_from([*AWKWARD, "𠀀" * 300]) | st.text(), max_size=20))
def test_names_are_legal_and_distinct_on_any_disk(texts):
    taken = list(map(FileNames().take, texts))
    for fold in (str.upper, str.lower):
        assert len({unicodedata.normalize("NFD", fold(name)) for name in taken}) == len(texts)
    for name in taken:
        assert re.fullmatch(r"\w[\w-]*", name)
        assert len(name.encode()) < 200
        assert not re.fullmatch(r"con|prn|aux|nul|(com|lpt)[\d¹²³]", name, re.IGNORECASE)


def test_stale_pictures_go_and_the_users_files_stay(export):
    export("png", [{"name": "Old"}, {"name": "Retouched"}, {"name": "Kept"}])
    write(export.folder / "mine.png", "mine")
    write(export.folder / "retouched.png", "by hand")
    export("png", [{"name": "Kept", "cost": 1}, {"name": "New"}])
    assert export.pictures() == {"kept.png", "new.png", "mine.png", "retouched.png"}


def test_a_file_that_is_not_ours_is_never_overwritten(export):
    export("png", [{"name": "Old"}])
    write(export.folder / "new.png", "mine")
    before = contents(export.folder)
    result = export.attempt("png", [{"name": "New"}])
    assert result.code == 1
    assert "new.png was edited, or is not from an export" in result.err
    assert contents(export.folder) == before


def test_a_damaged_list_of_files_does_not_stop_the_same_export(export):
    export("png", [{"name": "Same"}])
    write(export.folder / ".exported.json", "{")
    export("png", [{"name": "Same"}])
    assert export.pictures() == {"same.png"}


def test_the_list_of_files_cannot_reach_outside_the_folder(tmp_path):
    outside = write(tmp_path / "notes.txt", "notes")
    listed = {"../notes.txt": hashlib.sha256(b"notes").hexdigest()[:24]}
    write(tmp_path / "png/.exported.json", json.dumps({"version": 1, "files": listed}))
    replace_export(tmp_path / "png", [("a.png", b"a")])
    assert outside.exists()


@pytest.mark.parametrize("stop", [KeyboardInterrupt, UserError])
def test_an_export_that_is_stopped_leaves_the_last_one(tmp_path, stop):
    def files():
        yield "a.png", b"new"
        raise stop

    replace_export(tmp_path, [("a.png", b"old"), ("b.png", b"old")])
    before = contents(tmp_path)
    with pytest.raises(stop):
        replace_export(tmp_path, files())
    assert contents(tmp_path) == before


def test_memory_does_not_grow_with_the_export(tmp_path):
    tracemalloc.start()
    replace_export(tmp_path, ((f"{number}.png", bytes(500_000)) for number in range(40)))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000
