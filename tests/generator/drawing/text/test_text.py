import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import MM_PER_POINT, Rect, Words
from generator.drawing.text import fonts
from generator.drawing.text.fonts import Fonts, body_file
from generator.drawing.text.typesetter import TextStyle, TooLong, Typesetter
from generator.source.model.markup import parse
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, write

LONG = ("Lorem ipsum dolor sit amet, consectetur adipiscing elit. " * 7)[:350]


def one_card(folder, **fields):
    return write(folder / "deck.yaml", [{"name": "Card", **fields}])


def test_only_the_long_text_shrinks(tmp_path):
    cards = [{"name": "A", "text": "Twenty letters long."}, {"name": "B", "text": LONG}]
    page, _ = build(game(tmp_path, cards, [{"text": "{{ card.text }}", "box": [5, 5, 53, 25], "size": 10}]))
    assert page.find("Twenty")[0].points == 10
    assert 6 <= page.find("Lorem")[0].points < 10
    assert LONG.strip() in page.text


@pytest.mark.parametrize(("field", "line", "value"), [("text", 3, LONG * 9), ("name", 2, "W" * 90), ("name", 2, LONG)])
def test_what_cannot_fit_at_six_points_is_an_error(tmp_path, field, line, value):
    source = write(tmp_path / "deck.yaml", [{"name": "Fine"}, {"name": "Big", "text": "x", field: value}])
    assert re.match(rf".*deck.yaml:{line}: the {field} of '(Big|WWW|Lorem).*even at 6 pt", refusal(source))


@pytest.mark.slow
@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize("points", [8, 14])
def test_icons_wrap_like_words_and_sit_on_the_baseline(tmp_path, align, points):
    em = points * MM_PER_POINT
    element = {"text": "[sword][sword] buys [gem]", "box": [10, 10, 4.6 * em, 40], "size": points, "align": align}
    icons = {"sword": {"glyph": "broadsword", "colour": "#ff0000"}, "gem": {"glyph": "gem", "colour": "#0000ff"}}
    page, _ = build(game(tmp_path, [{"name": "A"}], [element], icons=icons))
    swords, gem, letter = page.patch("#ff0000", 90), page.patch("#0000ff", 90), page.find("buys")[0].box
    baseline, close = letter.y + letter.height, 0.15 * em + 0.1
    first, second = swords.y + swords.height, gem.y + gem.height
    assert second - first == approx(1.15 * em, abs=close)
    assert baseline in (approx(first, abs=close), approx(second, abs=close))
    alone, share = {"left": (gem, 0), "centre": (swords, 0.5), "right": (gem, 1)}[align]
    assert alone.x + alone.width * share == approx(10.5 + 10 + 4.6 * em * share, abs=close)


def test_a_near_miss_of_an_icon_warns_and_prints_as_typed(tmp_path):
    result = pnp("check", one_card(tmp_path, text="Deal 2 [swrod]."))
    assert result.code == 0
    assert "deck.yaml:2: warning: [swrod]" in result.err and "Did you mean [sword]?" in result.err


@pytest.mark.parametrize(
    "typed",
    [
        "R&D",
        "x<y",
        "<damage>",
        "<b>x<b> <u>y</u> &lt;",
        "{{ 7*7 }}",
        "[Action]",
        "No",
        "010",
        "1:30",
        "2 * 3 * 4",
        "2*3*4",
        "a\\b (c",
        "_a_",
    ],
)
def test_everything_else_prints_as_typed(tmp_path, typed):
    page, _ = build(one_card(tmp_path, name=typed, text=typed, note=typed))
    assert page.text.count(typed) == 3


def test_bold_and_italic_use_their_own_faces():
    parts = Typesetter(Fonts({}), IconSet()).fit("**Burn:** deal *it* ***now***\nNext", Rect(0, 0, 60, 20), TextStyle())
    faces = {part.text.strip(): part.font.partition("-")[2] for part in parts if part.text.strip()}
    assert faces == {"Burn:": "Bold", "deal": "Regular", "it": "Italic", "now": "BoldItalic", "Next": "Regular"}
    assert parts[-1].y > parts[0].y and parts[-1].x == 0


