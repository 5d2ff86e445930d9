import os
import shutil
import subprocess
import sys

import pytest

from referee.service import rules
from tests.support.asking import ask, edit, ids, small_game
from tests.support.source import ROOT

CHANGED_READER = """
def load_edition(*arguments, _load=load_edition):
    edition = _load(*arguments)
    return {**edition, "rules": [{**rule, "text": "LOUDER"} for rule in edition["rules"]]}
"""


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


@pytest.mark.slow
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


@pytest.mark.slow
def test_no_answer_outlives_the_code_that_made_it(tmp_path):
    for package in ("generator", "referee"):
        shutil.copytree(ROOT / package, tmp_path / "code" / package)
    command = [sys.executable, "-c", "from referee.cli import main; main()", "rule", "1.1"]
    command += ["--game", str(small_game(tmp_path))]

    def looked_up():
        return subprocess.run(command, cwd=tmp_path / "code", capture_output=True, text=True, check=True).stdout

    assert "LOUDER" not in looked_up()
    with (tmp_path / "code/referee/loading.py").open("a", encoding="utf-8") as module:
        module.write(CHANGED_READER)
    assert "LOUDER" in looked_up()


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
