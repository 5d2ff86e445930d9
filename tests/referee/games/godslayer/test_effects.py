"""A scenario for each kind of effect, on cards made for it."""

import pytest

from tests.support.godslayer import Position, design, names


def holding(effects, type="hero", **fields):
    return Position(
        "godslayer",
        design("It", effects, type, **fields),
        design("Leaf", {"runes": 1}, faction="Lifebound"),
        design("Tree", None, "construct", faction="Lifebound", cost=2),
    )


def test_plain_gains():
    at = holding({"runes": 1, "strength": 2, "honour": 3})
    at.play("It")
    assert (at.me.runes, at.me.strength, at.me.side.honour, at.state.pool) == (1, 2, 3, 57)


def test_a_draw_shuffles_the_discard_pile_but_not_the_played_cards():
    at = holding({"draw": 4})
    at.me.deck, at.me.discard = at.cards("Militia"), at.cards("Mystic")
    at.play("Apprentice", "It")
    at.shuffle()
    assert (names(at.me.hand), names(at.me.played)) == (["Militia", "Mystic"], ["Apprentice", "It"])


def test_a_discard_follows_the_draw_and_is_compulsory():
    at = holding({"draw": 3, "discard": 2})
    at.me.deck += at.cards("Mystic")
    at.play("It")
    assert at.options() == {("discard", "Mystic"), ("discard", "Apprentice")}
    assert at.refused("skip") == at.refused("end") == "godslayer/may-is-optional"
    at.do("discard", "Apprentice")
    at.do("discard", "Apprentice")
    assert (names(at.me.hand), at.state.waiting) == (["Mystic"], [])


def test_choose():
    at = holding({"choose": {"runes": 2, "draw": 1}})
    at.play("It")
    at.do("choose", detail="draw")
    assert (at.me.runes, len(at.me.hand)) == (0, 1)


def test_banished_cards_go_each_to_their_own_place_and_do_nothing():
    at = holding({"banish_own": 3})
    at.me.hand, at.me.discard = at.cards("Mystic", "Avatar Golem"), at.cards("Militia")
    at.play("Apprentice", "It")
    assert at.refused("banish", "Apprentice", "hand") == "godslayer/banish-needs-effect"
    assert at.refused("banish", "Avatar Golem", "line") == "godslayer/banish-needs-effect"
    at.do("banish", "Mystic", "hand")
    at.do("banish", "Avatar Golem", "hand")
    at.do("banish", "Militia", "discard")
    assert (at.state.piles[at.card["Mystic"]], names(at.state.void)) == (31, ["Avatar Golem"])
    assert (names(at.state.out_of_game), at.me.runes, at.me.strength) == (["Militia"], 1, 0)


def test_banishing_from_the_discard_pile_only():
    at = holding({"banish_discard": 2})
    at.me.hand, at.me.discard = at.cards("Mystic"), at.cards("Militia")
    at.play("It")
    assert at.options() == {("banish", "Militia"), ("skip", None)}
    at.do("skip")
    assert at.state.waiting == []


def test_banishing_from_the_line_refills_it_and_pays_no_reward():
    at = holding({"banish_line": 1})
    at.set_line("Corrosive Widow")
    at.players[1].constructs = at.cards("Tree")
    at.play("It")
    assert at.refused("banish", "Cultist", "line") == "godslayer/banish-needs-effect"
    at.do("banish", "Corrosive Widow", "line")
    assert (at.me.side.honour, len(at.state.line), at.state.waiting) == (0, 6, [])


def test_acquiring_for_free():
    at = holding({"acquire_free": 3})
    at.set_line("Tree")
    at.play("It")
    assert at.options() == {("buy", "Tree"), ("buy", "Mystic"), ("buy", "Heavy Infantry"), ("skip", None)}
    at.do("buy", "Tree")
    assert (names(at.me.discard), at.me.runes, len(at.state.line)) == (["Tree"], 0, 6)


def test_defeating_for_free():
    at = holding({"defeat_free": 4})
    at.set_line("Corrosive Widow", "Wind Tyrant")
    at.play("It")
    assert at.options() == {("defeat", "Corrosive Widow"), ("defeat", "Cultist")}
    at.do("defeat", "Corrosive Widow")
    assert (at.me.side.honour, at.me.strength) == (3, 0)


def test_each_opponent_picks_what_they_destroy():
    at = Position("godslayer", design("Tree", None, "construct"), sides=3)
    for player in at.players:
        player.constructs = at.cards("Tree", "The Grand Design")
    at.take("defeat", "Corrosive Widow")
    assert at.refused("destroy", "The Grand Design", seat=0) == "godslayer/controller-picks"
    at.do("destroy", "Tree", seat=1)
    at.do("destroy", "The Grand Design", seat=2)
    assert [names(player.discard) for player in at.players] == [[], ["Tree"], ["The Grand Design"]]
    assert at.state.waiting == []


