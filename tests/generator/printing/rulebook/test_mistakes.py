"""Each mistake is a FILE:LINE problem that `pnp check` finds."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from generator.source.model.rulebook import Block, Item
from tests.support.pnp import pnp

NO_GLYPH = "\u0f12"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("block", "wanted"),
    [
        ("pictures: [{show: [{name: Apple, at: [1]}]}]", "'at' needs two numbers"),
        ("pictures: [{show: [{mark: 1}]}]", "'at' needs two numbers"),
        ("pictures: [{show: [{name: Apple, at: 'board.track[3].at'}]}]", "'at' needs two numbers"),
        ("pictures: [{show: [{layout: diagrams/d6}]}]", "needs a 'size'"),
        ("pictures: [{show: [{layout: diagrams/d7, size: 9 x 9}]}]", "no layout called 'diagrams/d7'"),
        (f"pictures: [{{show: [Apple], caption: {'word ' * 1500}}}]", "too tall for a page"),
        ("See [rule:drwa].", "no rule with the id 'drwa'. Did you mean 'draw'?"),
        (f"Odd {NO_GLYPH} sign", "U+0F12"),
        ("m" * 90, "is too wide"),
        ("txet: Hello", "Did you mean 'text'?"),
        ("{text: Hello, tip: Again}", "exactly one of these"),
    ],
    ids=lambda value: value[:30],
)
def test_in_a_chapter(designer, block, wanted):
    designer.blocks("Fine.", block, "Fine.")
    (problem,) = designer.errors().splitlines()
    assert "rulebook.yaml:5: " in problem
    assert wanted in problem


@pytest.mark.parametrize(("word", "line"), [("Playing", 2), ("none", 8), ("Hand", 10), ("hold", 10)])
def test_a_missing_glyph_is_traced_through_the_template(designer, word, line):
    rules = (designer.folder / "rules.yaml").read_text(encoding="utf-8")
    designer.write("rules.yaml", rules.replace(word, word + NO_GLYPH))
    assert f"rules.yaml:{line}: no font has the character" in designer.errors()


def test_a_near_miss_of_an_icon_is_a_warning(designer):
    designer.rules("Deal 2 [swrod].")
    result = designer.check()
    assert result.code == 0
    assert "rules.yaml:5: warning: [swrod] is not an icon, so it prints as typed. Did you mean [sword]?" in result.err


def test_a_card_that_could_not_be_read_is_reported_once(designer):
    designer.write("game.yaml", "decks: [{name: fruit, cards: [{name: Apple, copies: two}]}]\n")
    designer.blocks("pictures: [{show: [Apple]}]")
    (problem,) = designer.errors().splitlines()
    assert "'copies' must be a whole number" in problem


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("{{ sectoins }}", "Did you mean 'sections'?"),
        ("{% if %}", "cannot work out"),
        ("{{ show(haeding='x') }}", "Did you mean 'heading'?"),
        ("{{ show(pictures=[{'shw': ['Apple']}]) }}", "Did you mean 'show'?"),
        ("{% include 'rules.yaml' %}", "only 'if', 'for' and 'set'"),
        ("{% for n in range(10**9) %}{% endfor %}", "over the limit"),
        (f"Odd {NO_GLYPH} sign", "U+0F12"),
    ],
)
def test_in_a_template(designer, line, wanted):
    designer.template(f"{{{{ show(heading=game.title) }}}}\n\n{line}\n\nThe end.")
    errors = designer.errors()
    assert "mine.j2:3: " in errors
    assert wanted in errors


@pytest.mark.parametrize(
    "source",
    [
        "{% for n in range(9000) %}{{ show(text=sections[0].rules[0].text) }}{% endfor %}",
        "{% set long = show(text=sections[0].rules[0].text) %}{% for n in range(9000) %}{{ long }}{% endfor %}",
    ],
)
def test_an_endless_booklet_is_refused(designer, source):
    designer.rules("word " * 1900)
    designer.template(source)
    assert "the rulebook is over the limit of 500,000 characters" in designer.errors()


@pytest.mark.parametrize(
    ("name", "wanted"), [("gone.j2", "is missing"), ("rules.yaml", "is not a template"), ("empty.j2", "prints nothing")]
)
def test_a_template_that_is_no_use(designer, name, wanted):
    designer.write("empty.j2", "")
    designer.add(f"rulebook: {{template: {name}}}")
    assert wanted in designer.errors()


VALUES = st.sampled_from(["Apple", "yes", "0", "12", "9 x 9", "token", " ", "[rule:", "**", "1/0", ["1", "2"], []])
ITEMS = st.dictionaries(st.sampled_from(list(Item.model_fields)), VALUES, min_size=1, max_size=3) | VALUES
PICTURES = st.fixed_dictionaries(
    {"pictures": st.lists(st.fixed_dictionaries({"show": st.lists(ITEMS, max_size=2), "caption": VALUES}), max_size=3)}
)
BLOCKS = st.dictionaries(st.sampled_from(list(Block.model_fields)), VALUES, min_size=1, max_size=2)


@pytest.mark.slow
@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(BLOCKS | PICTURES | st.text(max_size=30))
def test_no_block_ends_in_a_traceback(designer, block):
    cards = [{"name": "fruit", "cards": [{"name": "Apple"}]}]
    designer.write("game.yaml", {"decks": cards, "rulebook": {"chapters": [{"title": "One", "blocks": [block]}]}})
    result = designer.check()
    assert result.code == 0 or ".yaml:" in result.err


def test_a_pictured_card_that_is_gone_is_a_warning_and_the_game_still_prints(tmp_path):
    assert pnp("new", tmp_path / "mine", "--from", "tower").code == 0
    gods = tmp_path / "mine/gods.yaml"
    gods.write_text(gods.read_text(encoding="utf-8").replace("Ilvaine", "Ilvane"), encoding="utf-8")
    result = pnp("check", tmp_path / "mine")
    assert result.code == 0
    assert "rulebook.yaml:" in result.err and "Did you mean 'Ilvane'?" in result.err


def test_a_pictured_name_that_two_things_share_is_queried(designer):
    designer.add("pieces: [{name: Apple, size: 20 x 20}]")
    designer.blocks("pictures: [{show: [{name: Apple, among: pieces}]}]", "pictures: [{show: [Apple]}]")
    (warning,) = designer.check().err.splitlines()
    assert "rulebook.yaml:5: warning: 'Apple' is in fruit and pieces" in warning
