import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import ContentError
from generator.source.files.locate import find_game
from generator.source.readers.loading import load_game

BUNDLED = "\n".join((find_game(game).parent / "phrases.yaml").read_text("utf-8") for game in ("godslayer", "alliances"))


def text_of(folder, effects, fields="type: hero", phrases=BUNDLED):
    """The effects start on line 4 of cards.yaml."""
    files = {
        "game.yaml": "phrases: phrases.yaml\ndecks: [{name: deck, cards: cards.yaml}]",
        "phrases.yaml": phrases,
        "cards.yaml": f"- name: Card\n  <<: {{faction: Enlightened, {fields}}}\n  effects:\n"
        + "".join(f"    {line}\n" for line in effects.splitlines()),
    }
    for name, content in files.items():
        (folder / name).write_text(content, encoding="utf-8")
    return load_game(str(folder)).decks[0].cards[0].text


@pytest.mark.parametrize(
    ("effects", "card_type", "text"),
    [
        ("draw: 1", "hero", "Draw a card."),
        ("draw: 2", "hero", "Draw two cards."),
        ("draw: 12", "hero", "Draw 12 cards."),
        ("runes: 2\nhonor: 1", "hero", "Gain 2[rune] and 1[honour]."),
        ("runes: 1\nstrength: 2\nhonour: 3\ndraw: 1", "hero", "Gain 1[rune], 2[strength] and 3[honour]. Draw a card."),
        ("draw: 2\ndiscard: 1", "hero", "Draw two cards, then discard a card."),
        ("discard: 1", "hero", "Discard a card."),
        ("honour: 3\nrunes: 3", "monster", "**Reward:** Gain 3[honour] and 3[rune]."),
        ("choose: {runes: 2, draw: 1}", "hero", "Gain 2[rune] **or** draw a card."),
        (
            "strength: 2\nally_unite: {draw: 1}",
            "hero",
            "Gain 2[strength].\n**Ally Unite:** If your ally plays an Enlightened hero this turn, draw a card.",
        ),
        ("each_turn: {runes: 1, draw: 1}", "construct", "**Once a turn:** Gain 1[rune]. Draw a card."),
        ("on_hero: {draw: 1}", "banner", "**Each ally, once a turn:** When you play an Enlightened hero, draw a card."),
        ("runes_for: {Void heroes: 2}", "hero", "Gain 2[rune] to spend only on Void heroes."),
        (
            "banish_line: 2\nbanish_discard: 1",
            "hero",
            "You may banish up to two cards from the centre line and/or a card from your discard pile.",
        ),
    ],
)
def test_wording(tmp_path, effects, card_type, text):
    assert text_of(tmp_path, effects, f"type: {card_type}") == text


def test_a_cards_own_text_follows(tmp_path):
    assert text_of(tmp_path, "draw: 1", "text: Then sing.") == "Draw a card.\nThen sing."


def test_any_game_can_have_phrases(tmp_path):
    phrases = "damage: Deal {{ n }} damage!\nshout: {takes: text, says: '*shout {{ n }}*'}"
    assert text_of(tmp_path, "damage: 3\nshout: '{{ 7*7 }}'", phrases=phrases) == "Deal 3 damage! *Shout {{ 7*7 }}*."


@pytest.mark.parametrize(
    ("effects", "problem"),
    [
        ("runes: 1\ndarw: 1", "cards.yaml:5: there is no effect called 'darw'. Did you mean 'draw'?"),
        ("kinship:\n  strenght: 1", "cards.yaml:5: there is no effect called 'strenght'. Did you mean 'strength'?"),
        ("draw: two", "cards.yaml:4: 'draw' needs a whole number from 1 to 99, not 'two'. Try 'draw: 2'."),
        ("draw: 0", "cards.yaml:4: 'draw' needs a whole number"),
        ("draw: 1.5", "cards.yaml:4: 'draw' needs a whole number"),
        ("draw:", "cards.yaml:4: 'draw' needs a whole number"),
        ("honour: 1\nhonor: 2", "cards.yaml:5: 'honour' is given twice"),
        ("share_rewards: no", "cards.yaml:4: 'share_rewards' takes no amount"),
        ("kinship: 2", "cards.yaml:4: effects are written as 'effect: amount' lines"),
        ("- draw: 1", "cards.yaml:3: effects are written as 'effect: amount' lines"),
        ("each_turn: {draw: 1}", "cards.yaml:4: 'each_turn' works only on a card of type construct or banner"),
        ("kinship: {ally_unite: {draw: 1}}", "cards.yaml:4: 'ally_unite' cannot stand inside"),
        ("choose: {draw: 1}", "cards.yaml:4: 'choose' needs two or more"),
        ("runes_for: 2", "cards.yaml:4: 'runes_for' needs words and an amount"),
        ("runes_for: {Mechna constructs: 2}", "does not know the word 'Mechna'. Did you mean 'Mechana'?"),
    ],
)
def test_a_mistake_is_located_with_advice(tmp_path, effects, problem):
    with pytest.raises(ContentError) as error:
        text_of(tmp_path, effects)
    assert problem in str(error.value)


def test_every_mistake_on_a_card_is_reported_at_once(tmp_path):
    with pytest.raises(ContentError) as error:
        text_of(tmp_path, "darw: 1\nrunes: x")
    assert [problem.place.line for problem in error.value.problems] == [4, 5]


@pytest.mark.parametrize(
    ("phrase", "advice"),
    [("'{{ m }}'", "'m' is undefined"), ("{sayz: x}", "Did you mean 'says'?"), ("", "'key: value' lines")],
)
def test_a_mistake_in_a_phrase_is_located_there(tmp_path, phrase, advice):
    with pytest.raises(ContentError, match=rf"phrases\.yaml:2: .*{advice}"):
        text_of(tmp_path, "hit: 1", phrases=f"miss: Nothing.\nhit: {phrase}")


keys = st.sampled_from(["draw", "runes", "choose", "kinship", "runes_for", "share_rewards", "heroes", "whole_text", ""])
values = st.recursive(
    st.none() | st.sampled_from(["1", "2", "yes", "", "-1", "x"]),
    lambda inner: st.dictionaries(keys, inner, max_size=3) | st.lists(inner, max_size=2),
    max_leaves=5,
)


@given(effects=st.dictionaries(keys, values, min_size=1, max_size=2))
def test_any_effects_give_sentences_or_a_located_problem(tmp_path_factory, effects):
    try:
        text = text_of(tmp_path_factory.mktemp("game"), json.dumps(effects))
    except ContentError as error:
        assert {problem.place.file.name for problem in error.problems} == {"cards.yaml"}
    else:
        assert text.endswith(".")


def test_the_manual_lists_every_phrase_and_its_example_reads_as_it_says(tmp_path):
    manual = (Path(__file__).parents[4] / "docs" / "effects.md").read_text("utf-8")
    assert [name for name in yaml.safe_load(BUNDLED) if not re.search(f"`{name}[`:]", manual)] == []
    example = manual.split("```yaml")[-1].partition("```")[0]
    text = text_of(tmp_path, "{gold: 2, wood: 1, draw: 2}", phrases=example)
    assert f'reads "{text}"' in manual
