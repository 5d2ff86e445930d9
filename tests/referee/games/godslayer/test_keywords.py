"""A scenario for each keyword, on cards made for it."""

import pytest

from referee.games.godslayer.narration import describe, question
from referee.games.godslayer.play import legal, scores
from tests.support.godslayer import Position, design, edition, names


def holding(effects, type="hero", **fields):
    return Position("godslayer", design("It", effects, type, **fields), design("Tree", None, "construct"))


def menu(at):
    return [describe(at.state, action) for action in legal(at.state)]


@pytest.mark.parametrize("type", ["hero", "construct"])
@pytest.mark.parametrize(
    ("before", "after", "honour"), [(0, 5, 0), (5, 0, 0), (0, 6, 3), (6, 0, 3), (3, 9, 3), (9, 2, 3)]
)
def test_trance_goes_off_once_with_the_seventh_card(type, before, after, honour):
    at = holding({"trance": {"honour": 3}}, type)
    at.play(*["Apprentice"] * before, "It", *["Tree"] * after)
    assert at.me.side.honour == honour


def test_trance_counts_afresh_each_turn():
    at = holding({"trance": {"honour": 3}}, "construct")
    at.play("It", *["Apprentice"] * 5)
    at.end_round()
    at.play(*["Apprentice"] * 6)
    assert at.me.side.honour == 0


@pytest.mark.parametrize(
    ("type", "played", "honour"),
    [
        ("hero", ["Tree", "Tree", "It"], 0),
        ("hero", ["Tree", "Tree", "Tree", "It"], 1),
        ("hero", ["Tree", "Tree", "It", "Tree", "Tree"], 1),
        ("construct", ["Tree", "Tree", "It"], 1),
        ("construct", ["It", "It", "It", "Tree"], 3),
    ],
)
def test_linkage_goes_off_once_with_three_constructs(type, played, honour):
    at = holding({"linkage": {"honour": 1}}, type)
    at.play(*played)
    assert at.me.side.honour == honour
    at.end_round()
    assert at.me.side.honour == honour * (2 if type == "construct" else 1)


def test_the_cards_state_the_figures_that_trance_and_linkage_were_just_shown_to_need():
    texts = " ".join(card["text"] for card in edition("godslayer")["cards"])
    assert texts.count("play seven or more cards") == texts.count("Trance") > 0
    assert texts.count("control three or more constructs") == 1


@pytest.mark.parametrize(("fight", "honour"), [(None, 4), ("Cultist", 1), ("Wind Tyrant", 3)])
def test_truce_pays_at_the_end_of_a_turn_without_a_fight(fight, honour):
    at = holding({"strength": 5, "truce": 2})
    at.set_line("Wind Tyrant")
    at.play("It")
    if fight:
        at.do("defeat", fight)
    at.play("It")
    assert menu(at)[-1] == ("End the turn" if fight else "End the turn, for 4 honour from Truce")
    at.end_round()
    assert (at.me.side.honour, at.state.pool) == (honour, 60 - honour)


def test_the_last_seats_truce_can_empty_the_pool_and_end_the_game():
    at = holding({"truce": 2})
    at.state.pool = 2
    at.do("end")
    at.play("It", seat=1)
    at.do("end", seat=1)
    assert (at.state.over, scores(at.state)) == (True, [0, 2])


@pytest.mark.parametrize(("pool", "honour"), [(9, [1, 1]), (2, [1, 11]), (1, [11, 11])])
def test_last_stand_pays_each_turn_that_ends_with_the_pool_empty(pool, honour):
    at = holding({"last_stand": 10, "truce": 1}, "construct")
    at.state.pool = pool
    for seat in (0, 1):
        at.play("It", seat=seat)
        assert menu(at)[-1].endswith("and 10 honour from Last Stand") == (honour[seat] > 1)
        at.do("end", seat=seat)
    assert scores(at.state) == honour


@pytest.mark.parametrize(("game", "sides", "honour"), [("godslayer", 2, 3), ("godslayer", 4, 9), ("alliances", 2, 6)])
def test_last_stand_may_pay_for_each_opponent(game, sides, honour):
    at = Position(game, design("It", {"last_stand_per_opponent": 3}, "construct"), sides=sides)
    at.state.pool = 0
    at.play("It")
    assert menu(at)[-1].endswith(f"{honour} honour from Last Stand")
    at.do("end")
    assert [side.honour for side in at.state.sides] == [honour] + [0] * (sides - 1)


