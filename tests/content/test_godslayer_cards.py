"""Godslayer's and Alliances' cards, counted against their rules and their planned make-up."""

import re
from collections import Counter

import pytest

from generator.common.problems import Problems
from generator.source.readers.loading import load_game
from generator.source.templating.fill_ins import filled_in
from tests.support.godslayer import editable_copy, edition, plain_designs

FACTIONS = ("Enlightened", "Lifebound", "Mechana", "Void")
BASE = edition("godslayer")["cards"]
ALL = edition("alliances")["cards"]
EXPANSION = ALL[len(BASE) :]
CENTRE = [card for card in BASE if card["deck"] == "centre"]
NAMED = {card["name"]: card for card in ALL}


def copies_by(cards, *keys):
    counted = Counter()
    for card in cards:
        counted[tuple(card.get(key) for key in keys) if keys[1:] else card.get(keys[0])] += card["copies"]
    return counted


def test_the_boxes_hold_200_and_28():
    assert copies_by(BASE, "deck") == {"starter": 40, "supply": 60, "centre": 100}
    assert copies_by(EXPANSION, "deck") == {"centre": 28}
    assert 46 <= len(CENTRE) <= 50


@pytest.mark.parametrize(
    ("name", "kind", "cost", "points", "copies", "effects"),
    [
        ("Apprentice", "hero", None, 0, 32, {"runes": 1}),
        ("Militia", "hero", None, 0, 8, {"strength": 1}),
        ("Mystic", "hero", 3, 1, 30, {"runes": 2}),
        ("Heavy Infantry", "hero", 2, 1, 29, {"strength": 2}),
        ("Cultist", "monster", 2, None, 1, {"honour": 1}),
        ("Avatar Golem", "Mechana hero", 4, 2, 2, {"strength": 2, "honour_per_faction": 1}),
        ("The Grand Design", "Mechana construct", 6, 6, 2, {"each_turn": {"runes_for": {"Mechana constructs": 2}}}),
        ("Mistake of Creation", "monster", 4, None, 4, {"honour": 4, "banish_line": 1, "banish_discard": 1}),
        ("Wind Tyrant", "monster", 5, None, 3, {"honour": 3, "runes": 3}),
        ("Corrosive Widow", "monster", 4, None, 4, {"honour": 3, "opponents_destroy": 1}),
    ],
)
def test_the_cards_that_the_rules_name(name, kind, cost, points, copies, effects):
    card = NAMED[name]
    assert f"{card.get('faction', '')} {card['type']}".strip() == kind
    assert (card.get("cost"), card.get("points"), card["copies"], card["effects"]) == (cost, points, copies, effects)


def test_the_make_up_of_the_centre_deck():
    heroes_and_constructs = zip(FACTIONS, (16, 14, 8, 13), (2, 4, 10, 5), strict=True)
    expected = {(None, "monster"): 28}
    for faction, heroes, constructs in heroes_and_constructs:
        expected |= {(faction, "hero"): heroes, (faction, "construct"): constructs}
    assert copies_by(CENTRE, "faction", "type") == expected
    assert copies_by([card for card in CENTRE if card["type"] == "monster"], "cost") == {3: 10, 4: 8, 5: 6, 6: 3, 7: 1}
    by_cost = copies_by([card for card in CENTRE if card["type"] != "monster"], "cost")
    assert [by_cost[cost] for cost in range(1, 9)] == [12, 8, 13, 17, 11, 6, 4, 1]


@pytest.mark.parametrize(("faction", "stars"), list(zip(FACTIONS, (31, 33, 64, 31), strict=True)))
def test_each_factions_stars(faction, stars):
    in_all = sum(card["points"] * card["copies"] for card in CENTRE if card.get("faction") == faction)
    assert in_all == pytest.approx(stars, abs=2)


def test_a_mechana_constructs_star_is_its_cost():
    constructs = [card for card in ALL if (card.get("faction"), card["type"]) == ("Mechana", "construct")]
    assert [card["points"] for card in constructs] == [card["cost"] for card in constructs] != []


def test_every_faction_has_banners_and_ally_unite():
    banners = [card for card in EXPANSION if card["type"] == "banner"]
    assert {card["faction"] for card in banners} == set(FACTIONS)
    assert {len(card["cost"]) for card in banners} == {2}
    assert {card["faction"] for card in EXPANSION if "ally_unite" in card["effects"]} == set(FACTIONS)


