"""Small type, sums under `let`, replacing by id, and whose line a built-in layout's trouble is put at."""

import pytest
from PIL import Image
from pytest import approx

from tests.support.designs import build, game, refusal
from tests.support.pnp import pages, pnp, write

CARDS = [{"name": "Ember", "cost": 3}, {"name": "Frost", "cost": 3}]
BOX = [5, 5, 50, 20]


def with_layout(tmp_path, text, cards=CARDS):
    write(tmp_path / "game/layouts/card.yaml", text)
    return game(tmp_path, cards)


def test_small_type_prints_at_the_size_asked_for_with_one_warning_each(tmp_path):
    sizes = {"three": 3, "half": 4.5, "six": 6}
    lines = [
        f"- {{text: {word}, aside: {word.upper()}, box: [5, {size * 9}, 50, 8], size: {size}}}"
        for word, size in sizes.items()
    ]
    result = pnp("build", with_layout(tmp_path, "\n".join(["elements:", *lines])), "--out", tmp_path / "out")
    page = pages(tmp_path / "out/game/cards.pdf")[0]
    assert {word: page.find(word)[0].points for word in sizes} == sizes
    assert page.find("THREE")[0].points == 3
    assert [line.split("card.yaml:")[1][:24] for line in result.err.splitlines()] == [
        f"{line}: warning: type under 6" for line in (2, 3)
    ]


def test_a_built_in_layout_keeps_its_type_readable_on_a_small_card(tmp_path):
    page = build(game(tmp_path, [{"name": "A", "type": "Spell"}], card_size="30 x 40"))[0]
    assert page.find("Spell")[0].points == 6


@pytest.mark.slow
@pytest.mark.parametrize(
    ("let", "element"),
    [
        ("half: width / 2", "rect: [0, 0, half * 1, 10]"),
        ("half: width / 2", "rect: [0, 0, half, 10]"),
        ("half: width / 2", "path: 'M 0 0 H {{ half }} V 10 H 0 Z'"),
        ("half: 63 / 2", "rect: [0, 0, half - 0, 10]"),
        ("whole: width, half: whole / 2", "rect: [0, 0, half, 10]"),
        ("half: card.cost * 10.5", "if: half > 3, rect: [0, 0, half, 10]"),
        ("window: [0, 0, width / 2, height - 78]", "rect: window"),
    ],
)
def test_a_bare_sum_under_let_works(tmp_path, let, element):
    source = with_layout(tmp_path, f"let: {{{let}}}\nelements:\n- {{{element}, fill: red}}", CARDS[:1])
    assert build(source)[0].patch("#ff0000")[2:] == approx((31.5, 10), abs=0.25)


@pytest.mark.parametrize("words", ["2 - 4", "1/2", "width", "hit-and-run", "card / token"])
def test_words_under_let_that_look_like_a_sum_print_as_typed(tmp_path, words):
    layout = {"let": {"label": words}, "elements": [{"text": "<{{ label }}>", "box": BOX}]}
    assert f"<{words}>" in build(with_layout(tmp_path, layout))[0].text


def test_a_wrong_sum_is_one_error_at_its_let(tmp_path):
    text = "let:\n  half: widht / 2\nelements:\n- rect: [0, 0, half * 1, 9]\n- rect: [half, 0, 9, 9]"
    (error,) = refusal(with_layout(tmp_path, text)).splitlines()
    assert "card.yaml:2: " in error and "Did you mean 'width'?" in error


def test_an_id_replaces_inside_a_group_and_by_several_elements(tmp_path):
    inner = [{"id": "word", "text": "Old", "box": BOX}]
    write(tmp_path / "game/layouts/base.yaml", {"elements": [{"group": inner}]})
    own = [{"id": "word", "text": word, "box": [5, top, 50, 9]} for word, top in (("One", 5), ("Two", 20))]
    assert build(with_layout(tmp_path, {"extends": "base", "elements": own}))[0].text.startswith("One Two")


def test_a_back_sees_the_cards_extra_fields(tmp_path):
    write(
        tmp_path / "game/layouts/back.yaml", {"elements": [{"text": "{{ extras | map('value') | join }}", "box": BOX}]}
    )
    backs = build(game(tmp_path, [{"name": "A", "clue": "North"}, {"name": "B", "clue": "South"}]))[1]
    assert "North" in backs.text and "South" in backs.text


