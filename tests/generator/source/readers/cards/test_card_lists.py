import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import Problems
from generator.source.files.yaml_file import read_json
from tests.support.pnp import pnp, write
from tests.support.sheets import fields, listing, read_text, refusal

OGRE, WOLF = {"count": 2, "text": "Smash it."}, {"cost": 1}
LISTED = [{"name": "Ogre", **OGRE}, {"name": "Wolf", **WOLF}]
SHAPES = {
    "a list": (LISTED, None),
    "beside a version": ({"version": 1, "meta": {"author": "me"}, "cards": LISTED}, None),
    "by name": ({"Ogre": OGRE, "Wolf": WOLF}, None),
    "by name, under cards": ({"title": "Mine", "cards": {"Ogre": OGRE, "Wolf": WOLF}}, None),
    "by code": ({"c1": LISTED[0], "c2": LISTED[1]}, None),
    "a list of names": ([{"Ogre": OGRE}, {"Wolf": WOLF}], None),
    "groups of lists": ({"Big": LISTED[:1], "Small": LISTED[1:]}, ["Big", "Small"]),
    "groups by name": ({"Big": {"Ogre": OGRE}, "Small": {"Wolf": WOLF}}, ["Big", "Small"]),
    "a list of groups": (
        [{"name": "Big", "cards": LISTED[:1]}, {"name": "Small", "cards": LISTED[1:]}],
        ["Big", "Small"],
    ),
}


@pytest.mark.parametrize("suffix", ["yaml", "json"])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_cards(tmp_path, suffix, shape):
    data, types = SHAPES[shape]
    result = read_text(tmp_path / f"cards.{suffix}", json.dumps(data, indent="\t") if suffix == "json" else data)
    assert fields(result, "name", "copies", "cost") == [("Ogre", 2, None), ("Wolf", 1, 1)]
    assert fields(result, "type") == (types or [None, None])


def test_a_document_for_each_card(tmp_path):
    assert fields(read_text(tmp_path / "cards.yaml", yaml.safe_dump_all(LISTED)), "name") == ["Ogre", "Wolf"]


def test_what_holds_no_cards_is_announced(tmp_path):
    assert "holds no cards: 'version', 'meta'" in read_text(tmp_path / "cards.yaml", SHAPES["beside a version"][0]).err


def test_cards_that_are_only_names_or_texts(tmp_path):
    file = tmp_path / "cards.yaml"
    assert fields(read_text(file, "- Ogre\n- Wolf"), "name") == ["Ogre", "Wolf"]
    assert fields(read_text(file, "Ogre: Smash it.\nWolf: Bite it."), "name", "text")[1] == ("Wolf", "Bite it.")


def test_an_alias_may_stand_under_two_names(tmp_path):
    assert fields(read_text(tmp_path / "cards.yaml", "Ogre: &a {cost: 1}\nTroll: *a"), "name") == ["Ogre", "Troll"]


def test_json_for_another_program_is_read_as_a_sheet_is(tmp_path):
    card = {"Nom": "Ogre 🔥", "Anzahl": 2, "color": "Hearts", "text": ["One", "Two"], "tags": ["a"], "cost": None}
    file = write(tmp_path / "cards.json", json.dumps([card]))
    found = fields(listing(file), "name", "copies", "colour", "text", "tags", "cost")
    assert found == [("Ogre 🔥", 2, None, "One\nTwo", ["a"], None)]
    assert fields(listing(file, "--column", "type=color"), "type") == ["Hearts"]
    assert pnp("new", tmp_path / "game", "--from", file, "--size", "tarot").code == 0
    assert listing(tmp_path / "game").json() == listing(file).json()
    assert "card_size: 70 x 120" in (tmp_path / "game/game.yaml").read_text()


