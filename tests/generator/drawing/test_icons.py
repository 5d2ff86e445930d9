"""Emoji, SVG icons, and text inside an SVG."""

import shutil
import unicodedata
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from generator.drawing.colours import WHITE
from generator.drawing.ink import thinned
from generator.drawing.labels import built_in_typesetter
from generator.drawing.shapes import Drawing, Rect
from generator.drawing.text.fonts import display_file
from generator.drawing.text.typesetter import TextStyle
from generator.printing.raster import render
from generator.source.model.sizes import Size
from tests.support.designs import build, game
from tests.support.pnp import pnp, write

BLACK_GROUND = {"rect": [0, 0, "width", "height"], "fill": "black"}


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{inside}</svg>'


def triangle(fill):
    return f'<path d="M50 0L100 100H0Z" {fill and f"fill={fill!r}"}/>'


def set_alone(text):
    return built_in_typesetter().fit(text, Rect(0, 0, 5, 5), TextStyle(10))


@pytest.mark.parametrize("is_low_ink", [False, True])
@pytest.mark.parametrize("emoji", ["🔴 🔵 🟢 🟡 🟣 ⚫ ⚪", "🟥 🟦 🟩 ⬛", "❤️ 💙 💚 🖤"])
def test_coloured_emoji_are_told_apart_from_a_distance(emoji, is_low_ink):
    drawn = [Drawing(Size(5, 5), tuple((thinned if is_low_ink else list)(set_alone(each)))) for each in emoji.split()]
    means = [ImageStat.Stat(image.crop((13, 15, 24, 25))).mean for image in render((each, (50, 50)) for each in drawn)]
    assert all(max(abs(a - b) for a, b in zip(*pair, strict=True)) > 50 for pair in combinations(means, 2))


def test_a_sequence_is_one_icon():
    icons = [set_alone(each) for each in ["1️⃣", "2️⃣", "👨‍🌾", "👨", "🇫🇷", "🇩🇪", "👍🏽", "\u20e0"]]
    assert len({icon.shapes[0].path for (icon,) in icons}) == 8


def test_a_ban_sign_with_nothing_to_enclose_stands_clear_of_the_next_word():
    sign, words = built_in_typesetter().fit("\u20e0 Have", Rect(0, 0, 50, 9), TextStyle())
    assert 0 <= sign.matrix[4] < sign.matrix[4] + 100 * sign.matrix[0] <= words.x


def with_icon(folder, element, inside, *options, name="peak", **keys):
    source = game(folder, [{"name": "A"}], [BLACK_GROUND, element], **keys)
    write(source / "icons" / f"{name}.svg", svg(inside))
    return build(source, *options)[0]


@pytest.mark.slow
@pytest.mark.parametrize("fill", ["", "currentColor", "#231f20", "red"])
def test_colour_tints_an_svg_of_one_colour(tmp_path, fill):
    page = with_icon(tmp_path, {"icon": "peak", "box": [5, 5, 20, 20], "colour": "gold"}, triangle(fill))
    assert page.patch("gold").width == pytest.approx(20, abs=0.6)


@pytest.mark.parametrize(("fill", "wanted"), [("", "lime"), ("currentColor", "lime"), ("red", "red")])
def test_in_text_it_follows_the_words_unless_it_has_a_colour(tmp_path, fill, wanted):
    page = with_icon(tmp_path, {"text": "[peak]", "box": [5, 5, 30, 30], "size": 40, "colour": "lime"}, triangle(fill))
    assert page.patch(wanted).width > 10


def test_only_the_current_colour_of_a_coloured_svg_is_tinted(tmp_path):
    inside = triangle("currentColor") + '<rect width="20" height="20" fill="red"/>'
    icons = {"own": {"picture": "icons/peak.svg", "colour": "gold"}}
    page = with_icon(tmp_path, {"icon": "own", "box": [5, 5, 20, 20]}, inside, icons=icons)
    assert (page.patch("gold").width, page.patch("red").width) == pytest.approx((20, 4), abs=0.6)


def test_a_colour_that_cannot_tint_gets_a_warning(tmp_path):
    source = game(tmp_path, [{"name": "A", "text": "[own]"}], icons={"own": {"picture": "a.svg", "colour": "gold"}})
    write(source / "a.svg", svg(triangle("blue") + '<rect width="20" height="20" fill="red"/>'))
    assert "'colour' does nothing to 'a.svg'" in pnp("check", source).err


def test_a_white_icon_shows_in_low_ink(tmp_path):
    element = {"icon": "peak", "box": [20, 20, 10, 10], "colour": str(WHITE)}
    assert max(with_icon(tmp_path, element, triangle(""), "--ink", "low").colour_at(35.5, 43)) < 128


def test_an_accent_in_an_icons_file_name_may_be_apart_from_its_letter(tmp_path):
    name = unicodedata.normalize("NFD", "épée")
    page = with_icon(tmp_path, {"text": "[épée]", "box": [5, 5, 30, 30], "size": 40}, triangle("red"), name=name)
    assert page.patch("red") and "épée" not in page.text


def with_picture(folder, inside, **keys):
    source = game(folder, [{"name": "A"}], [{"picture": "../t.svg", "box": [5, 5, 50, 50]}], **keys)
    write(source / "t.svg", svg(inside))
    shutil.copy(display_file(), source / "own.ttf")
    return source


@pytest.mark.slow
@pytest.mark.parametrize(
    ("font", "family"),
    [("body", ""), ("body", 'font-family="sans-serif"'), ("fancy", 'style="font-family: fancy"')],
)
def test_svg_text_is_in_the_games_fonts(tmp_path, font, family):
    def picture(name, family, **keys):
        source = with_picture(tmp_path / name, f'<text y="50" {family}>Words</text>', **keys)
        return build(source)[0].image().crop((40, 80, 280, 300))

    own = picture("own", family, fonts={font: {"regular": "own.ttf"}})
    assert not ImageChops.difference(own, picture("named", 'font-family="Cinzel"')).getbbox()
    assert ImageChops.difference(own, picture("usual", "")).getbbox()


@pytest.mark.parametrize(
    ("inside", "wanted"),
    [
        ('<text y="50" font-family="Nobody Has This">Hi</text>', "text in 'Nobody Has This'"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ("<foreignObject/>", "HTML"),
        (triangle("var(--ink)"), "a value written with var()"),
        ("<style>path {fill: oklch(0.7 0.1 20)}</style>", "a value written with oklch()"),
    ],
)
def test_what_an_svg_cannot_draw_gets_a_warning(tmp_path, inside, wanted):
    result = pnp("check", with_picture(tmp_path, inside))
    assert result.code == 0 and f"warning: 't.svg' has {wanted}" in result.err


@pytest.mark.parametrize(
    ("name", "is_credited"), [("circle", False), ("star", False), ("coin", False), ("heart", True)]
)
def test_a_glyph_may_be_one_of_our_own_shapes(tmp_path, name, is_credited):
    def page(folder, text, **keys):
        return build(game(tmp_path / folder, [{"name": "A", "text": text}], **keys))[0]

    own = page("own", "[pip]", icons={"pip": {"glyph": name}})
    assert not ImageChops.difference(own.image(), page("named", f"[{name}]").image()).getbbox()
    assert ("CC BY" in own.text) == is_credited
