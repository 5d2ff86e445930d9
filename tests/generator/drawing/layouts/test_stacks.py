"""Rows and columns, and what they are filled from: lists in a cell, emoji by name, and cropped pictures."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pytest import approx

from generator.common.problems import Place
from generator.drawing.pictures.placing import kept_in_view, parse_focus
from generator.drawing.shapes import Rect
from generator.source.model.sizes import Size
from generator.source.templating.sandbox import expression
from tests.support.designs import build, game, refusal

LEFT, TOP = 10.5, 16.5
"""Of the first card on its sheet."""
RED, BLUE = "#ff0000", "#0000ff"


def ground(colour):
    return [{"rect": [0, 0, "width", "height"], "fill": colour}]


def patch(page, colour):
    x, y, width, height = page.patch(colour)
    return approx((x - LEFT, y - TOP, width, height), abs=0.25)


def page_of(tmp_path, element, **fields):
    return build(game(tmp_path, [{"name": "Cook", **fields}], [element]), "--backs", "none")[0]


@pytest.mark.parametrize(("count", "width"), [(1, 8), (3, 26), (9, 48.5)])
def test_a_row_of_icons_is_centred_and_shrinks_to_fit(tmp_path, count, width):
    icons = {"for": "need in card.needs | split", "icon": "{{ need }}"}
    row = {"row": [icons], "box": [6, 20, 51, 8], "gap": 1, "align": "centre", "behind": ground(RED)}
    found = page_of(tmp_path, row, needs=", ".join(["gem"] * count)).patch(RED)
    assert found.x - LEFT + found.width / 2 == approx(31.5, abs=0.25)
    assert found.width == approx(width, abs=2.5 if count == 9 else 0.25)


@pytest.mark.parametrize("lines", [1, 4])
def test_a_text_box_grows_upward(tmp_path, lines):
    words = {"text": "{{ card.text }}", "size": 10, "leading": 1}
    column = {"column": [words], "box": [5, 10, 50, 70], "valign": "bottom", "pad": 2, "behind": ground(RED)}
    height = 4 + (lines * 1.25 - 0.25) * 10 * 25.4 / 72
    assert (5, 80 - height, 50, height) == patch(page_of(tmp_path, column, text="\n".join(["Go"] * lines)), RED)


def test_what_grows_takes_the_rest_and_what_is_empty_takes_nothing(tmp_path):
    children = [
        {"group": ground(RED), "height": 10},
        {"text": "{{ card.text }}"},
        {"group": ground(BLUE), "grow": True},
    ]
    page = page_of(tmp_path, {"column": children, "box": [5, 5, 50, 60], "gap": 2})
    assert (patch(page, RED), patch(page, BLUE)) == ((5, 5, 50, 10), (5, 17, 50, 48))


def test_texts_shrink_together_and_then_the_longest_is_named(tmp_path):
    column = {"column": [{"text": "Head", "size": 12}, {"text": "{{ card.text }}", "size": 12}], "box": [5, 5, 50, 20]}
    page = page_of(tmp_path, column, text="Many words. " * 12)
    assert 6 <= page.find("Head")[0].points == page.find("Many")[0].points < 12
    error = refusal(game(tmp_path, [{"name": "Cook", "text": "Many words. " * 90}], [column]))
    assert "the text of 'Cook' does not fit its box" in error and "own.yaml" in error


def test_what_grows_in_a_row_stays_inside_the_pad(tmp_path):
    row = {"row": [{"text": "{{ card.text }}", "size": 10, "grow": True}], "box": [5, 5, 50, 70], "pad": 8}
    word = page_of(tmp_path, row, text="Many words. " * 4).find("Many")[0]
    assert (word.points, word.box.x - LEFT) == (approx(10), approx(13, abs=0.5))


def test_a_size_outside_a_row_is_refused(tmp_path):
    element = {"icon": "gem", "box": [5, 5, 9, 9], "width": 4}
    assert "'width' is for an element in a row or a column" in refusal(game(tmp_path, [{"name": "Cook"}], [element]))


@pytest.mark.parametrize(
    ("cell", "call", "items"),
    [
        ("fish, gem", "split", ["fish", "gem"]),
        ("[fish, gem]", "split", ["fish", "gem"]),
        (["fish", "gem"], "split", ["fish", "gem"]),
        ("[fish]; [gem];", "split(';')", ["[fish]", "[gem]"]),
        (3, "split", ["3"]),
        (None, "split", []),
    ],
)
def test_split(tmp_path, cell, call, items):
    assert expression(f"card.needs | {call}")({"card": {"needs": cell}}, Place(tmp_path)) == items


def test_an_emoji_is_an_icon_by_its_name_but_not_in_brackets(tmp_path):
    elements = [{"icon": "steam-locomotive", "box": [5, 5, 30, 30], "colour": RED}]
    page, _ = build(game(tmp_path, [{"name": "Cook"}], [*elements, {"text": "[tram]", "box": [5, 50, 30, 9]}]))
    assert max(page.patch(RED)[2:]) == approx(30, abs=0.3) and "[tram]" in page.text
    elements[0]["icon"] = "steam-locomotiv"
    assert "Did you mean 'steam-locomotive'?" in refusal(game(tmp_path, [{"name": "Cook"}], elements))


@pytest.mark.parametrize(("focus", "colour"), [("top", (255, 0, 0)), ("50% 90%", (0, 0, 255)), ("", (0, 255, 0))])
def test_cropping_keeps_the_focus(tmp_path, focus, colour):
    folder = game(tmp_path, [{"name": "Cook", "art": "art.png", "art_focus": focus}])
    image = Image.new("RGB", (700, 3000), "lime")
    image.paste(RED, (0, 0, 700, 1000))
    image.paste(BLUE, (0, 2000, 700, 3000))
    image.save(folder / "art.png")
    assert build(folder)[0].colour_at(LEFT + 31, TOP + 45) == approx(colour, abs=6)


@pytest.mark.parametrize(
    ("typed", "point"),
    [("left", (0, 0.5)), ("Bottom-right", (1, 1)), ("top, centre", (0.5, 0)), ("30% 20%", (0.3, 0.2))],
)
def test_a_focus_is_across_and_then_down(typed, point):
    assert parse_focus(typed) == point


def test_a_focus_that_is_no_point_is_refused_where_it_was_typed(tmp_path):
    folder = game(tmp_path, [{"name": "Cook", "art": "art.png", "art_focus": "face"}])
    Image.new("RGB", (700, 900)).save(folder / "art.png")
    assert "cards.yaml:3: 'face' is not a point in a picture" in refusal(folder)


@given(st.floats(0, 3), st.floats(0, 3), st.floats(20, 200))
def test_no_focus_leaves_a_gap(across, down, width):
    placed = kept_in_view(Size(width, 30), box := Rect(4, 7, 20, 30), (across, down))
    assert placed.x <= box.x + 1e-9 and placed.right >= box.right - 1e-9 and placed.y == approx(box.y)
