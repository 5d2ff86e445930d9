import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from generator.common.problems import ContentError, Place, Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.drawing.paths import from_svg
from generator.drawing.scenes.lands import LANDS
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.loading import load_game
from generator.source.templating.sandbox import FUNCTIONS, template
from tests.support.designs import build, game, refusal
from tests.support.pnp import write

CARD = [{"name": "Ember", "cost": 0, "power": 4, "tags": ["hot", "fast"]}]
BOX = [5, 5, 50, 20]


def test_loops_conditions_and_names(tmp_path):
    elements = [
        {"for": "tag in card.tags", "text": "{{ loop.index }}-{{ tag | upper }}", "box": [5, "loop.index * 8", 50, 6]},
        {
            "if": "card.cost",
            "let": {"twice": "{{ card.power * 2 }}"},
            "text": "free {{ twice }}",
            "box": [5, 40, 50, 6],
        },
        {"if": "card.absent", "text": "never", "box": BOX},
        {"rect": [0, 0, "card.power", 2], "at": [30, 60], "rotate": 90, "scale": 2, "fill": "#ff0000"},
    ]
    page, _ = build(game(tmp_path, CARD, elements))
    assert page.text.startswith("1-HOT 2-FAST free 8 Game")
    assert page.patch("#ff0000") == approx((10.5 + 26, 16.5 + 60, 4, 8), abs=0.25)


def test_a_game_can_extend_the_built_in_layout_under_the_same_name(tmp_path):
    own = {
        "extends": "card",
        "let": {"accent": "#ff0000"},
        "elements": [{"id": "name", "text": "Replaced", "box": BOX}],
    }
    write(tmp_path / "game/layouts/card.yaml", own)
    page, _ = build(game(tmp_path, CARD))
    assert "Replaced" in page.text and "Ember" not in page.text and "power 4" in page.text
    assert page.patch("#ff0000")[2:] == approx((63, 88), abs=0.25)


@pytest.mark.parametrize("size", [*CARD_SIZES, "88 x 63"])
def test_the_built_in_layout_prints_every_field_at_every_size(tmp_path, size):
    card = {
        "name": "Ember",
        "type": "Spell",
        "cost": [6, 7],
        "points": 12,
        "text": "Burn.",
        "flavour": "Hot.",
        "emblem": "fire",
    }
    page, _ = build(game(tmp_path, [card, {"name": "Bare"}], card_size=size))
    assert all(words in page.text for words in ("Ember", "Spell", "6/7", "12", "Burn.", "Hot.", "Bare"))


def test_every_problem_is_reported_at_once_with_its_line(tmp_path):
    mistakes = {"copies": "two", "art": "gone.png", "colour": "blurple", "emblem": "dargon"}
    cards = [{"name": "A", key: value} for key, value in mistakes.items()]
    lines = refusal(write(tmp_path / "deck.yaml", cards)).splitlines()
    assert [line.split("deck.yaml:")[1][0] for line in lines] == list("2468")
    assert "Did you mean 'dragon'?" in lines[3]


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ({"rect": BOX, "fil": "red"}, "Did you mean 'fill'?"),
        ({"rect": BOX, "colour": "red"}, "'colour', which it does not take"),
        ({"text": "x"}, "has no 'box'"),
        ({"text": "x", "box": BOX, "colour": "red", "color": "blue"}, "both 'color' and 'colour'"),
        ({"text": "{{ crad.name }}", "box": BOX}, "Did you mean 'card'?"),
        ({"text": "{{ card.name | }}", "box": BOX}, "cannot work out"),
        ({"text": "x", "box": BOX, "font": "dispaly"}, "Did you mean 'display'?"),
        ({"rect": [0, 0, "card.name", 4]}, "needs a number"),
        ({"rect": [0, 0, "1 / 0", 4]}, "division by zero"),
        ({"path": "Z 1"}, "is not an SVG path"),
        ({"use": "crad"}, "Did you mean 'card'?"),
        ({"scene": "x", "box": BOX, "land": ["montains"]}, "Did you mean 'mountains'?"),
    ],
)
def test_a_mistake_in_a_layout_names_its_file_and_the_cure(tmp_path, element, message):
    error = refusal(game(tmp_path, CARD, [element]))
    assert "own.yaml:" in error and message in error


