"""Taking, keeping, handing over and recovering a seat."""

import sys

import pytest

from referee.table.storage.database import store_file
from referee.table.storage.devices import SAME_SITTING
from tests.support.table import play, status


def test_a_seat_lasts_through_undo_a_rename_and_a_rematch(device):
    play("new godslayer Ann Bob Cat", "honour Ann 1")
    bob = device(1)
    play("undo", "rename Bob Rob")
    assert bob.look()["you"] == 1
    play("rematch")
    state = bob.look()
    assert state["match"]["players"][state["you"]]["name"] == "Rob"
    assert bob.token.encode() not in store_file().read_bytes()


def test_seats_are_not_kept_for_another_day(device, time):
    play("new tower Red Blue")
    red = device(0)
    time.passes(SAME_SITTING)
    play("rematch")
    assert red.look()["you"] is None


def test_where_only_the_score_is_kept_a_seat_moves_to_whoever_asks(device):
    play("new tower Red Blue")
    old, new = device(0), device(0)
    assert (old.look()["you"], new.look()["you"]) == (None, 0)
    new.tap("take_seat", player=1)
    assert [player["is_seated"] for player in new.look()["match"]["players"]] == [False, True]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
@pytest.mark.parametrize("way", ["given up", "freed on the host's page", "freed by a command"])
def test_where_the_referee_deals_a_seat_must_first_be_freed(device, way):
    play("new tower Red Blue --moves")
    holder, other = device(0, "127.0.0.2"), device(source="127.0.0.3")
    assert "Another device has Red's seat" in other.tap("take_seat", player=0)["refusal"]
    assert "only on the computer" in other.tap("free_seat", player=0)["refusal"]
    assert holder.look()["you"] == 0
    if way == "given up":
        holder.tap("leave_seat")
    elif "page" in way:
        device().tap("free_seat", player=0)
    else:
        assert play("vacate red") == "Red's seat is free.\n"
    assert other.tap("take_seat", player=0) == {"result": "You are Red"}
    assert holder.look()["you"] is None


def test_whoever_deals_again_keeps_their_seat_and_takes_nobody_s(device):
    play("new godslayer Ann Bob --moves")
    ann, bob = device(0), device(1)
    game = next(offer["key"] for offer in bob.query("offers")["result"] if offer["title"] == "Godslayer")
    assert bob.tap("start_playing", game=game, sides=["Ann", "Bob"], bots=[], house={}, toss=False)["result"]
    assert (ann.look()["you"], bob.look()["you"]) == (0, 1)


def test_a_rematch_from_a_page_keeps_each_side_s_clock(device):
    play("new tower Red Blue --moves --player-time 5:00")
    device().tap("rematch")
    assert [side["remaining"] for side in status()["sides"]] == [300, 300]
