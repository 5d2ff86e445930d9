"""Any row or column, focal point, emblem or SVG file is drawn rightly, or is refused with a clear message."""

import io
import re
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from generator.common.problems import Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.drawing.icons.glyphs import emoji_names
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.layouts.columns import deck_holds
from generator.drawing.painter import Painter
from generator.drawing.shapes import Picture, Shape, walk
from generator.source.readers.loading import load_game
from tests.support.designs import game
from tests.support.looks import lost, overlaps, placed_words


def drawn(folder):
    """The first card's front and the errors. If there are none, it can be put in a PDF."""
    problems = Problems()
    front = draw_cards(ComponentDrawer(load_game(str(folder)), problems), with_backs=False)[0].front
    errors = [problem for problem in problems if problem.is_error]
    assert all(problem.place.file.is_relative_to(folder) for problem in errors)
    if not errors:
        (painter := Painter()).page(front)
        assert painter.finish()
    return front, " ".join(problem.message for problem in errors)


def parts_of(drawing, kind):
    return [part for part, _ in walk(drawing.shapes) if isinstance(part, kind)]


SIZES = {"width": st.integers(0, 40), "height": st.integers(0, 40), "grow": st.booleans()}
SPACING = {"gap": st.integers(0, 5), "pad": st.integers(0, 4) | st.lists(st.integers(0, 4), min_size=2, max_size=2)}
SPACING |= {
    "align": st.sampled_from(["left", "centre", "right"]),
    "valign": st.sampled_from(["top", "middle", "bottom"]),
}
TEXTS = st.fixed_dictionaries({"text": st.integers(0, 9)}, optional={"size": st.integers(6, 20), **SIZES})
ICONS = st.fixed_dictionaries({"icon": st.sampled_from(["star", ""])}, optional=SIZES)


def stacks(children, **more):
    held = st.lists(children, max_size=4)
    return st.one_of(st.fixed_dictionaries({kind: held}, optional=SPACING | more) for kind in ("row", "column"))


def with_words(element, numbers, words):
    """Each text is given as many different words as its number says."""
    if "text" in element:
        words += (own := [f"w{next(numbers)}x" for _ in range(element["text"])])
        return element | {"text": " ".join(own)}
    inner = element.keys() & {"row", "column"}
    return element | {kind: [with_words(child, numbers, words) for child in element[kind]] for kind in inner}


@pytest.mark.slow
@given(stacks(st.recursive(TEXTS | ICONS, lambda children: stacks(children, **SIZES), max_leaves=6)))
def test_any_stack_prints_every_word_apart_and_inside_its_box(tmp_path_factory, stack):
    element = with_words(stack, count(), words := []) | {"box": [5, 5, 53, 78]}
    front, errors = drawn(game(tmp_path_factory.mktemp("stack"), [{"name": "Cook"}], [element]))
    if errors:
        assert re.search("does not fit its box|cannot hold all that is in it", errors)
        return
    assert (lost(front, words), overlaps(front)) == ([], [])
    for _, box in placed_words(front.shapes):
        assert box.x > 4.9 and box.right < 58.1 and box.y > 4.9 and box.bottom < 83.1


SHARES = st.floats(0, 300).map("{:.1f}%".format)
FOCUS_WORDS = st.sampled_from(
    ["top", "Bottom", "left", "right", "centre", "face", ",", "-", "%", "٣%", "9" * 400 + "%"]
)


@pytest.mark.slow
@given(st.lists(FOCUS_WORDS | SHARES, max_size=3).map(" ".join), st.integers(1, 99), st.integers(1, 99))
def test_any_focus_fills_the_box_or_is_refused(tmp_path_factory, focus, width, height):
    element = {"picture": "{{ card.art }}", "focus": "{{ card.art_focus }}", "box": [5, 7, 40, 30]}
    folder = game(tmp_path_factory.mktemp("focus"), [{"name": "Cook", "art": "a.png", "art_focus": focus}], [element])
    Image.new("RGB", (width, height)).save(folder / "a.png")
    front, errors = drawn(folder)
    if errors:
        assert "is not a point in a picture" in errors
        return
    [box] = [picture.box for picture in parts_of(front, Picture)]
    assert box.x < 5.001 and box.right > 44.999 and box.y < 7.001 and box.bottom > 36.999
    assert box.width / box.height == pytest.approx(width / height)


EMOJI = st.deferred(lambda: st.sampled_from(sorted(emoji_names().items())))
SPELLINGS = st.sampled_from([str, str.title, "[{}]".format, lambda name: name.replace("-", " ").capitalize()])
ODD_CELLS = st.lists(st.sampled_from([*"🚂❤👍🏽🇫🇷#a []-", "\ufe0f", "\u200d", "\u20e3", "\u20dd"]), max_size=4).map(
    "".join
)


