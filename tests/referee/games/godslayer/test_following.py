"""All that is legal can be tapped, in few taps, and the tips fit the moment."""

import statistics
from random import Random

import pytest

from referee.games.godslayer.move_by_move.advice import lessons
from referee.games.godslayer.play import legal
from referee.table.move_by_move.followed import Followed
from referee.table.move_by_move.follower import Follower
from tests.support.godslayer import Position, design, edition
from tests.support.tapping import taps_in_each_turn, unsaved_match

TEAMS = {"godslayer": [["A"], ["B"], ["C"]], "alliances": [["A", "B"], ["C", "D"]]}


def random_people(game, seed, steps=260):
    """The match after each move of people who choose at random, and end a turn only when they must."""
    (engine, match), chance = unsaved_match(edition(game), TEAMS[game], {}, seed), Random(seed)
    for _ in range(steps):
        follower = Follower(engine, match)
        numbers = [n for n, (action, _) in enumerate(follower.menu(), 1) if action.verb != "end"] or [1]
        follower.take(lambda each, numbers=numbers: each.choose(str(chance.choice(numbers))))
        yield Followed(engine, match)


@pytest.mark.slow
@pytest.mark.parametrize("game", TEAMS)
def test_every_choice_can_be_tapped_and_every_other_card_on_offer_says_why_not(game):
    for now in random_people(game, 2):
        for seat in now.people_to_act:
            menu = now.menu([seat])
            scene = now.scene(seat, [seat])
            moves = [*scene.buttons, *(move for zone in scene.zones for item in zone.items for move in item.moves)]
            assert {move.choice for move in moves} == {choice.text for _, choice in menu}
            offered = [item for zone in scene.zones if zone.area in ("offer", "piles", "hand") for item in zone.items]
            assert all(bool(item.moves) != bool(item.refusal) for item in offered)


@pytest.mark.slow
def test_an_ordinary_turn_takes_at_most_six_taps():
    matches = [unsaved_match(edition("godslayer"), [["A"], ["B"]], {"B": "normal"}, seed) for seed in range(20)]
    assert statistics.median(taps for each in matches for taps in taps_in_each_turn(*each)) <= 6


def taught(at):
    return {lesson.id for lesson in lessons(at.state, at.me, legal(at.state))}


@pytest.mark.parametrize(("effect", "lesson"), [("banish_own", "banish"), ("banish_line", "banish line")])
def test_the_tip_on_banishing_fits_the_place(effect, lesson):
    at = Position("godslayer", design("It", {effect: 1}))
    at.me.hand = at.cards("Militia")
    at.set_line("Avatar Golem")
    at.play("It")
    assert taught(at) & {"banish", "banish line"} == {lesson}


def test_the_tip_on_buying_waits_until_the_hand_is_played():
    at = Position()
    at.me.hand, at.me.runes = at.cards("Militia"), 3
    assert "buy" not in taught(at)
    at.me.hand = []
    assert "buy" in taught(at)
