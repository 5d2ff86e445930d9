"""Editions for the judge's tests: the cards that the rule texts name, and some of the tests' own."""

from functools import cache
from pathlib import Path

from referee.games.godslayer.judge.judgement import Judgement
from tests.support.godslayer import design, edition

NAMED = {"Apprentice", "Militia", "Mystic", "Heavy Infantry", "Cultist", "Avatar Golem", "The Grand Design"}
NAMED |= {"Mistake of Creation", "Wind Tyrant", "Corrosive Widow", "Spiteful Sentry", "Sigil of the Eye"}
NAMED |= {"Sigil of Nairi", "Ronin Templar", "Tormented Blacksmith"}
OWN = (
    design("Paper Moth", {"draw": 1}, copies=3),
    design("Quill Sorter", {"draw": 2, "discard": 1}),
    design("Ash Monk", {"banish_own": 1}),
    design("Forked Oak", {"choose": {"runes": 3, "strength": 3}}),
    design("Kind Patron", {"acquire_free": 4}),
    design("Dusk Shade", None, faction="Void"),
    design("Temple Cat", {"runes": 1}),
    design("Glass Mimic", {"copy_played": 1}),
    design("Lake Mimic", {"copy_line": 4}),
    design("Grave Digger", {"recall": 3}),
    design("Tinker", {"rebuild": "yes"}),
    design("Courier", {"next_to_hand": "hero"}),
    design("Rigger", {"next_into_play": "construct"}),
    design("Tracker", {"hunt": "yes"}),
    design("Dove", {"truce": 2}),
    design("Glutton", {"devour": 1}),
    design("Toll Gate", {"trade": {"runes": 2, "honour": 3}}, "construct"),
    design("Powder Keg", {"overload": {"strength": 4}}, "construct"),
    design("Brass Sun", {"each_turn": {"runes": 1, "honour": 1}}, "construct", cost=8, copies=1),
    design("Storm Mast", {"each_turn": {"strength_per_construct": 1}}, "construct", cost=7, copies=1),
)


@cache
def _named(game):
    return [card for card in edition(game)["cards"] if card["name"] in NAMED]


def fixed_edition(game, *designs):
    return {**edition(game), "cards": [*_named(game), *OWN, *designs]}


def ruling(turn, game="godslayer", teams=()):
    return Judgement(fixed_edition(game), turn, teams).as_json()


def told_turns(file: Path):
    """Each turn with its game, its honour (None if illegal) and whether the ruling may be sure."""
    game = ""
    for line in file.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            game = line.strip("[]")
        elif not line.startswith("#"):
            expected, turn = line.split(" | ")
            honour = expected.rstrip("?")
            yield game, turn, None if honour == "no" else int(honour), honour == expected
