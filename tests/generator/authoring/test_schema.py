"""Schemas are checked as an editor does it: with YAML 1.2's types."""

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from generator.authoring.schema import KINDS
from generator.source.files.locate import templates_folder
from tests.support.pnp import pnp


def complaints(kind, text):
    validator = Draft7Validator(pnp("schema", kind).json())
    return [error.message for error in validator.iter_errors(YAML(typ="safe").load(text))]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_a_sound_schema_that_the_help_lists(kind):
    schema = pnp("schema", kind).json()
    Draft7Validator.check_schema(schema)
    assert schema["title"] == f"pnp {kind}"
    assert kind in pnp("schema", "--help").out


def test_the_kind_is_game_unless_another_is_named():
    assert pnp("schema").json()["title"] == "pnp game"
    assert pnp("schema", "CARD").json()["title"] == "pnp cards"
    assert "Did you mean 'layout'?" in pnp("schema", "layuot").err


@pytest.mark.slow
def test_the_built_in_layouts_are_valid():
    files = list((templates_folder() / "layouts").rglob("*.yaml"))
    assert files
    for file in files:
        assert complaints("layout", file.read_text(encoding="utf-8")) == [], file


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("cards", "- {name: 1984, text: true, cost: [6, 6], color: red, copies: , own: {a: 1}}"),
        ("cards", "cards: [{Title: Ogre, qty: 3}]"),
        ("game", "{format: 1, card_size: [63, 88], decks: [{name: a, header: no, cards: [{name: b}]}]}"),
        ("layout", "elements: [{text: 7, box: [0, 0, width, 5], bold: yes, if: true, color: red}]"),
    ],
)
def test_what_we_read_is_valid(kind, text):
    assert complaints(kind, text) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("cards", "- {copies: 3}"),
        ("cards", "- {name: Ogre, qty: two}"),
        ("cards", "- {name: Ogre, copies: -1}"),
        ("game", "dekcs: []"),
        ("game", "decks: [{name: a, cards: [{copies: 2}]}]"),
        ("game", "decks: [{name: a, cards: a.csv, defaults: {copies: many}}]"),
        ("game", "board: {name: No size}"),
        ("layout", "elements: [{text: a, align: middle}]"),
        ("pieces", "- {name: Coin, size: 20 x 20, cut: star}"),
        ("rules", "sections: [{title: A, rules: [{id: a}]}]"),
        ("phrases", "draw: {takes: number}"),
    ],
)
def test_a_mistake_is_invalid(kind, text):
    assert complaints(kind, text)
