"""What holds for every engine, and that a new one needs only its own file and a line in the registry."""

import json
from random import Random

import pytest

from referee.games.registry import ENGINES, engine_of
from referee.games.scene import Viewer
from referee.loading import load_edition
from referee.web.hosting import hosting
from tests.support.engines import Simulator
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
    assert "play to 12" in play("new pig Ann Bob")
    play("score b 3", "finish")
    assert status()["winners"] == ["Bob"]


def test_a_third_game_is_followed_and_undone(pig):
    assert "2. hold" in play("new pig Ann Bob --moves", "roll 6")
    assert "pick 1: again" in play("hint")
    play("move 1", "roll 5", "move 2")
    assert scores() == [11, 0]
    assert "Ann holds 11" in play("undo")
    with live_screen() as screen:
        assert "Ann holds 11" in screen.text
        screen.enter("1", "4", "2")
    assert (scores(), status()["winners"]) == ([15, 0], ["Ann"])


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
    assert "Bob: " in play("new pig Ann Bob --bot Bob", "roll 1")
    summary = referee(
        "simulate", "pig", "--bots", "best,timid", "--rotate", "--games", 300, "--jobs", 1, "--json"
    ).json()
    best, timid = summary["by_bot"]
    assert best["wins"] + timid["wins"] == 300
    assert best["wins"] > timid["wins"]


@pytest.mark.parametrize(("game", "timed_turns"), [("tower", 30), ("godslayer", None), ("alliances", None)])
def test_every_state_survives_json_and_can_be_shown(game, timed_turns):
    simulator, other = Simulator(load_edition(game), timed_turns), engine_of(load_edition(game))
    engine, rng = simulator.engine, Random(1)
    teams = [["A", "B"], ["C", "D"]] if game == "alliances" else [["A"], ["B"]]
    for state in simulator.states(["random", "best"], 4):
        if rng.random() < 0.2:
            saved = json.loads(json.dumps(engine.to_json(state)))
            again = other.from_json(saved)
            assert json.loads(json.dumps(other.to_json(again))) == saved
            assert other.position(again, teams, 1) == engine.position(state, teams, 1)
            assert other.scene(again, Viewer(teams, 1)) == engine.scene(state, Viewer(teams, 1))
    assert engine.is_over(state)
