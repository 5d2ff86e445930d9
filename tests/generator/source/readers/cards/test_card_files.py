import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.pnp import write
from tests.support.sheets import fields, listing, read_text, refusal


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.yaml"


def test_other_words_for_fields(file):
    result = read_text(file, "cards:\n- {Title: Ogre, QTY: 3.0, description: Smash., color: red, flavor: Grr., hp: 4}")
    found = fields(result, "name", "copies", "text", "colour", "flavour", "hp")
    assert found == [("Ogre", 3, "Smash.", "red", "Grr.", 4)]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("txet: Smash.", "'txet' looks misspelt. Did you mean 'text'?"),
        ("copeis: 3", "'copeis' looks misspelt. Did you mean 'copies'?"),
        ("anzahl: 3", "'anzahl' looks like the number to print"),
        ("number of copies: 3", "'number of copies' looks like the number to print"),
        ("Name: Troll", "'name' is given twice, in two spellings"),
        ("copies: two", "'copies' must be a whole number in digits, such as 3, not 'two'."),
        ("copies: -1", "'copies' must be 0 or more"),
        ("cost: {gold: 2}", "'cost' must be a number"),
    ],
)
def test_a_mistaken_field(file, line, message):
    assert f"cards.yaml:2: {message}" in refusal(read_text(file, f"- name: Ogre\n  {line}\n"))


def test_two_keys_for_the_copies_are_refused(file):
    assert ":3: 'qty' and 'copies' both" in refusal(read_text(file, "- name: Ogre\n  copies: 1\n  qty: 3\n"))


@pytest.mark.parametrize("key", ["test", "action", "rank", "cast"])
def test_real_words_are_not_misspellings(file, key):
    assert fields(read_text(file, f"- {{name: Ogre, {key}: x}}"), key) == ["x"]


@pytest.mark.parametrize("text", ["", "name: Ogre", "- \n- ", "just words"])
def test_a_file_without_cards(file, text):
    assert "cards.yaml:1: there is no list of cards here" in refusal(read_text(file, text))


def test_defaults_know_the_same_words_as_cards(tmp_path):
    cards = [{"name": "Ogre"}, {"name": "Wolf", "copies": 0}]
    game = write(tmp_path / "game.yaml", {"decks": [{"name": "foes", "cards": cards, "defaults": {"qty": 3}}]})
    assert fields(listing(game), "copies") == [3, 0]
    write(game, {"decks": [{"name": "foes", "cards": cards, "defaults": {"copeis": 3}}]})
    assert "Did you mean 'copies'?" in refusal(listing(game))


def test_a_deck_can_keep_a_field_that_looks_like_ours(tmp_path):
    deck = {"name": "foes", "cards": [{"name": "Ogre", "count": 9}], "fields": ["count"]}
    assert fields(listing(write(tmp_path / "game.yaml", {"decks": [deck]})), "copies", "count") == [(1, 9)]


WORDS = ["name", "copies", "qty", "text", "cost", "art", "back", "total", "effects", "3", "0", "é", "a.png", "#REF!"]
YAML_PIECES = [
    "- ",
    ": ",
    "\n",
    "\n  ",
    "[",
    "]",
    "{",
    "}",
    ", ",
    "&a ",
    "*a",
    "<<",
    "#",
    '"',
    "|",
    "? ",
    "!!",
    "\\ud800",
]
CSV_PIECES = [",", ",", ";", "\t", "\n", "\n", "\r", '"', " ", "\\", "\0", "sep=", "\ufeff"]


def texts(pieces):
    return st.lists(st.sampled_from(WORDS + pieces) | st.text(max_size=2), max_size=25).map("".join)


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.tuples(st.just("yaml"), st.sampled_from(["", "- name: a\n  ", "- name: "]), texts(YAML_PIECES))
    | st.tuples(st.just("csv"), st.sampled_from(["", "name,qty,art\n", "name,"]), texts(CSV_PIECES)),
    st.sampled_from([b"", b"", b"\xe9", b"\xff\xfe"]),
)
def test_no_text_ends_in_a_traceback(tmp_path_factory, parts, stray):
    suffix, start, text = parts
    file = tmp_path_factory.getbasetemp() / f"fuzzed.{suffix}"
    file.write_bytes((start + text).encode() + stray)
    result = listing(file)
    assert result.json() if result.code == 0 else f"fuzzed.{suffix}:" in result.err
