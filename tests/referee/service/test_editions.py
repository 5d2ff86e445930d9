"""Which cards and rules a dispute is about."""

import shutil

import pytest

from generator.source.files.gate import root
from referee.commands.options import under_root
from referee.service import rules
from referee.terminal.execution import execute, server
from tests.support.asking import ask, edit, ids
from tests.support.referee import referee
from tests.support.table import play
from tests.support.tower import copy_of

TURN = "play 3 Apprentice; buy Mystic"


@pytest.fixture(autouse=True)
def here(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("typed", ["./x", "x"])
def test_only_a_game_in_progress_keeps_its_cards(tmp_path, typed):
    copy_of("godslayer", tmp_path / "x")
    play("new x A B --house shared-win")
    edit(tmp_path / "x" / "supply.yaml", "cost: 3", "cost: 5")
    assert referee("judge", typed, TURN, "--json").json()["legal"]
    play("count a 0", "count b 0", "finish")
    assert not referee("judge", typed, TURN, "--json").json()["legal"]
    assert "cost 5" in play("card mystic")
    assert "house rule: shared-win" in play("rule tied-score")
    shutil.rmtree(tmp_path / "x")
    assert "cost 3" in play("card mystic")


@pytest.mark.slow
def test_a_folder_named_tower_never_mixes_with_the_bundled_game(tmp_path, monkeypatch):
    copy_of("tower", tmp_path / "tower", gods=("name: Varrok", "name: Brack"))
    play("ruling add 'Eat the die.' --question 'what if a die falls off' --game tower", "new tower A B")
    assert ids(ask("what if a die falls off", "tower"))[0] == "table/ruling-1"
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")
    assert "table/ruling-1" not in ids(ask("what if a die falls off", "tower"))
    assert referee("card", "varrok", "--game", "tower").code == 0


def test_a_game_reads_outside_its_folder_only_under_root(tmp_path):
    (tmp_path / "ships").mkdir()
    (tmp_path / "cards.yaml").write_text("- name: Sloop\n", encoding="utf-8")
    (tmp_path / "ships" / "game.yaml").write_text("decks: [{name: all, cards: ../cards.yaml}]\n", encoding="utf-8")
    assert "--root" in referee("new", "ships", "A", "B").err
    assert referee("new", "ships", "A", "B", "--root", ".").code == 0
    assert "Sloop" in play("finish", "ruling add 'Roll again.'", "card sloop")


def test_the_live_screen_keeps_its_root_and_so_does_its_server(tmp_path):
    (tmp_path / "inner").mkdir()
    with under_root(tmp_path):
        execute(["card", "mystic", "--root", "inner"])
        assert root() == tmp_path.resolve()
    try:
        execute(["serve", "--no-open", "--port", "0", "--root", "inner"])
        assert root() == tmp_path.resolve() / "inner"
    finally:
        server.stop()
    assert root() is None


def test_a_killed_ruling_leaves_nothing_for_later_commands_to_refuse(referee_home):
    play("ruling add 'Roll again.'")
    (referee_home / "rulings" / "2.json").touch()  # its number was taken, and then nothing was written
    assert referee("ruling", "list").err == ""
    assert "There is no ruling" in referee("rule", "R2").err
    play("ruling add 'Eat it.'")
    assert [ruling.text for ruling in rules.list_records().rulings] == ["Roll again.", "Eat it."]
