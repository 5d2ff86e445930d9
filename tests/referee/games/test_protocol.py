"""The interface stays small, and a new game needs only its own file and a line in the registry."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from referee import games
from referee.games.protocol import Engine
from referee.loading import load_edition
from referee.web.hosting import hosting
from tests.support.bids import CARDS
from tests.support.engines import Simulator
from tests.support.games import install
from tests.support.pig import Pig
from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.screen import live_screen
from tests.support.served import Device
from tests.support.table import play, refused, scores, status


@pytest.fixture
def pig(monkeypatch, tmp_path):
    install("pig", monkeypatch, tmp_path)


@pytest.fixture
def bids(monkeypatch, tmp_path, time):
    install("bids", monkeypatch, tmp_path)


def members(*files):
    """How many methods and attributes each class defines."""
    nodes = [node for file in files for node in ast.walk(ast.parse(Path(file).read_text(encoding="utf-8")))]
    return {
        node.name: sum(isinstance(each, ast.FunctionDef | ast.Assign | ast.AnnAssign) for each in node.body)
        for node in nodes
        if isinstance(node, ast.ClassDef)
    }


def test_no_class_of_the_interface_has_more_than_sixteen_members():
    sizes = members(*Path(games.__file__).parent.glob("*.py"))
    assert sizes["Engine"] <= max(sizes.values()) <= 16


def test_pig_needs_no_more_than_a_dozen_methods():
    assert len(Engine.__abstractmethods__) <= 12
    assert sum(map(inspect.isfunction, vars(Pig).values())) <= 12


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


def cards_in(text):
    return set(re.findall("|".join(CARDS), text))


def test_bots_choose_at_once_without_waiting_for_people(bids):
    opening = play("new bids Ann Bob Cat Dan --bot Ann --bot Dan=easy --seed 1")
    assert "Ann lays a card. Dan lays a card." in opening
    assert not cards_in(opening + play("status --json"))
    bobs = cards_in(play("hand"))
    assert not cards_in(play("move 1"))
    cats = cards_in(play("hand"))
    assert (len(bobs), len(cats), bobs & cats) == (5, 5, set())
    assert play("hint").startswith("The best bot would pick 1: Lay ")
    assert "Cat lays a card" in play("move 2") and "takes the trick" in play("log")


def test_phones_choose_in_any_order_and_each_sees_only_its_own_hand(bids):
    play("new bids Ann Bob Cat --moves --seed 1")
    with hosting(["bids"], False, 0) as addresses:
        phones = [Device(addresses.own) for _ in range(3)]
        for seat, phone in enumerate(phones):
            phone.look()
            assert "result" in phone.tap("take_seat", player=seat)
        hands = [phone.look()["play"]["scene"]["zones"][0]["items"] for phone in phones]
        assert len({item["card"] for hand in hands for item in hand}) == 15
        assert "refusal" in phones[0].tap("move", choice=hands[2][0]["moves"][0]["choice"], turn=0)
        for seat, waiting in ((2, [0, 1]), (0, [1])):
            assert "result" in phones[seat].tap("move", choice=hands[seat][0]["moves"][0]["choice"], turn=0)
            shown = phones[1].look()
            assert (shown["play"]["to_act"], shown["play"]["steps"][0]["side"]) == (waiting, seat)
            assert cards_in(str(shown)) == {CARDS[item["card"]] for item in hands[1]}


def test_secret_scores_come_out_at_the_end_by_category_and_the_lowest_wins(bids):
    play("new bids Ann Bob Cat --bot Bob --bot Cat=easy --seed 2")
    assert "cannot be corrected" in refused("score Ann 3 tricks")
    while not (now := status())["over"]:
        assert not any(side["categories"]["stash"] for side in now["sides"])
        assert now["round"] == 1 + play("log").count("takes the trick") // 3
        shown = scores()
        play("move best")
    takings = re.findall(r"(\w+) takes the trick with (\w+)", play("log"))
    for side in now["sides"]:
        assert side["categories"]["tricks"] == sum(CARDS.index(card) for who, card in takings if who == side["name"])
        assert side["score"] == sum(side["categories"].values())
    assert any(side["categories"]["stash"] for side in now["sides"])
    assert now["winners"] == [min(now["sides"], key=lambda side: side["score"])["name"]]
    play("undo")
    assert scores() == shown


def test_the_table_is_told_when_finishing_has_shown_the_secret_scores(bids):
    play("new bids Ann Bob --bot Bob --seed 2", *["move best"] * 3, "finish")
    assert "had shown what was hidden" in referee("undo").err


def test_a_playtest_lets_the_lowest_score_win(bids):
    games = [Simulator(load_edition("bids")).play(["best", "random", "random"], seed) for seed in range(20)]
    assert all(game.scores[game.winners[0]] == min(game.scores) for game in games)
    summary = referee("simulate", "bids", "--bots", "best,random,random", "--games", 20, "--seed", 0, "--json").json()
    margins = [sorted(game.scores)[1] - min(game.scores) for game in games]
    assert (summary["margins"]["least"], summary["margins"]["most"]) == (min(margins), max(margins))


def test_the_live_screen_asks_each_person_in_turn_to_look_at_their_hand(bids):
    play("new bids Ann Bob --moves --seed 1")
    with live_screen() as screen:
        for name in ("Ann", "Bob"):
            assert "Press Enter to see your hand" in screen.text
            assert not cards_in(screen.text)
            screen.enter("")
            assert f"{name} holds" in screen.text
            screen.enter("1")
        assert "takes the trick" in screen.text