def test_the_five_named_alliances_cards_say_that_we_chose_figures():
    five = {"Spiteful Sentry", "Sigil of the Eye", "Sigil of Nairi", "Ronin Templar", "Tormented Blacksmith"}
    assert {card["name"] for card in ALL if "our own" in card.get("note", "")} == five
    sentry, eye = NAMED["Spiteful Sentry"], NAMED["Sigil of the Eye"]
    assert (sentry["faction"], sentry["effects"]) == ("Void", {"strength": 2, "ally_unite": {"strength": 2}})
    assert (eye["faction"], eye["cost"], eye["effects"]) == ("Enlightened", [6, 6], {"extra_draw": 1})


@pytest.mark.parametrize(("field", "longest"), [("name", 22), ("flavour", 60), ("emblem", 30)])
def test_each_design_has_its_own(field, longest):
    assert len({card[field] for card in ALL}) == len(ALL)
    assert [card["name"] for card in ALL if not 0 < len(card[field]) <= longest] == []


def test_rules_text_is_short_and_every_monster_pays_honour():
    assert [card["name"] for card in ALL if not 0 < len(re.sub(r"\[\w+]|\*", "", card["text"])) <= 160] == []
    assert all(card["effects"]["honour"] > 0 for card in ALL if card["type"] == "monster")


def test_most_designs_do_more_than_gain_draw_discard_or_banish():
    plain = plain_designs(edition("godslayer"))
    assert {"Wind Tyrant", "Avatar Golem", "Old Mossback"} <= set(plain) and len(plain) <= 20


def test_each_faction_has_a_keyword_of_its_own():
    for faction, keyword in zip(FACTIONS, ("trance", "truce", "overload", "hunt"), strict=True):
        holders = [card for card in CENTRE if keyword in card["effects"]]
        assert set(copies_by(holders, "faction")) == {faction}
        assert sum(card["copies"] for card in holders) >= 5


def test_ally_unite_explains_itself():
    assert NAMED["Spiteful Sentry"]["text"].endswith(
        "If your ally plays a Void hero this turn, gain an additional 2[strength]."
    )
    assert "additional" not in NAMED["Packsworn Wolf"]["text"]


def keywords(card):
    return set(re.findall(r"\*\*(?!Reward|Once a turn)([A-Z][\w ]+):", card["text"]))


def test_there_are_seven_keywords_and_few_cards_have_two():
    assert len(set().union(*map(keywords, CENTRE))) == 7
    counts = Counter(len(keywords(card)) for card in CENTRE)
    assert max(counts) == 2 and counts[2] <= 4


def test_every_free_defeat_says_may_and_every_threshold_says_or_more():
    texts = " ".join(card["text"] for card in ALL).lower()
    assert len(re.findall(r"defeat a monster of", texts)) == texts.count("may defeat a monster of") > 0
    assert len(re.findall(r"you (?:play seven|control three)", texts)) == texts.count(" or more ") > 0


def test_the_first_game_deck_is_the_marked_cards_and_has_three_keywords():
    played = [card for card in edition("godslayer", "first-game")["cards"] if card["copies"]]
    centre = [card for card in played if card["deck"] == "centre"]
    assert centre == [card for card in CENTRE if card.get("first_game")]
    assert len(set().union(*map(keywords, centre))) == 3
    assert {card.get("faction") for card in centre} == {*FACTIONS, None}
    assert copies_by(played, "deck") == {"starter": 40, "supply": 60, "centre": sum(card["copies"] for card in centre)}


def test_alliances_adds_all_its_cards_to_the_first_game_deck():
    assert edition("alliances", "first-game")["cards"][len(BASE) :] == EXPANSION


def test_the_reference_card_explains_just_the_keywords_that_the_cards_have(tmp_path):
    def explained(game):
        pieces = filled_in(load_game(game), Problems()).pieces
        aid = next(piece for piece in pieces if piece.name == "Godslayer reference")
        return keywords({"text": aid.values()["keywords"]})

    assert explained("godslayer") == set().union(*map(keywords, CENTRE))
    edited = editable_copy(tmp_path / "mine", "centre.yaml", "defiance:", "kinship:")
    assert explained(edited) == explained("godslayer") | {"Kinship"}


def test_no_overload_draws_cards():
    """An overloaded construct goes to the discard pile, so it could draw itself and be played again without end."""
    assert [card["name"] for card in ALL if "draw" in card["effects"].get("overload", {})] == []
