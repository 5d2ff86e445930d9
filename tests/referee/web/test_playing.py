"""What the server sends to each seat of a game that it deals, and what it takes from each."""

import sqlite3
from contextlib import closing

import pytest

from referee.table.move_by_move.followed import pack, unpack
from referee.table.storage.checksums import seal, unseal
from referee.table.storage.database import store_file
from referee.web.game_view import card_view
from referee.web.hosting import hosting
from tests.support.godslayer import edition
from tests.support.served import Device
from tests.support.table import play, status

QUERIES = ("hint", "log", "history", "set_up")


def redeal(hands):
    """In every saved state, turn each deck over, and swap these players' hands with cards of their decks."""

    def changed(state):
        state["centre"].reverse()
        for seat, player in enumerate(state["players"]):
            if seat in hands:
                held = min(len(player["hand"]), len(player["deck"]))
                player["hand"][:held], player["deck"][:held] = player["deck"][:held], player["hand"][:held]
            player["deck"].reverse()
        return state

    with closing(sqlite3.connect(store_file())) as database, database:
        for row, sealed in database.execute("SELECT id, tally FROM actions").fetchall():
            tally = unseal(dict, sealed)
            saved = tally["play"]
            told = [step._replace(state=changed(step.state)) for step in unpack(saved["steps"])]
            saved |= {"state": changed(saved["state"]), "steps": pack(told), "seed": "another"}
            database.execute("UPDATE actions SET tally = ? WHERE id = ?", [seal(tally), row])


@pytest.mark.slow
def test_no_response_to_a_seat_holds_anothers_hand_or_the_order_of_a_deck(time):
    def responses():
        with hosting((), phones=False, port=0) as addresses:
            for name, seat in (("Ann", 0), ("Bob", 2), ("onlooker", None)):
                device = Device(addresses.own)
                device.token = name.encode().hex().ljust(32, "0")
                device.look()
                if seat is not None:
                    device.tap("take_seat", player=seat)
                    device.look()
                seen[name] = device
            return {
                name: [
                    device.look(),
                    device.request(f"games/{device.match}"),
                    *map(device.query, QUERIES),
                    *(device.tap("move", choice=f"Play {card}", turn=0) for card in ("Militia", "Mystic")),
                ]
                for name, device in seen.items()
            }

    seen = {}
    play("new godslayer Ann Bot Bob --bot Bot --seed 3", *["move end"] * 3)
    before = responses()
    assert before["Bob"][0]["play"]["steps"]
    redeal(hands=[0, 1])
    after = responses()
    assert (after["Bob"], after["onlooker"]) == (before["Bob"], before["onlooker"])
    assert after["Ann"] != before["Ann"]


def test_only_a_players_own_device_moves_for_them_and_nobody_sits_for_a_bot(device):
    play("new godslayer Ann Bob Bot --bot Bot --seed 1")
    ann, bob, onlooker = device(0), device(1), device()
    ending = {"choice": "End the turn", "turn": 0, "is_confirmed": True}
    for other in (bob, onlooker):
        assert "refusal" in other.tap("move", **ending)
        assert "refusal" in other.tap("pass_turn", round=1, side=0)
        assert "refusal" in other.query("hint")
    assert "The referee plays Bot" in onlooker.tap("take_seat", player=2)["refusal"]
    assert "Take a seat" in onlooker.tap("try_card", card="Mystic", on_offer=False)["refusal"]
    assert "refusal" in ann.tap("move", **ending | {"is_confirmed": False})
    assert "result" in ann.tap("move", **ending)
    assert "That turn is over" in bob.tap("move", **ending)["refusal"]
    assert status()["turn"] == "Bob"


def test_a_seat_is_not_carried_over_to_a_bot_of_the_same_name(device):
    play("new godslayer Ann Bob")
    bob = device(1)
    play("new godslayer Ann Bob --bot Bob")
    assert bob.look()["you"] is None


def test_one_device_plays_both_sides_where_nothing_is_hidden(device):
    play("new tower Red Blue --moves", "move 1", "move 1")
    shared = device()
    for turn in range(2):
        assert "result" in shared.tap("move", choice="roll", turn=turn)
        assert "result" in shared.tap("move", choice="spawn on 1", turn=turn)
    device(0)
    assert "nothing for you to roll" in shared.tap("move", choice="roll", turn=2)["refusal"]


def test_a_card_comes_with_the_glossarys_entries_for_its_words():
    game = edition("godslayer")
    terms = {
        card["name"]: [each["term"] for each in card_view(game, place)["terms"]]
        for place, card in enumerate(game["cards"])
    }
    assert {"Crystal", "Defiance"} <= set(terms["Masked Arbiter"])
    assert terms["Apprentice"] == []
