import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from ruamel.yaml import YAML

from generator.authoring.editing import with_value
from generator.common.problems import UserError

TOPS = ["title: 'Mine'   # one", 'look: "plain"  # two', "tagline: >\n  Two\n  lines", "# three", "", "house: [a,  b]"]
KEYS = ["cards: 'a.csv' # four", "# five", "sheet:   Foes", "defaults:\n  cost: 010  # six"]
COLUMNS = [
    "",
    "columns: {}",
    "columns:  # seven",
    "columns: {name: 'A', skip: \"B, C\"}  # seven",
    "columns:\n  name: 'A'   # seven\n  # eight\n  skip: \"B, C\"",
    "columns: {\n  name: 'A',  # seven\n  skip: \"B, C\",\n  }",
]
STEPS = [("look",), *(("decks", 1, *rest) for rest in [("header",), ("columns", "name"), ("columns", "skip")])]


@st.composite
def game_files(draw):
    keys = draw(st.permutations([*KEYS, draw(st.sampled_from(COLUMNS))]))
    block = "\n    ".join(["name: foes", *"\n".join(keys).split("\n")])
    deck = draw(st.sampled_from([block, "{name: foes, cards: 'a.csv'}  # nine"]))
    decks = f"decks:\n  - {{name: first, cards: b.csv}}\n  - {deck}"
    parts = draw(st.permutations([decks, *draw(st.lists(st.sampled_from(TOPS), unique=True))]))
    return "\n".join([*parts, ""]).replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


def at(text, steps):
    data = YAML(typ="base").load(text)
    for step in steps:
        data = data[step] if isinstance(step, int) else (data or {}).get(step)
    return data


@given(
    game_files(),
    st.sampled_from(STEPS),
    st.none() | st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]), min_size=1),
)
def test_one_value_changes_and_comments_order_and_quoting_stay(text, steps, value):
    edited = with_value(text, steps, value)
    assert at(edited, steps) == value
    # Every word of the file but for that key and its old value is still there, in order and as it was typed.
    rest = re.sub(rf"{steps[-1]}: ('A'|\"B, C\"|\"plain\")", "", text)
    words = iter(re.findall(r"[^\s,{}]+", edited))
    assert all(word in words for word in re.findall(r"[^\s,{}]+", rest))
    assert edited.count("\r") == (edited.count("\n") if "\r" in text else 0)


def test_a_key_that_is_added_and_removed_leaves_no_trace():
    text = "title: Mine  # for now\n\n# The cards\ndecks:\n  - {name: a}\n"
    edited = with_value(text, ("look",), "modern")
    assert edited == text.replace("now\n", "now\nlook: modern\n")
    assert with_value(edited, ("look",), None) == text


def test_a_value_that_two_decks_share_is_left_to_the_designer():
    text = "decks:\n  - {name: a, columns: &both {name: A}}\n  - {name: b, columns: *both}\n"
    with pytest.raises(UserError, match="by hand"):
        with_value(text, ("decks", 1, "columns", "name"), "B")