@pytest.mark.parametrize(
    "source",
    ["card.__class__.__mro__[1]", "range.__globals__['sys']", "card.name.__class__", "mix.__wrapped__.__code__"],
)
def test_a_layout_sees_nothing_of_python(tmp_path, source):
    page, _ = build(game(tmp_path, CARD, [{"text": f"<{{{{ {source} }}}}>", "box": BOX}]))
    assert page.text.startswith("<> Game")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{% include 'game.yaml' %}", "only 'if', 'for' and 'set'"),
        ("{% macro a() %}{{ a() }}{% endmacro %}", "only 'if', 'for' and 'set'"),
        ("{{ card.name.center(10 ** 9) }}", "methods are not available"),
        ("{{ 'x' * 10 ** 10 }}", "needs a number on both sides"),
        ("{{ '%999999999d' % 1 }}", "needs a number on both sides"),
        ("{{ 9 ** 9 ** 9 }}", "cannot work out"),
        ("{{ range(10 ** 12) }}", "limit"),
        ("{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}", "limit"),
        ("{% set a = 'xx' %}" + "{% set a = a ~ a %}" * 60, "limit"),
        ("{% set a = [1] %}" + "{% set a = [a, a] %}" * 60, "limit"),
        ("{{ 'xx'" + " | list | string" * 40 + " }}", "limit"),
        ("{{ 'xx'" + " | replace('x', 'xxxxxxxx')" * 40 + " }}", "limit"),
    ],
)
def test_an_expression_cannot_run_code_or_run_away(tmp_path, text, message):
    error = refusal(game(tmp_path, CARD, [{"text": text, "box": BOX}]))
    assert "own.yaml:2: " in error and message in error


@pytest.mark.parametrize(
    "element",
    [
        {"use": "own.yaml"},
        {"group": [{"use": "own.yaml"}, {"use": "own.yaml"}]},
        {"for": "a in range(9000)", "group": [{"for": "b in range(9000)", "if": "false", "rect": BOX}]},
        {"let": {"a0": "xx", **{f"a{n + 1}": [f"{{{{ a{n} }}}}"] * 2 for n in range(60)}}, "rect": BOX},
    ],
)
def test_a_layout_cannot_run_away(tmp_path, element):
    assert "limit" in refusal(game(tmp_path, CARD, [element]))


@given(
    st.lists(st.sampled_from([*"{}%()[]|.,'*+-~ 19", "{{", "}}", "card", "range", "join", "if", "for", "in"])).map(
        "".join
    )
)
def test_any_template_gives_a_value_or_a_located_problem(tmp_path_factory, source):
    place = Place(tmp_path_factory.getbasetemp() / "layout.yaml", 3)
    try:
        template(f"{{{{ {source} }}}}")({**FUNCTIONS, "card": {"name": "A"}}, place)
    except ContentError as error:
        assert error.problems[0].place == place


def test_a_scene_depends_on_its_seed_alone_and_each_kind_of_land_differs(tmp_path):
    cards = [
        {"name": name, "land": land}
        for name, land in [*(("A", land) for land in LANDS), ("B", "hills"), ("A", "hills")]
    ]
    source = game(tmp_path, cards, [{"scene": "{{ card.name }}", "box": BOX, "land": "{{ card.land }}"}])
    prints = [card.front.fingerprint() for card in draw_cards(ComponentDrawer(load_game(str(source)), Problems()))]
    assert len(set(prints)) == len(LANDS) + 1
    assert prints[-1] == prints[list(LANDS).index("hills")]


def test_a_layout_finds_a_column_whatever_its_letter_case(tmp_path):
    source = game(tmp_path, [{"name": "A", "Hit Points": 7}], [{"text": "<{{ card.hit_points + 1 }}>", "box": BOX}])
    assert build(source)[0].text.startswith("<8>")


def test_effects_with_no_phrases_to_word_them_still_print(tmp_path):
    page, _ = build(write(tmp_path / "deck.yaml", [{"name": "A", "effects": {"draw": 2}}]))
    assert "effects: draw: 2" in page.text


def test_too_many_labelled_lines_are_blamed_on_their_card(tmp_path):
    cards = [{"name": "Fine"}, {"name": "Full", **{f"field {n}": f"value {n}" for n in range(60)}}]
    assert "deck.yaml:2: the wording of 'Full' does not fit" in refusal(write(tmp_path / "deck.yaml", cards))


def test_a_closed_path_is_written_as_earlier_releases_wrote_it():
    """Otherwise `--changed` would list every card with a star on it after an upgrade."""
    assert from_svg("M 0 0 H 9 L 4 7 Z")[0] == "0.00 0.00 m 9.00 0.00 l 4.00 7.00 l 0.00 0.00 l h "
