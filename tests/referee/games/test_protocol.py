"""What holds for every engine, and that a new one needs only its own file and a line in the registry."""

import pytest

from referee.games.registry import ENGINES
from referee.web.hosting import hosting
from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.screen import live_screen
from tests.support.served import Device
from tests.support.table import play, scores, status


@pytest.fixture
def pig(monkeypatch, tmp_path):
    monkeypatch.setitem(ENGINES, "pig", "tests.support.pig:Pig")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pig").mkdir()
    game = "decks: [{name: aid, cards: [{name: Aid}]}]\nreferee: {engine: pig, players: [2, 4], goal: 12}\n"
    (tmp_path / "pig" / "game.yaml").write_text(game, encoding="utf-8")


def test_a_third_game_is_checked_started_and_scored(pig):
    assert pnp("check", "pig").code == 0
    play("new pig Ann Bob", "score b 3", "finish")
    assert status()["winners"] == ["Bob"]


def test_a_third_game_is_followed_and_undone(pig):
    assert "2. Hold" in play("new pig Ann Bob --moves --seed 2", "move 1")
    assert "pick 1: Roll" in play("hint")
    play("move 1", "move 1", "move 2")
    assert scores() == [11, 0]
    assert "Ann has 11 at stake" in play("undo")
    with live_screen() as screen:
        assert "Ann has 11 at stake" in screen.text
        screen.enter("1", "2")
    assert (scores(), status()["winners"]) == ([13, 0], ["Ann"])


def test_a_third_game_is_played_from_a_page(pig):
    with hosting(["pig"], False, 0) as addresses:
        page = Device(addresses.own)
        offer = page.query("offers")["result"][0]
        assert offer["has_engine"]
        page.tap("start_playing", game=offer["key"], sides=["Ann", "Bob"], bots=["Bob=easy"], house={}, toss=False)
        while (state := page.look())["match"]["phase"] == "play":
            move = state["play"]["scene"]["buttons"][-1]
            assert "result" in page.tap("move", choice=move["choice"], turn=state["play"]["turn"])
        assert page.request(f"games/{page.match}")[0] == 200
    assert max(scores()) >= 12


def test_a_third_games_bots_play_a_table_and_each_other(pig):
    assert "Bob rolls" in play("new pig Ann Bob --bot Bob --seed 2", "move 1", "move 2")
    summary = referee(
        "simulate", "pig", "--bots", "best,timid", "--rotate", "--games", 300, "--jobs", 1, "--json"
    ).json()
    best, timid = summary["by_bot"]
    assert best["wins"] + timid["wins"] == 300
    assert best["wins"] > timid["wins"]
