import os
import shutil
import subprocess
import sys

import pytest

from referee.cache import FILES_KEPT, cached
from referee.service import rules
from tests.support.asking import ask, edit, ids, small_game


def test_an_edit_is_followed_even_if_the_size_and_time_stay_the_same(tmp_path):
    file = small_game(tmp_path) / "rules.yaml"
    before = file.stat()
    assert ids(ask("llamas", file.parent)) == []
    edit(file, "crates", "llamas")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert "two llamas" in ask("how many llamas", file.parent)["rules"][0]["text"]


def test_an_edit_to_the_base_game_is_followed(tmp_path):
    base = small_game(tmp_path)
    (folder := tmp_path / "pirates").mkdir()
    (folder / "game.yaml").write_text("extends: ../ships\n", "utf-8")
    assert "two crates" in ask("how much cargo", folder)["rules"][0]["text"]
    edit(base / "rules.yaml", "two crates", "nine crates")
    assert "nine crates" in ask("how much cargo", folder)["rules"][0]["text"]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:200], lambda data: data.replace(b"two", b"ten"), lambda data: b"\xff\n[]"],
)
def test_a_damaged_cache_changes_nothing(tmp_path, referee_home, damage):
    folder = small_game(tmp_path)
    answer = ask("how much cargo", folder)
    for file in (referee_home / "search-cache").iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert ask("how much cargo", folder) == answer


def test_a_cache_that_cannot_be_written_changes_nothing(tmp_path, referee_home):
    shutil.rmtree(referee_home / "search-cache")
    (referee_home / "search-cache").write_text("in the way", "utf-8")
    assert ids(ask("how much cargo", small_game(tmp_path)))[0] == "ships/cargo"


def test_the_cache_does_not_grow_without_end(referee_home):
    for number in range(FILES_KEPT + 5):
        cached(number, lambda: ("value", []))
    assert len(list((referee_home / "search-cache").iterdir())) == FILES_KEPT


def test_indexing_reports_its_progress_and_only_the_first_time(tmp_path):
    folder, told = str(small_game(tmp_path)), []
    for _ in range(2):
        rules.ask("how much cargo", folder, lambda done, total: told.append((done, total)))
    assert list(dict.fromkeys(told)) == [(0, 3), (1, 3), (2, 3), (3, 3)]
    assert told.count((3, 3)) == 1


def test_a_second_question_reads_no_yaml():
    code = "import sys, referee.cli\ntry: referee.cli.main(['ask', 'who wins'])\nfinally: print('yaml' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.splitlines()[-1] == "False"