@pytest.mark.slow
@given(EMOJI, SPELLINGS, st.booleans())
def test_any_emoji_or_its_name_is_an_emblem(tmp_path_factory, emoji, spelt, is_named):
    cell = spelt(emoji[0]) if is_named else emoji[1]
    front, errors = drawn(game(tmp_path_factory.mktemp("emoji"), [{"name": "Cook", "Icon": cell}], look="modern"))
    icons = IconSet(load_game(str(game(tmp_path_factory.mktemp("icons"), [{"name": "Cook"}], look="modern"))))
    assert errors == ""
    assert icons.get(icons.meant_by(cell)).path in [shape.path for shape in parts_of(front, Shape)]


@pytest.mark.slow
@given(ODD_CELLS, st.sampled_from(["plain", "fantasy", "modern"]))
def test_any_other_cell_among_emblems_prints_or_names_its_character(tmp_path_factory, cell, look):
    cards = [{"name": "Cook", "Icon": cell}, {"name": "Guard", "Icon": "steam locomotive"}]
    front, errors = drawn(game(tmp_path_factory.mktemp("cell"), cards, look=look))
    assert "no font has the character" in errors if errors else lost(front, ["Cook"]) == []


@pytest.mark.parametrize(
    ("label", "cells", "roles"),
    [("Icon", ["gem", "Old mill"], ["emblem", "note"]), ("Power", ["3", "it varies"], ["figure", "words"])],
)
def test_a_column_takes_a_role_that_half_of_it_suits(tmp_path, label, cells, roles):
    read = load_game(str(game(tmp_path, [{"name": cell, label: cell} for cell in cells])))
    drawer = ComponentDrawer(read, Problems())
    deck = {"holds": deck_holds(read.decks[0], read, drawer.typesetter.icons)}
    assert deck["holds"]["roles"] == {label: roles[0]}
    assert [drawer.extras(card, deck)[0]["role"] for card in read.cards()] == roles


LENGTHS = st.sampled_from(["", "0", "-4", "9", "63.5mm", "100%", "1e-9", "1e9", "1e999", "nan", "2em", "3 4"])
VIEWS = st.lists(st.sampled_from(["0", "9", "-9", "900", "1e-9", "1e999"]), min_size=3, max_size=4).map(" ".join)
ROOTS = st.fixed_dictionaries({}, optional={"width": LENGTHS, "height": LENGTHS, "viewBox": VIEWS})
SVG_PIECES = st.sampled_from(
    [
        '<rect width="9" height="9" fill="currentColor"/>',
        '<circle r="4" fill="oklch(1 0 0)"/>',
        '<image href="dot.png" width="9" height="9"/>',
        '<image href="gone.png"/>',
        '<image href="a.svg"/>',
        '<image href="data:image/png;base64,AAA"/>',
        '<image href="#none"/>',
        '<use id="u" href="#u"/>',
        "<style>text { font-family: , }</style>",
        "<switch><foreignObject/><g/></switch>",
        "<?comment?><!-- -->",
        "<g>",
        "&nbsp;",
    ]
)
PROLOGUES = st.sampled_from(
    [""] * 6 + [f'<?xml version="1.0" encoding="{name}"?>' for name in ("latin-1", "sjis", "x")]
)


@pytest.mark.slow
@given(PROLOGUES, ROOTS, st.lists(SVG_PIECES, max_size=3), st.sampled_from(["picture", "icon"]))
def test_any_svg_is_drawn_or_is_refused_by_its_name(tmp_path_factory, prologue, root, pieces, kind):
    element = {kind: "../icons/a.svg" if kind == "picture" else "a", "box": [5, 5, 9, 9]}
    folder = game(tmp_path_factory.mktemp("svg"), [{"name": "Cook"}], [element])
    (folder / "icons").mkdir()
    Image.new("RGB", (4, 4)).save(folder / "icons/dot.png")
    attributes = "".join(f' {key}="{value}"' for key, value in root.items())
    svg = f'{prologue}<svg xmlns="http://www.w3.org/2000/svg"{attributes}>{"".join(pieces)}</svg>'
    (folder / "icons/a.svg").write_text(svg, encoding="utf-8")
    front, errors = drawn(folder)
    if errors:
        assert "'a.svg'" in errors or "'gone.png' is missing" in errors
        return
    [picture] = parts_of(front, Picture)
    assert min(Image.open(io.BytesIO(picture.bitmap.data)).size) > 0