@pytest.mark.parametrize("word", ["Ilość", "Дракон", "Ωμέγα", "Dragão", "日本語", "龙之谷", "한국어"])
def test_other_alphabets_print_in_titles_and_text(tmp_path, word):
    elements = [
        {"text": "{{ card.name }}", "box": [5, 5, 50, 9], "font": "display"},
        {"text": "**{{ card.name }}** *{{ card.name }}*", "box": [5, 25, 50, 9]},
    ]
    page, _ = build(game(tmp_path, [{"name": word}], elements))
    assert page.text.count(word) == 3


def test_japanese_wraps_without_spaces_and_no_line_starts_with_punctuation():
    parts = Typesetter(Fonts({}), IconSet()).fit("カードを引く。" * 9, Rect(0, 0, 20, 80), TextStyle())
    assert len({part.y for part in parts}) > 5
    assert {part.points for part in parts} == {9}
    assert not any(part.text.startswith(("。", "ー")) for part in parts)


def test_missing_cjk_fonts_name_the_extra(tmp_path, monkeypatch):
    real = fonts.package_folder
    monkeypatch.setattr(fonts, "package_folder", lambda name: None if name == "rendercv_fonts" else real(name))
    assert "[cjk]" in refusal(one_card(tmp_path, text="日本語"))


def test_a_character_that_no_font_has_is_named_with_the_cure(tmp_path):
    message = refusal(one_card(tmp_path, text="The glyph \U00013000 is old."))
    assert "deck.yaml:2: in the text of 'Card'" in message
    assert "U+13000 EGYPTIAN HIEROGLYPH" in message and "'fonts' in game.yaml" in message


def test_emoji_and_symbols_print_as_icons():
    parts = Typesetter(Fonts({}), IconSet()).fit("💡➜★⚔️", Rect(0, 0, 60, 20), TextStyle())
    assert len({part.shapes[0].path for part in parts}) == 4


def test_a_game_can_bring_its_own_font(tmp_path):
    source = game(tmp_path, [{"name": "Own"}], fonts={"body": {"regular": "own.ttf"}})
    (source / "own.ttf").write_bytes(body_file().with_name("AlegreyaSans-Thin.ttf").read_bytes())
    assert "Own" in build(source)[0].text
    assert b"+Own-" in (tmp_path / "out/game/cards.pdf").read_bytes()
    (source / "own.ttf").write_bytes(b"OTTO" + bytes(200))
    assert "'own.ttf' is damaged, or is not a font" in refusal(source)


MARKUP = st.lists(
    st.sampled_from(["*", "**", "[", "]", "[gem]", "\\", " ", "\n", "a", "Word", "-", "。", "é", "2"])
).map("".join)


@given(MARKUP | st.text())
def test_markup_loses_nothing_but_its_marks(text):
    printed = "".join(f"[{span.text}]" if span.is_icon else span.text for span in parse(text, {"gem"}))
    assert re.sub(r"[*\\]", "", printed) == re.sub(r"[*\\]", "", text)


@given(MARKUP, st.floats(8, 60), st.floats(4, 40), st.sampled_from(["left", "centre", "right"]))
def test_fitted_text_stays_whole_and_inside_its_box(text, width, height, align):
    try:
        parts = Typesetter(Fonts({}), IconSet()).fit(text, Rect(0, 0, width, height), TextStyle(12, align=align))
    except TooLong:
        assert text.strip()
        return
    words = [part for part in parts if isinstance(part, Words)]
    assert "".join(part.text for part in words).count("Word") == text.count("Word")
    assert all(part.points >= 6 and -0.01 <= part.x <= width and 0 < part.y <= height for part in words)


@given(st.text(max_size=30))
def test_any_text_prints_or_names_the_missing_character(text):
    try:
        parts = Typesetter(Fonts({}), IconSet()).fit(text, Rect(0, 0, 200, 200), TextStyle())
    except ValueError as error:
        assert "no font has the character" in str(error)
    else:
        assert all(part.points == 9 for part in parts if isinstance(part, Words))
