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


def test_effects_that_count_the_heroes_of_a_faction_count_once():
    at = holding({"runes_per_kin": 10, "honour_per_kin": 1}, faction="Lifebound")
    at.play("Leaf", "Tree", "Militia", "It", "Leaf")
    assert (at.me.runes, at.me.side.honour) == (22, 2)


def test_each_opponent_picks_what_they_discard_and_a_second_attack_takes_no_more():
    at = Position("godslayer", design("It", {"opponents_discard_to": 2}), sides=3)
    at.players[1].hand, at.players[2].hand = at.cards("Mystic", "Militia", "Militia", "Militia"), at.cards("Mystic")
    at.play("It")
    assert at.refused("skip", seat=1) == "godslayer/may-is-optional"
    at.do("discard", "Militia", seat=1)
    at.do("discard", "Militia", seat=1)
    at.play("It")
    assert ([names(player.hand) for player in at.players[1:]], at.state.waiting) == (
        [["Mystic", "Militia"], ["Mystic"]],
        [],
    )


def test_a_devoured_card_gives_its_effect_but_is_not_played():
    at = holding({"devour": 2})
    at.me.hand, at.me.discard = at.cards("Mystic"), at.cards("Heavy Infantry", "Leaf")
    at.play("It")
    assert at.refused("banish", "Mystic", "hand") == "godslayer/banish-needs-effect"
    at.do("banish", "Heavy Infantry", "discard")
    at.do("banish", "Leaf", "discard")
    assert (at.me.runes, at.me.strength, at.me.discard, at.me.plays, names(at.state.void)) == (1, 2, [], 1, ["Leaf"])


def test_a_played_hero_may_be_copied_twice_but_not_one_that_copies():
    at = holding({"copy_played": 2})
    at.play("Mystic", "Tree", "It")
    assert at.options() == {("copy", "Mystic"), ("skip", None)}
    assert at.refused("copy", "It") == "godslayer/copying"
    at.do("copy", "Mystic")
    at.do("copy", "Mystic")
    assert (at.me.runes, at.me.plays, at.state.waiting) == (6, 3, [])


def test_a_copy_from_the_line_counts_the_copied_heros_faction_and_leaves_its_keywords():
    kin = design("Kin", {"honour_per_kin": 1, "kinship": {"honour": 10}}, faction="Lifebound", cost=3)
    at = Position("godslayer", design("It", {"copy_line": 3}), design("Leaf", None, faction="Lifebound"), kin)
    at.set_line("Kin", "Corrosive Widow")
    at.play("Leaf", "Leaf", "It")
    assert at.options() == {("copy", "Kin"), ("skip", None)}
    at.do("copy", "Kin")
    assert (at.me.side.honour, names(at.state.line)[0]) == (2 + 1, "Kin")  # It counts itself too.


@pytest.mark.parametrize(
    ("key", "place"), [("next_to_deck", "deck"), ("next_to_hand", "hand"), ("next_into_play", "played")]
)
def test_only_the_next_card_of_the_kind_is_delivered_and_only_this_turn(key, place):
    at = holding({key: "hero"})
    at.play("It")
    for name in ("Tree", "Leaf", "Avatar Golem"):
        at.take("buy", name)
    assert (names(getattr(at.me, place))[-1], names(at.me.discard)) == ("Leaf", ["Tree", "Avatar Golem"])
    at.play("It")
    at.end_round()
    at.take("buy", "Leaf")
    assert names(at.me.discard)[-1] == "Leaf"


def test_a_card_uses_up_only_the_best_delivery_and_a_construct_works_at_once():
    at = holding({"next_to_deck": "card", "next_into_play": "construct", "acquire_free": 6})
    at.set_line("The Grand Design")
    at.play("It")
    at.do("buy", "The Grand Design")
    at.take("buy", "Leaf")
    assert (at.me.restricted, names(at.me.deck)[-1], at.me.discard) == ({"Mechana constructs": 2}, "Leaf", [])


def test_a_hero_that_was_just_bought_may_be_returned_to_the_hand():
    at = holding({"recall": 3})
    at.me.discard = at.cards("Apprentice", "Avatar Golem", "Tree")
    at.take("buy", "Leaf")
    at.play("It")
    assert at.options() == {("recall", "Apprentice"), ("recall", "Leaf"), ("skip", None)}
    assert at.refused("recall", "Avatar Golem") == "godslayer/from-the-discard-pile"
    at.do("recall", "Leaf")
    assert (names(at.me.hand), len(at.me.discard)) == (["Leaf"], 3)


def test_a_construct_from_the_discard_pile_is_played():
    at = holding({"rebuild": "yes"})
    at.me.discard = at.cards("Mystic", "The Grand Design")
    at.play("It")
    assert at.options() == {("rebuild", "The Grand Design"), ("skip", None)}
    at.do("rebuild", "The Grand Design")
    assert (names(at.me.constructs), at.me.restricted, at.me.plays) == (
        ["The Grand Design"],
        {"Mechana constructs": 2},
        2,
    )


def test_an_extra_turn_is_a_whole_new_turn_and_never_leads_to_another():
    at = holding({"extra_turn": "yes"})
    at.play("Mystic", "The Grand Design", "It", "It")
    at.do("end")
    assert (at.state.active, at.state.turns, len(at.me.hand), at.me.runes) == ((0,), 0, 5, 0)
    assert at.me.restricted == {"Mechana constructs": 2}
    at.play("It")
    at.do("end")
    assert (at.state.active, at.state.turns) == ((1,), 1)


@pytest.mark.parametrize(("seat", "turns"), [(0, [0, 0, 1]), (1, [0, 1, 1])])
def test_an_extra_turn_is_taken_in_the_last_round_and_costs_nobody_theirs(seat, turns):
    at, taken = holding({"extra_turn": "yes"}), []
    at.state.pool = 0
    while not at.state.over:
        taken += at.state.active
        if taken[-1] == seat:
            at.play("It", seat=seat)
        at.do("end", seat=taken[-1])
    assert (taken, at.state.turns) == (turns, 2)
