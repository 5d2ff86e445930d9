import json
from copy import deepcopy
from random import Random

import pytest

from referee.games.godslayer.config import read_config
from referee.games.godslayer.play import start
from referee.games.godslayer.view import seat_view
from tests.support.godslayer import Position, edition, random_play


@pytest.mark.parametrize("game", ["godslayer", "alliances"])
def test_a_view_is_the_same_whatever_the_hidden_cards_are(game):
    state, chance = start(read_config(edition(game)), 2), Random(1)
    for count, _ in enumerate(random_play(state, 2)):
        if count % 7:
            continue
        seat, other = chance.choice([None, *range(len(state.players))]), deepcopy(state)
        hands = [player.hand for player in other.players if seat not in player.side.seats]
        for pile in (other.centre, *hands, *(player.deck for player in other.players)):
            pile[:] = chance.choices(state.config.cards, k=len(pile))
        assert json.loads(json.dumps(seat_view(other, seat))) == seat_view(state, seat)
    assert len(seat_view(state, 0)["scores"]) == 2


@pytest.mark.parametrize(
    ("game", "seat", "seen"),
    [("godslayer", 1, [1]), ("alliances", 0, [0, 1]), ("alliances", 3, [2, 3]), ("alliances", None, [])],
)
def test_a_seat_sees_its_own_hand_and_its_allys(game, seat, seen):
    at = Position(game)
    for player in at.players:
        player.hand = at.cards("Mystic")
    players = seat_view(at.state, seat)["players"]
    assert [each["hand"] for each in players] == [["Mystic"] if n in seen else None for n in range(len(players))]
    assert {(each["hand_size"], each["deck_size"]) for each in players} == {(1, 20)}


def test_an_opponent_sees_what_is_open():
    at = Position()
    at.play("Mystic", "The Grand Design")
    at.do("buy", "Heavy Infantry")
    at.take("defeat", "Mistake of Creation")
    view = seat_view(at.state, 1)
    player = view["players"][0]
    assert (player["played"], player["constructs"], player["discard"]) == (
        ["Mystic"],
        ["The Grand Design"],
        ["Heavy Infantry"],
    )
    assert (view["pool"], view["void"], view["sides"][0]["honour"]) == (56, ["Mistake of Creation"], 4)
    assert (view["waiting"]["effect"], view["waiting"]["source"]) == ("banish_line", "Mistake of Creation")
