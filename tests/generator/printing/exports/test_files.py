import hashlib
import json
import re
import tracemalloc
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.printing.exports.file_names import FileNames
from generator.printing.output.writing import writing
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
    assert "new.png was edited, or is not from a build or an export" in result.err
    assert contents(export.folder) == before


def test_a_damaged_list_of_files_does_not_stop_the_same_export(export):
    export("png", [{"name": "Same"}])
    write(export.folder.parent / ".pnp-output.json", "{")
    export("png", [{"name": "Same"}])
    assert export.pictures() == {"same.png"}


def test_the_list_of_files_cannot_reach_outside_the_folder(export):
    export("png", [{"name": "Guard"}])
    outside, file = write(export.out / "notes.txt", "notes"), export.folder.parent / ".pnp-output.json"
    listed = {"png/../../notes.txt": hashlib.sha256(b"notes").hexdigest()[:24]}
    write(file, json.dumps(json.loads(file.read_bytes()) | {"files": listed}))
    export("png", [{"name": "Guard"}])
    assert outside.exists()


@pytest.mark.parametrize(("kind", "options"), [("png", ["--dpi", 30]), ("tgc", [])])
def test_only_leaves_the_other_pictures_and_keeps_them_listed(export, kind, options):
    cards = [{"name": "Gale", "type": "Hero", "copies": 2}, {"name": "gale", "type": "Wind"}, {"name": "Ember"}]
    export(kind, cards, *options, *["--with-backs"] * (kind == "png"))
    before, rows = contents(export.folder), export.copies()
    cards[1] |= {"cost": 7}
    export(kind, cards, *options, "--only", "Wind")
    after = contents(export.folder)
    assert after.keys() == before.keys()
    assert [name for name in after if after[name] != before[name] and "upload/" not in name] == [rows[1][1]]
    assert export.copies() == rows
    export(kind, cards[2:], *options)
    assert not any("gale" in name for name in export.pictures())


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "options"), [("png", ["--dpi", 30, "--with-backs"]), ("mpc", []), ("tgc", [])])
def test_after_only_no_list_names_a_picture_that_is_out_of_date(export, kind, options):
    export(kind, [{"name": "Gale"}, {"name": "Ember"}, {"name": "Tide", "back_text": "Ebb"}], *options)
    cards = [
        {"name": "Gale", "cost": 1},
        {"name": "Ember", "cost": 2, "copies": 4},
        {"name": "Tide", "back_text": "Flow"},
    ]
    report = export(kind, cards, *options, "--only", "Gale").out
    selected = contents(export.folder)
    export(kind, cards, *options)
    assert selected == contents(export.folder)
    assert "2 pictures from earlier" in report


def test_only_leaves_a_retouched_picture_until_its_card_changes(export):
    cards = [{"name": "Gale"}, {"name": "Ember"}]
    export("png", cards, "--dpi", 30)
    retouched = write(export.folder / "ember.png", "by hand")
    export("png", cards, "--dpi", 30, "--only", "Gale")
    cards[1] |= {"cost": 2}
    assert "ember.png was edited" in export.attempt("png", cards, "--dpi", 30, "--only", "Gale").err
    assert retouched.read_text() == "by hand"


def test_only_draws_again_the_pictures_of_a_release_that_kept_no_looks(export):
    export("png", [{"name": "Gale"}, {"name": "Ember"}], "--dpi", 30)
    manifest = export.folder.parent / ".pnp-output.json"
    write(
        manifest, json.dumps({key: value for key, value in json.loads(manifest.read_bytes()).items() if key != "looks"})
    )
    assert "Wrote 2 pictures" in export("png", [{"name": "Gale"}, {"name": "Ember"}], "--dpi", 30, "--only", "Gale").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "options", "left_out"),
    [
        ("mpc", [], "the board, the pieces, the rulebook and the box,"),
        ("mpc", ["--only", "Gale", "--only", "board"], "the board,"),
        ("png", ["--dpi", 30], "the rulebook and the box,"),
        ("tts", [], "the box,"),
        ("vtt", [], "the box,"),
    ],
)
def test_what_an_export_cannot_hold_is_named(export, kind, options, left_out):
    rules = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Draw one card."}]}]}
    game = {"board": {"size": "50 x 50"}, "pieces": [{"name": "Coin", "size": "20 x 20"}], "box": {}, "rules": rules}
    assert f"leaves out {left_out}" in export(kind, [{"name": "Gale"}], *options, **game).out
    assert "leaves out" not in export(kind, [{"name": "Gale"}]).out


def test_only_leaves_a_whole_saved_object_and_its_sheets(export):
    cards = [{"name": "Gale"}, {"name": "Ember"}]
    export("tts", cards)
    before = contents(export.folder)
    for name in ("Gale", "Ember"):
        export("tts", cards, "--only", name)
    after = contents(export.folder)
    assert b"Gale" not in after["game.json"]
    assert (after | {"game.json": after["game-whole.json"]}).items() >= before.items()
    export("tts", cards)
    assert contents(export.folder) == before


def test_memory_does_not_grow_with_the_export(tmp_path):
    tracemalloc.start()
    with writing(tmp_path) as writer:
        for number in range(40):
            writer.put(f"{number}.png", bytes(500_000))
        writer.commit()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 4_000_000


def test_an_export_carries_the_icons_credit_only_while_it_uses_them(export):
    export("png", [{"name": "Guard", "text": "Take the [anchor]."}])
    assert "CC BY" in (export.folder / "credit.txt").read_text(encoding="utf-8")
    export("png", [{"name": "Guard", "text": "Stand still."}])
    assert not (export.folder / "credit.txt").exists()