@pytest.mark.parametrize(("key", "honour"), [("last_turn", 3), ("last_turn_per_opponent", 6), ("last_stand", 6)])
def test_only_the_older_last_stand_pays_both_before_and_after_an_extra_turn(key, honour):
    at = Position("godslayer", design("It", {"extra_turn": "yes", key: 3}, "construct"), sides=3)
    at.state.pool = 0
    at.play("It")
    at.do("end")
    at.do("end")
    assert (at.me.side.honour, at.state.active) == (honour, (1,))


@pytest.mark.parametrize(
    ("key", "may_skip"),
    [("defeat_free", False), ("may_defeat_free", True), ("defeat_and_pass", False), ("may_defeat_and_pass", True)],
)
def test_a_free_defeat_is_optional_only_where_the_card_says_may(key, may_skip):
    at = holding({key: 3})
    at.play("It")
    assert at.options() == {("defeat", "Cultist"), *[("skip", None)] * may_skip}


def test_a_trade_is_paid_whole_once_and_whenever_the_player_likes():
    at = holding({"runes_for": {"heroes": 5}, "trade": {"runes": 3, "honour": 4, "draw": 1}})
    at.play("It", "Mystic")
    assert at.refused("trade", "It") == "godslayer/trade"
    at.play("Mystic", "Mystic")
    assert "Pay 3 runes with It to gain 4 honour and draw 1 card" in menu(at)
    at.do("trade", "It")
    assert (at.me.runes, at.me.side.honour, len(at.me.hand)) == (3, 4, 1)
    assert at.refused("trade", "It") == "godslayer/trade"


@pytest.mark.parametrize("written", [{"honour": 1, "runes": 2}, {"runes": 2}, 3])
def test_a_trade_needs_a_price_in_runes_or_strength_and_something_to_buy(written):
    assert not holding({"trade": written}).card["It"].is_understood


def test_an_overloaded_construct_is_discarded_with_what_it_had_left_to_do():
    at = holding({"on_defeat": {"honour": 10}, "overload": {"strength": 5}}, "construct", points=2)
    at.set_line("Wind Tyrant")
    at.play("It", "It")
    assert menu(at).count("Overload It to gain 5 strength") == 1
    at.do("overload", "It")
    at.do("defeat", "Wind Tyrant")
    assert (names(at.me.constructs), names(at.me.discard), scores(at.state)[0]) == (["It"], ["It"], 3 + 10 + 4)
    at.do("overload", "It")
    assert at.refused("overload", "It") == at.refused("overload", "Tree") == "godslayer/overload"


def test_a_construct_that_an_opponent_destroys_is_not_overloaded():
    at = holding({"overload": {"honour": 5}}, "construct")
    at.players[1].constructs = at.cards("It")
    at.take("defeat", "Corrosive Widow")
    at.do("destroy", "It", seat=1)
    assert at.players[1].side.honour == 0


def test_a_hunt_fights_one_monster_in_the_void_which_then_leaves_the_game():
    trap = design("Trap", {"on_defeat": {"honour": 10}, "truce": 10}, "construct")
    at = Position("godslayer", design("It", {"strength": 4, "hunt": "yes"}), trap)
    at.state.void = at.cards("Wind Tyrant", "Avatar Golem", "Corrosive Widow", "Corrosive Widow")
    assert at.refused("hunt", "Corrosive Widow") == "godslayer/hunt"
    at.play("Trap", "It")
    assert [line for line in menu(at) if "Hunt" in line] == ["Hunt Corrosive Widow in the Void with 4 strength"]
    assert at.refused("hunt", "Wind Tyrant") == "godslayer/pay-full-cost"
    assert at.refused("hunt", "Cultist") == at.refused("hunt", "Avatar Golem") == "godslayer/hunt"
    at.do("hunt", "Corrosive Widow")
    at.me.strength = 4
    assert at.refused("hunt", "Corrosive Widow") == "godslayer/hunt"
    at.do("end")
    assert (at.me.side.honour, names(at.state.out_of_game), len(at.state.void)) == (3, ["Corrosive Widow"], 3)


def test_a_boss_cannot_be_banished_but_can_be_defeated():
    boss = design("Boss", {"extra_turn": "yes", "unbanishable": "yes"}, "monster")
    at = Position("godslayer", design("It", {"banish_line": 1, "strength": 1}), boss)
    at.set_line("Boss")
    at.play("It")
    assert at.options() == {("banish", "Avatar Golem"), ("skip", None)}
    assert at.refused("banish", "Boss", "line") == "godslayer/unbanishable"
    at.do("skip")
    at.do("defeat", "Boss")
    assert (names(at.state.void), menu(at)) == (["Boss"], ["End the turn, for an extra turn"])
    at.do("end")
    assert question(at.state, ["Ann", "Bo"]) == "It is Ann's extra turn."