def test_restricted_runes_join_others_and_the_narrowest_are_spent_first():
    at = holding({"runes": 3, "runes_for": {"constructs": 3}})
    at.set_line("The Grand Design", "Tree")
    at.play("It", "The Grand Design")
    assert at.refused("buy", "Avatar Golem") == "godslayer/restricted-runes"
    at.do("buy", "The Grand Design")
    assert (at.me.runes, at.me.runes_for(at.card["Tree"])) == (2, 2)


def test_effects_that_count_constructs():
    at = holding({"runes_per_construct": 1, "strength_per_construct": 2, "honour_per_faction": 1})
    at.me.constructs = at.cards("Tree", "Tree", "The Grand Design")
    at.play("It")
    assert (at.me.runes, at.me.strength, at.me.side.honour) == (3, 6, 2)


@pytest.mark.parametrize(
    ("played", "honour"),
    [
        (["It"], 0),
        (["It", "Tree", "Avatar Golem"], 1),
        (["Leaf", "It"], 10),
        (["It", "Leaf", "Leaf"], 10),
        (["It", "It"], 20),
    ],
)
def test_kinship_needs_another_hero_of_the_faction_in_either_order(played, honour):
    at = holding({"kinship": {"honour": 10}}, faction="Lifebound")
    at.play(*played)
    assert at.me.side.honour == honour


@pytest.mark.parametrize(("behind", "runes"), [(0, 0), (1, 5), (2, 10)])
def test_defiance_looks_at_the_crystals_as_the_hero_is_played(behind, runes):
    at = holding({"honour": 1, "defiance": {"runes": 5}})
    at.state.sides[1].honour = behind
    at.play("It", "It", "It")
    assert at.me.runes == runes


def test_a_construct_works_at_once_and_then_on_its_owners_turns():
    at = holding({"honour": 10, "each_turn": {"honour": 1}}, "construct")
    at.play("It")
    assert at.me.side.honour == 11
    at.end_round()
    assert [side.honour for side in at.state.sides] == [12, 0]


def test_a_construct_that_asks_a_question_waits_until_it_is_used():
    at = holding({"each_turn": {"banish_line": 1}}, "construct")
    at.play("It", "Apprentice")
    at.do("use", "It")
    at.do("skip")
    assert at.refused("use", "It") == "godslayer/construct-timing"
    at.end_round()
    assert ("use", "It") in at.options()


@pytest.mark.parametrize(
    ("event", "sets_it_off"),
    [
        ("on_hero", lambda at: at.play("Leaf")),
        ("on_construct", lambda at: at.play("Tree")),
        ("on_defeat", lambda at: at.take("defeat", "Wind Tyrant")),
    ],
)
def test_a_trigger_goes_off_once_a_turn(event, sets_it_off):
    at = holding({event: {"draw": 1}}, "construct", faction="Lifebound")
    at.play("It", "Heavy Infantry", "Avatar Golem")
    at.do("defeat", "Cultist")
    assert len(at.me.hand) == 0
    sets_it_off(at)
    sets_it_off(at)
    assert len(at.me.hand) == 1
    at.end_round()
    sets_it_off(at)
    assert len(at.me.hand) == 6


def test_a_reward_comes_before_what_the_defeat_triggers():
    at = holding({"on_defeat": {"draw": 1}}, "construct")
    at.play("It")
    at.take("defeat", "Mistake of Creation")
    assert at.me.hand == []
    at.do("skip")
    assert len(at.me.hand) == 1


@pytest.mark.parametrize("kinds", [("constructs", "Mechana constructs"), ("Mechana constructs", "constructs")])
def test_the_widest_restricted_runes_are_left_for_another_card(kinds):
    at = holding({"runes_for": dict.fromkeys(kinds, 6)})
    at.set_line("The Grand Design", "Tree")
    at.play("It")
    at.do("buy", "The Grand Design")
    assert at.me.restricted == {"constructs": 6, "Mechana constructs": 0}
    at.do("buy", "Tree")


def test_defiance_is_decided_before_the_honour_that_the_hero_sets_off():
    at = Position(
        "godslayer", design("It", {"defiance": {"runes": 5}}), design("Harp", {"on_hero": {"honour": 1}}, "construct")
    )
    at.state.sides[1].honour = 1
    at.play("Harp", "It")
    assert (at.me.side.honour, at.me.runes) == (1, 5)