DECK = "decks: [{name: d, cards: [{name: A, text: Hi, type: B, cost: 1, points: 1}]}]\n"


@pytest.mark.parametrize(
    ("written", "layout", "where", "message"),
    [
        (DECK + "card_size: 8 x 8", "", "game.yaml:2", "Choose a larger size"),
        (DECK + "box: {}\ntheme: {colour: [1, 2]}", "", "game.yaml:", "colour"),
        ("board:\n  size: 90\n  areas:\n  - {box: [5, 5, 30, 30], colour: blurple}", "", "game.yaml:4", "blurple"),
        ("board:\n  size: 90\n  areas:\n  - {box: [5, 5, 3, 3]}", "", "game.yaml:2", "no room"),
        ("board:\n  size: 90\n  track:\n  - {at: [20, 20], text: " + "W" * 30 + "}", "", "game.yaml:4", "too wide"),
        ("board:\n  size: 90\n  grid: [900000, 2]", "", "game.yaml:2", "limit"),
        ("pieces:\n- {name: Coin, size: 5, text: Unpronounceable}", "", "game.yaml:2", "choose a larger size"),
        ("pieces:\n- {name: Unit, size: 18, layout: tower/board}", "", "game.yaml:2", "cannot draw 'Unit'"),
        (DECK + "rulebook: {}\ntheme: {cover: nowhere}", "", "game.yaml:3", "nowhere"),
        (DECK, "extends: card\nlet:\n  accent: blurple", "card.yaml:3", "blurple"),
        (DECK, "elements:\n- rect: [1, 1, 9, 9]\n- use: parts/flourish", "card.yaml:3", "reach"),
        (DECK.replace("Hi", "word " * 900), "", "game.yaml:1", "choose a larger size"),
    ],
    ids=lambda value: value[-24:],
)
def test_no_message_sends_a_designer_to_a_built_in_layout(tmp_path, written, layout, where, message):
    if layout:
        write(tmp_path / "game/layouts/card.yaml", layout)
    errors = refusal(write(tmp_path / "game/game.yaml", written).parent).splitlines()
    assert all(error.startswith(str(tmp_path)) and "(line " not in error for error in errors), errors
    assert any(where in error and message in error for error in errors), errors


@pytest.mark.parametrize(
    "moved",
    [
        {"rect": [0, 0, 20, "height"], "at": ["width - 20", 0]},
        {"rect": [0, 0, "height", 20], "at": ["width", 0], "rotate": 90},
        {"rect": [0, 0, 10, 1], "at": ["width", 0], "scale": [-2, "height"]},
    ],
)
def test_what_is_moved_to_an_edge_carries_on_into_the_bleed(tmp_path, moved):
    source = game(tmp_path, CARDS[:1], [{"group": [{**moved, "fill": "red"}], "at": [0, 0]}], card_size="poker")
    assert pnp("export", "mpc", source, "--out", tmp_path / "out").code == 0
    (file,) = (tmp_path / "out").rglob("fronts/*.png")
    with Image.open(file) as picture:
        reds = [picture.getpixel(at) == (255, 0, 0) for at in ((819, 2), (819, 1119), (560, 560), (540, 560))]
    assert reds == [True, True, True, False]


@pytest.mark.parametrize(
    ("theme", "element", "expected"),
    [
        ("{land: [moon], sky: [red]}", "{use: parts/backdrop}", "game.yaml:3: there is no land called 'moon'"),
        ("{land: [hills], sky: [it's]}", "{use: parts/backdrop}", "game.yaml:3: 'it's' is not a colour"),
        ("{}", "{use: dice/fold, let: {crease: M x}}", "card.yaml:1: 'M x' is not an SVG path"),
    ],
)
def test_a_bad_value_that_a_built_in_layout_meets_is_reported_where_it_was_written(tmp_path, theme, element, expected):
    write(tmp_path / "game.yaml", f"decks: [{{name: d, cards: [{{name: A}}]}}]\ntheme:\n  backdrop: {theme}\n")
    write(tmp_path / "layouts/card.yaml", f"elements: [{element}]")
    assert expected in pnp("check", tmp_path).err