def test_effects_in_json_are_worded_by_the_game(tmp_path):
    write(tmp_path / "cards.json", json.dumps([{"name": "Sage", "effects": {"draw": 2}}]))
    game = {"decks": [{"name": "main", "cards": "cards.json"}], "phrases": {"draw": "draw {{ n }}"}}
    assert fields(listing(write(tmp_path / "game.yaml", game)), "text") == ["Draw 2."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[\n{"name": "A"},\n{"name": B}]', ":3: this is not JSON"),
        ('[{"name": "A",\n"name": "B"}]', ":2: 'name' is given twice"),
        ('[{"name": "A"},\n\n{"name": "B", "qty": "two"}]', ":3: 'copies' must be a whole number"),
        ('[{"name": "\\ud800"}]', ":1: this text has a \\u escape"),
        ('[{"name": "A"},\n7]', ":2: a card is made of"),
        ("{}", ":1: there is no list of cards"),
    ],
)
def test_a_mistake_in_json_is_reported_at_its_line(tmp_path, text, message):
    assert f"cards.json{message}" in refusal(read_text(tmp_path / "cards.json", text))


WORDS = st.sampled_from(
    ["name", "cards", "text", "front", "back", "qty", "cost", "a.png", "2", "", '"[\\', "é x", "a #b: *c", "🔥\x85\t\n"]
)
DATA = st.recursive(WORDS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3))


@pytest.mark.slow
@given(DATA, st.sampled_from([None, 1]))
def test_any_json_is_read_whole_and_never_ends_in_a_traceback(tmp_path_factory, data, indent):
    folder = tmp_path_factory.getbasetemp()
    file = write(folder / "any.json", json.dumps(data, indent=indent))
    assert read_json(file, Problems()) == (None if data == "" else data)
    for each in file, write(folder / "any.yaml", yaml.safe_dump(data)):
        result = listing(each)
        assert result.code == 0 or f"{each.name}:" in result.err


def test_a_deck_may_name_all_its_cards_and_a_card_may_list_others(tmp_path):
    write(tmp_path / "a.yaml", [{"suit": "Cups"}])
    write(tmp_path / "b.yaml", [{"name": "Pack", "cards": [{"name": "Ace"}]}, {"name": "Ace"}])
    decks = [{"name": "a", "cards": "a.yaml", "defaults": {"name": "Pip"}}, {"name": "b", "cards": "b.yaml"}]
    assert fields(listing(write(tmp_path / "game.yaml", {"decks": decks})), "name") == ["Pip", "Pack", "Ace"]


def test_keys_in_json_may_change_their_letter_case(tmp_path):
    result = read_text(tmp_path / "cards.json", '[{"Name": "Ogre", "Qty": 2}, {"name": "Wolf", "qty": 3}]')
    assert fields(result, "name", "copies") == [("Ogre", 2), ("Wolf", 3)]


def test_cards_of_a_plain_suit_need_no_name(tmp_path):
    cards = [{"color": "Red", "type": "plain"}, {"color": "Red", "type": "special", "name": "Comet"}]
    assert fields(read_text(tmp_path / "cards.json", json.dumps(cards)), "name") == ["", "Comet"]


def test_of_nested_data_the_built_in_card_prints_only_the_text(tmp_path):
    task = {"text": "Hold 2 pears", "code": {"kind": "set"}}
    card = {"name": "Owl", "task": task, "effect": [{"move": {"to": "hand"}}], "main text": "Hoot.", "pay": {"figs": 2}}
    file = write(tmp_path / "cards.json", json.dumps([card]))
    result = listing(file)
    assert fields(result, "task", "text", "pay") == [("Hold 2 pears", "Hoot.", {"figs": 2})]
    assert "'task' holds nested data" in result.err and "'effect' holds nested data" in result.err
    write(tmp_path / "layouts/card.yaml", "extends: card")
    assert fields(listing(file), "task") == [task]


def test_json_that_is_not_yaml_as_it_stands(tmp_path):
    text = '[{"name"\n\t:"A\\/B\nC","cost":-1.5e3,"text":null},\n{"name":"D","qty":"two"}]'
    assert "cards.json:4: 'copies'" in refusal(read_text(tmp_path / "cards.json", text))
    result = read_text(tmp_path / "cards.json", text.replace("two", "2"))
    assert fields(result, "name", "cost", "text")[0] == ("A/B\nC", "-1.5e3", "")
