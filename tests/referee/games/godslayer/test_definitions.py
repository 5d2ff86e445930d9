"""No effect or ability can be half defined."""

import pkgutil
from importlib import import_module
from pathlib import Path

import pytest
import yaml

from generator.source.files.locate import find_game
from referee.games.godslayer import effects
from referee.games.godslayer.cards import GAINS, TYPES, Ability, Effect
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.effect_types import AutomaticEffect, QuestionEffect
from referee.games.godslayer.effects import ABILITIES, EFFECTS
from referee.games.godslayer.narration import describe, narrate, question
from referee.games.godslayer.play import apply, legal
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.saving import from_json, to_json
from referee.games.godslayer.valuation import Valuation
from tests.support.godslayer import Position, design, edition

for module in pkgutil.iter_modules(effects.__path__):
    import_module(f"{effects.__name__}.{module.name}")

ON_CARDS = {key: kind for key, kind in (EFFECTS | ABILITIES).items() if kind.card_types}
WRITTEN = {
    key: phrase
    for game in ("godslayer", "alliances")
    for key, phrase in yaml.load((find_game(game).parent / "phrases.yaml").read_text("utf-8"), yaml.BaseLoader).items()
    if key != "whole_text"
}
PHRASES = {key: phrase if isinstance(phrase, dict) else {} for key, phrase in WRITTEN.items()}
VALUES = {
    "number": 3,
    "yes": "yes",
    "text": "construct",
    "amounts": {"heroes": 2},
    "options": {"runes": 1, "draw": 1},
    "effects": {"draw": 1},
}


def leaves(base):
    """Not the judge's own, which no card names, and which exist only if another test has imported it."""
    kinds = [each for each in base.__subclasses__() if ".judge." not in each.__module__]
    return [leaf for each in kinds for leaf in leaves(each)] or [base]


@pytest.mark.parametrize("kind", [*leaves(Effect), *leaves(Ability)])
def test_each_class_is_complete_and_registered_under_a_key_of_its_own(kind):
    assert [name for name in dir(kind) if getattr(getattr(kind, name, None), "__isabstractmethod__", False)] == []
    assert (EFFECTS | ABILITIES)[kind.key] is kind
    assert sum(issubclass(kind, base) for base in (AutomaticEffect, QuestionEffect, Shuffle, Ability)) == 1
    assert set(kind.card_types) <= set(TYPES)


def test_every_effect_has_a_phrase_and_every_phrase_an_effect():
    assert {*GAINS, *ON_CARDS} == set(PHRASES)


@pytest.mark.parametrize("key", ON_CARDS)
def test_whatever_a_phrase_allows_is_read_valued_played_worded_and_saved(key):
    phrase, names = PHRASES[key], ["Ann", "Bo", "Cy", "Di"]
    for type in phrase.get("only_on", TYPES):
        at = Position("alliances", design("It", {key: VALUES[phrase.get("takes", "number")]}, type))
        state, card = at.state, at.card["It"]
        assert card.is_understood
        assert card.abilities or card.effects.others
        values = Valuation(state.config, 5, Weights())
        assert abs(values.to_own[card]) < 100
        for player in at.players:
            player.hand, player.discard = at.cards("Militia"), at.cards("Mystic")
            player.constructs = at.cards("The Grand Design")
        if type in ("hero", "construct"):
            at.play("It")
        else:
            at.take("defeat" if type == "monster" else "buy", "It")
        while state.waiting:
            effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
            assert from_json(state.config, to_json(state)) == state
            assert names[seat] in question(state, names)
            answer = legal(state)[0]
            assert answer.verb in effect.verbs
            assert abs(effect.answer_worth(state, at.players[seat], answer.card, answer.detail, values)) < 100
            assert len({describe(state, each) for each in legal(state)}) == len(legal(state))
            assert narrate(state, answer, names).startswith(names[seat])
            apply(state, answer)


@pytest.mark.parametrize("key", [key for key in ON_CARDS if key in EFFECTS])
def test_an_effect_is_optional_just_where_its_phrase_says_may(key):
    assert ("you may" in str(WRITTEN[key])) == getattr(EFFECTS[key], "is_optional", False)


def test_no_bundled_card_lets_a_player_leave_a_compulsory_effect_unused():
    """A once-a-turn question waits to be used, so only one that says 'may' is safe there."""
    cards = Position("alliances").state.config.cards
    waiting = [
        each
        for card in cards
        for ability in card.abilities
        if ability.event == "use"
        for each in ability.effects.others
    ]
    assert {each.is_optional for each in waiting if isinstance(each, QuestionEffect)} == {True}


@pytest.mark.parametrize("key", ON_CARDS)
def test_every_effect_has_a_scenario(key):
    """On a card made for it, or on a bundled card that has it."""
    scenarios = "".join(
        (Path(__file__).parent / name).read_text("utf-8")
        for name in ("test_effects.py", "test_keywords.py", "test_alliances.py", "test_one_answer.py")
    )
    holders = [card["name"] for card in edition("alliances")["cards"] if key in (card.get("effects") or ())]
    assert any(f'"{word}"' in scenarios for word in (key, *holders))
