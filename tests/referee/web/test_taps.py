"""Taps that come twice, late or at once, against the real server and store."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.service import changes, matches, scoring
from referee.table.storage.database import store_file
from referee.table.storage.devices import Tap
from tests.support.table import fresh_home, play, scores, status

ID = "a" * 32
KILLED_TAP = """
import os, sqlite3, sys
from referee.service import changes, matches, scoring
from referee.table.storage.devices import Tap
tap, connect = Tap("same", "phone", matches.current().key), sqlite3.connect
def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.set_trace_callback(lambda statement: statement.startswith(sys.argv[1]) and os._exit(9))
    return connection
sqlite3.connect = traced
changes.once(tap, lambda: scoring.score("Red", 2).line)
os._exit(9)
"""


def until(socket, is_wanted):
    return next(state for state in map(json.loads, filter(None, socket)) if is_wanted(state))


def test_a_tap_sent_twice_counts_once_even_after_an_undo_or_a_new_game(device):
    play("new tower Red Blue")
    red = device(0)
    replies = [red.tap("score", id=ID, side=0, points=3) for _ in range(2)]
    assert (replies, scores()) == ([{"result": "Red scores 3 points"}] * 2, [3, 0])
    for command in ("undo", "rematch"):
        play(command)
        assert red.tap("score", id=ID, side=0, points=3) == replies[0]
        assert scores() == [0, 0]


@pytest.mark.parametrize("statement", ["INSERT INTO taps", "COMMIT", "never: it dies before replying"])
def test_a_tap_whose_server_died_counts_once_when_it_is_sent_again(statement):
    play("new tower Red Blue")
    assert subprocess.run([sys.executable, "-c", KILLED_TAP, statement]).returncode == 9
    assert scores() == [2 * statement.startswith("never"), 0]
    changes.once(Tap("same", "phone", matches.current().key), lambda: scoring.score("Red", 2).line)
    assert scores() == [2, 0]


@settings(max_examples=10)
@given(st.lists(st.integers(1, 6), max_size=12))
def test_the_score_is_the_sum_of_the_distinct_taps(sent):
    with fresh_home():
        play("new Darts Ann --plain")
        for points in sent:
            changes.once(Tap(str(points), "", matches.current().key), lambda n=points: scoring.score("Ann", n).line)
        assert scores() == [sum(set(sent))]


def test_taps_at_once_all_count(device):
    play("new tower Red Blue")
    pages = [device() for _ in range(4)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: pages[n % 4].tap("score", id=f"{n // 2:032x}", side=n // 2 % 2, points=1), range(40)))
    assert scores() == [10, 10]


def test_a_tap_never_lands_in_another_match(device):
    play("new tower Red Blue")
    late = device()
    play("rematch")
    assert "another game" in late.tap("score", side=0, points=3)["refusal"]
    assert "another game" in late.tap("rematch")["refusal"]
    assert "another game" in late.query("add_ruling", text="Roll again.", question="")["refusal"]
    assert (scores(), status()["number"]) == ([0, 0], 2)


def test_a_tap_does_not_land_in_a_new_store_s_match_of_the_same_number(device):
    play("new tower Red Blue")
    late = device()
    store_file().unlink()
    play("new tower Red Blue")
    assert "another game" in late.tap("score", side=0, points=3)["refusal"]


def test_an_undo_is_refused_unless_its_entry_is_still_the_last(device):
    play("new tower Red Blue", "score Red 1")
    page = device()
    seen = page.look()["match"]["log"][0]["id"]
    play("undo", "score Red 1")  # the same step and the same words, but another entry
    assert "got in first" in page.tap("undo", after=seen)["refusal"]
    seen = page.look()["match"]["log"][0]["id"]
    assert page.tap("undo", after=seen) == {"result": "Undone: Red scores 1 point"}
    assert "got in first" in page.tap("undo", after=seen)["refusal"]
    assert page.look()["match"]["undone"]["id"] == seen


def test_two_people_who_end_one_turn_pass_it_once(device):
    play("new godslayer Ann Bob Cat")
    replies = [device().tap("pass_turn", round=1, side=0) for _ in range(2)]
    assert replies == [{"result": "Bob's turn"}, {"refusal": "That turn has already been passed."}]


def test_each_entry_has_its_author(device):
    play("new tower Red Blue", "score Red 1")
    device(1).tap("score", side=0, points=2)
    device().tap("score", side=0, points=3)
    authors = [entry["author"] for entry in device().look()["match"]["log"][:3]]
    assert authors == ["by someone with no seat", "by Blue", "typed on the computer"]


@pytest.mark.slow
def test_pages_hear_of_typed_commands_and_the_bell(device, time):
    play("new tower Red Blue")
    with device().listen() as socket:
        until(socket, lambda state: state["rings"] == 0)
        play("score Blue 4")
        until(socket, lambda state: state["match"]["sides"][1]["score"] == 4)
        for rings, (seconds, alarm) in zip(count(1), [(900, "FIVE MINUTES"), (240, "ONE MINUTE"), (60, "TIME")]):
            time.passes(seconds)
            assert until(socket, lambda state, rings=rings: state["rings"] == rings)["match"]["clock"]["alarm"] == alarm


def test_pages_are_told_when_the_store_cannot_be_read(device):
    play("new tower Red Blue")
    with device().listen() as socket:
        with sqlite3.connect(store_file()) as database:
            database.execute("UPDATE actions SET tally = 'x'")
        assert "damaged" in until(socket, lambda state: state["problem"])["problem"]


@pytest.mark.slow
def test_allies_count_by_their_cards_and_a_banner_counts_once(device):
    play("new alliances Ann+Bob Cat+Dan", "finish")
    page = device()
    cards = page.request(f"games/{page.match}")[1]["result"]["cards"]
    banner = next(card for card in cards if "banner" in card["facts"] and card["stars"])
    mystic, monster = (next(card for card in cards if card["name"] == name) for name in ("Mystic", "Cultist"))
    held = {banner["place"]: 1, mystic["place"]: 3}
    assert page.query("stars", cards=held, stars=2)["result"]["total"] == banner["stars"] + 5
    page.tap("count", player=0, cards=held, stars=2)
    page.tap("count", player=1, cards={banner["place"]: 1}, stars=0)
    assert scores() == [banner["stars"] + 5, 0]
    assert "not a card with stars" in page.tap("count", player=2, cards={monster["place"]: 1}, stars=0)["refusal"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("score", {"side": 2, "points": 1}),
        ("score", {"side": -1, "points": 1}),
        ("score", {"side": 0, "points": 10**30}),
        ("score", {"side": 0, "points": 1.5}),
        ("score", {"side": 0, "points": 1, "_": 1}),
        ("score", {}),
        ("honour", {"side": 0, "points": 1}),
        ("fill_in_pad", {"side": 0, "column": ["1"]}),
        ("rename", {"player": 0, "name": "\x1b[2J"}),
        ("rename", {"player": 0, "name": "\ud800"}),
        ("set_clock", {"time": "soon", "is_added": True}),
        ("move", {"choice": 0}),
        ("_side", {"place": 0}),
    ],
)
def test_a_bad_tap_is_refused_in_words_and_changes_nothing(device, action, arguments):
    play("new tower Red Blue")
    assert device().tap(action, **arguments)["refusal"]
    assert len(play("log").splitlines()) == 1


def test_two_pages_that_enter_the_rivals_turn_score_it_once(device):
    play("new godslayer Me")
    page = device()
    assert page.look()["match"]["rival"] == {"side": 1, "takes": 2, "deck": "centre"}
    names = [card["name"] for card in matches.edition_played(matches.current())["cards"]]
    cards = [names.index("Wind Tyrant"), names.index("Avatar Golem")]
    _, second = (page.tap("rival_takes", cards=cards, round=1) for _ in range(2))
    assert "already entered" in second["refusal"] and scores() == [0, 5]
