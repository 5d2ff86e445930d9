import pytest

from referee.games.godslayer.narration import describe, narrate, question
from referee.games.godslayer.play import legal, start
from referee.games.godslayer.reading import read_config
from tests.support.godslayer import Position, design, edition, random_play

NAMES = ["Ann", "Bo", "Cy", "Di"]


def menu(at):
    return [describe(at.state, action) for action in legal(at.state)]


def told(at):
    return [narrate(at.state, action, NAMES) for action in legal(at.state)]


def test_a_turn():
    at = Position()
    at.me.hand, at.me.runes, at.me.strength = at.cards("Militia"), 2, 2
    assert question(at.state, NAMES) == "It is Ann's turn."
    assert menu(at) == [
        "Play Militia",
        "Buy Heavy Infantry for 2 runes",
        "Defeat Cultist with 2 strength",
        "End the turn",
    ]
    assert told(at)[1::2] == ["Ann buys Heavy Infantry for 2 runes.", "Ann ends the turn."]


def test_the_basic_heroes_can_be_played_in_one_go():
    at = Position()
    at.me.hand = at.cards("Apprentice", "Avatar Golem", "Militia", "Apprentice", "Mystic")
    assert told(at)[0] == "Ann plays 2 Apprentice, Militia and Mystic."
    at.do("play basics")
    assert (at.me.runes, at.me.strength, at.me.plays, menu(at)[0]) == (4, 1, 4, "Play Avatar Golem")
    assert at.refused("play basics") == "godslayer/play-cards-free"


def test_allies_share_a_turn_and_a_banner():
    at = Position("alliances", design("Flag", None, "banner", cost=[1, 0]))
    at.set_line("Flag")
    at.me.runes = 1
    assert question(at.state, NAMES) == "It is Ann and Bo's turn."
    assert told(at) == ["Ann buys Flag for 1 rune, with 0 more from the ally.", "Ann and Bo end the turn."]


def test_an_optional_question():
    at = Position("godslayer", design("It", {"banish_own": 2}))
    at.me.hand = at.cards("Militia")
    at.play("It")
    assert question(at.state, NAMES) == "It: Ann may banish up to 2 cards from the hand or the discard pile."
    assert told(at)[0] == "Ann banishes Militia from the hand."
    assert menu(at)[1] == "Decline to banish up to 2 cards from the hand or the discard pile"


def test_a_choice():
    at = Position("godslayer", design("It", {"choose": {"runes": 1, "draw": 2}}))
    at.play("It")
    assert question(at.state, NAMES) == "It: Ann must gain 1 rune or draw 2 cards."
    assert menu(at) == ["Choose to gain 1 rune", "Choose to draw 2 cards"]


def test_a_question_for_an_opponent():
    at = Position()
    at.players[1].constructs = at.cards("The Grand Design")
    at.take("defeat", "Corrosive Widow")
    assert question(at.state, NAMES) == "Corrosive Widow: Bo must destroy 1 construct."
    assert told(at) == ["Bo destroys The Grand Design."]


@pytest.mark.parametrize("game", ["godslayer", "alliances"])
def test_a_whole_game_is_told_with_no_card_but_the_one_acted_on(game):
    state = start(read_config(edition(game)), 2)
    for action in random_play(state, 4):
        if action.verb == "shuffle":  # It is never told.
            continue
        sentence = narrate(state, action, NAMES)
        shown = (
            state.players[action.seat].basics() if action.verb == "play basics" else [action.card] * bool(action.card)
        )
        assert {card for card in state.config.cards if card.name in sentence} == set(shown)
        source = state.waiting[-1].source if state.waiting else None
        assert {card for card in state.config.cards if card.name in question(state, NAMES)} <= {source}
        lines = [(each.seat, describe(state, each)) for each in legal(state)]
        assert len(set(lines)) == len(lines)
    assert question(state, NAMES) == "The game is over."
