"""In a game that the referee deals, nobody looks or changes anything without the table knowing."""

import sys

import pytest

from referee.web.actions import CHECKED_BY_THE_GAME, OPEN_TO_ALL, Actions
from tests.support.table import play, status

PEEK = "A device took Bob's seat"
needs_a_guest = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


def end_turn(page):
    assert "result" in page.tap("move", choice="End the turn", turn=page.look()["play"]["turn"], is_confirmed=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "way_back", [("take_seat", {"player": 0}), ("leave_seat", {}), ("free_seat", {"player": 1})], ids=lambda way: way[0]
)
def test_looking_from_a_free_seat_is_logged_and_counted(device, way_back):
    play("new godslayer Ann Bob --moves")
    end_turn(ann := device(0))
    ann.tap("take_seat", player=1)
    assert "result" in ann.tap(way_back[0], **way_back[1])
    assert PEEK in play("log")
    assert status()["peeks"] == 1
    seen = device().look()["play"]
    assert PEEK in seen["summary"]
    assert "1 time" in seen["peeks"]


def test_undo_does_not_remove_that_count(device):
    play("new godslayer Ann Bob --moves")
    device(1).tap("leave_seat")
    play("undo", "move end")
    assert status()["peeks"] == 1


@pytest.mark.slow
def test_a_device_that_is_passed_round_is_not_reported(device):
    play("new godslayer Ann Bob --moves")
    shared = device()
    for player in (0, 1, 0, 1):
        shared.tap("take_seat", player=player)
        shared.tap("take_seat", player=player)
        end_turn(shared)
    assert status()["peeks"] == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "game",
    ["tower Ann Bob --moves", "godslayer Ann Bob", "alliances Ann+Bob C+D --moves", "alliances Ann+Bob C+D --bot C+D"],
)
def test_changing_seats_is_not_reported_where_it_shows_nothing_new(device, game):
    play(f"new {game}")
    page = device(1)
    assert "result" in page.tap("take_seat", player=0)
    if "--bot" in game:
        page.tap("leave_seat")
    assert "A device" not in play("log")


@pytest.mark.slow
@needs_a_guest
@pytest.mark.parametrize("game", ["godslayer", "tower"])
def test_a_page_with_no_seat_cannot_change_a_dealt_game(device, game):
    play(f"new {game} Ann Bob --moves", "move 1", "move 1", "undo")
    before, guest = play("log"), device(source="127.0.0.2")
    for name in Actions.named.keys() - OPEN_TO_ALL - CHECKED_BY_THE_GAME:
        assert "Take a seat first" in guest.tap(name)["refusal"], name
    assert "refusal" in guest.tap("undo")
    assert "refusal" in guest.tap("finish")
    assert "refusal" in guest.tap("score", side=0, points=1)
    assert play("log") == before
    assert "result" in device().tap("redo")
    guest.tap("take_seat", player=1)
    assert "result" in guest.tap("undo")


@needs_a_guest
def test_a_page_with_no_seat_still_scores_a_game_with_real_cards(device):
    play("new tower Ann Bob")
    assert "result" in device(source="127.0.0.2").tap("score", side=0, points=1)


def test_every_page_is_told_who_took_a_move_back(device):
    play("new godslayer Ann Bob --moves")
    ann, bob = device(0), device(1)
    end_turn(ann)
    bob.tap("undo")
    assert ann.look()["match"]["undone"]["notice"] == "Bob took back: Ann ends the turn."
    play("redo", "undo")
    assert ann.look()["match"]["undone"]["notice"] == "The host took back: Ann ends the turn."
