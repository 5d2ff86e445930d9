"""A script is code, and runs only from a folder that has been trusted at a terminal."""

import shutil

import pytest

from referee.web.hosting import hosting
from tests.support.pnp import pnp
from tests.support.scripted import write_game
from tests.support.served import Device
from tests.support.table import play, refused, scores


@pytest.fixture
def ran(tmp_path, monkeypatch, time):
    """Whether the script of the untrusted game 'mine' has run."""
    monkeypatch.chdir(tmp_path)
    sign = tmp_path / "ran"
    script = f"""
        open({str(sign)!r}, "w").close()
        def set_up(table): pass
        def turn(table, player): player.score += player.choose("Pick", [1, 2])
    """
    write_game(tmp_path / "mine", script, is_trusted=False, rounds=2)
    return sign.exists


def test_an_untrusted_game_prints_and_keeps_score_but_is_not_played(ran):
    assert pnp("check", "mine").code == pnp("build", "mine").code == 0
    play("new mine Ann Bob", "score Ann 3", "card Aid", "bots mine", "finish")
    for command in ("new mine Ann Bob --moves", "new mine Ann Bob --bot Bob", "simulate mine", "league mine"):
        assert "referee trust ./mine" in refused(command)
    assert not ran()


def test_trust_is_given_to_one_folder_and_can_be_taken_back(ran, tmp_path):
    play("trust mine", "new mine Ann Bob --moves", "move 2")
    assert ran()
    for copy in ("other", "mine/inner"):
        shutil.copytree(tmp_path / "mine", tmp_path / copy)
        assert f"referee trust ./{copy}" in refused(f"new {copy} Ann Bob --moves")
    play("trust mine --remove")
    (tmp_path / "ran").unlink()
    assert "referee trust" in refused("move 1") and "referee trust" in refused("hint")
    assert scores() == [2, 0] and not ran()


def test_pnp_does_not_run_even_a_trusted_script(ran):
    play("trust mine")
    assert pnp("check", "mine").code == pnp("build", "mine").code == pnp("new", "copy", "--from", "mine").code == 0
    assert "referee trust ./copy" in refused("simulate copy")
    assert not ran()


def test_a_trusted_expansion_does_not_vouch_for_its_base_games_script(ran, tmp_path):
    write_game(tmp_path / "more", "")
    (tmp_path / "more/game.yaml").write_text("extends: ../mine\n", encoding="utf-8")
    assert "referee trust ./mine" in refused("new more Ann Bob --moves")
    assert not ran()


def test_a_page_can_neither_run_an_untrusted_script_nor_learn_its_folder(ran, tmp_path):
    with hosting(["mine"], False, 0) as addresses:
        page = Device(addresses.own)
        key = page.query("offers")["result"][0]["key"]
        reply = page.tap("start_playing", game=key, sides=["Ann", "Bob"], bots=["Bob=easy"], house={}, toss=False)
    assert "referee trust" in reply["refusal"] and "mine" not in reply["refusal"]
    assert not ran()
