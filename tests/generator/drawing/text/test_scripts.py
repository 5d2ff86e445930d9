"""Shaping, direction and breaks, beside Pillow's raqm layout of the same words in the same font."""

import shutil
import subprocess
import unicodedata
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, features

from generator.common.problems import Place
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Words
from generator.drawing.text.fonts import Fonts, body_file, cjk_files, fallback_file, noto_file
from generator.drawing.text.typesetter import TextStyle, Typesetter, joined
from generator.printing.document import to_pdf
from generator.source.files.located import written_at
from generator.source.model.game_file import FontEntry
from generator.source.model.records import validate
from generator.source.model.sizes import Size
from tests.support.designs import build, game

POINTS = 60
SAMPLES = {
    "kerning": ("AVATAR", body_file),
    "ligatures": ("office-fjord,To", lambda: body_file(italic=True)),
    "Arabic": ("السلام عليكم مَرْحَبًا", lambda: noto_file("SansArabic")),
    "Hebrew": ("קח 12 קלפים (או 3)", None),
    "Devanagari": ("किताब हिन्दी क्षत्रिय", lambda: noto_file("SansDevanagari")),
    "Thai": ("น้ำที่ป่าใหญ่", lambda: noto_file("SansThai")),
    "Japanese": ("カードを2枚引く。", lambda: cjk_files()[0]),
}
TYPESETTER = Typesetter(Fonts({}), IconSet())


def hebrew_with_digits(folder):
    """Noto keeps them in two fonts, and Pillow takes one."""
    from fontTools.merge import Merger
    from fontTools.subset import Subsetter
    from fontTools.ttLib import TTFont
    from fontTools.varLib.instancer import instantiateVariableFont

    for name, file, text in (("a.ttf", noto_file("SansHebrew"), "קחלפיםאו "), ("b.ttf", fallback_file(), "123()")):
        font, subsetter = TTFont(file), Subsetter()
        subsetter.populate(text=text)
        subsetter.subset(font)
        instantiateVariableFont(font, {axis.axisTag: None for axis in font["fvar"].axes}).save(folder / name)
    Merger().merge([folder / "a.ttf", folder / "b.ttf"]).save(folder / "both.ttf")
    return folder / "both.ttf"


def inked(image):
    return image.crop(image.point(lambda value: 255 * (value > 100)).getbbox())


def by_us(text, file):
    place = Place(file)
    fonts = Fonts({"own": validate(FontEntry, written_at(place, regular=file.name), place)})
    lines = Typesetter(fonts, IconSet()).lines(text, 240, TextStyle(POINTS, "own", leading=2))
    page = pypdfium2.PdfDocument(to_pdf([Drawing(Size(250, 60), joined(lines).parts)], ""))[0]
    return inked(ImageChops.invert(page.render(scale=2).to_pil().convert("L")))


def by_pillow(text, file, engine):
    font, image = ImageFont.truetype(file, 2 * POINTS, layout_engine=engine), Image.new("L", (2000, 400))
    ImageDraw.Draw(image).text((50, 100), text, 255, font)
    return inked(image)


def stray_share(first, second):
    """Of the ink in either that is more than two pixels from any in the other."""
    size = max(first.width, second.width), max(first.height, second.height)
    first, second = (image.crop((0, 0, *size)).point(lambda value: 255 * (value > 100)) for image in (first, second))
    strays = (ImageChops.subtract(a, b.filter(ImageFilter.MaxFilter(5))) for a, b in ((first, second), (second, first)))
    return sum(stray.histogram()[255] for stray in strays) / first.histogram()[255]


@pytest.mark.slow
@pytest.mark.skipif(not features.check("raqm"), reason="Pillow's raqm layout needs the system's FriBiDi")
@pytest.mark.parametrize("name", SAMPLES)
def test_it_matches_another_engines_picture(tmp_path, name):
    text, font = SAMPLES[name]
    file = shutil.copy(font() if font else hebrew_with_digits(tmp_path), tmp_path / "own.ttf")
    picture = by_us(text, file)
    assert stray_share(picture, by_pillow(text, file, ImageFont.Layout.RAQM)) < 0.002
    if name not in ("Japanese", "Thai"):  # which differ little or not at all when they are not shaped
        assert stray_share(picture, by_pillow(text, file, ImageFont.Layout.BASIC)) > 0.02


TYPED = [
    "AVATAR To office fjord",
    "Ilość Дракон Ωμέγα",
    "السلام عليكم لا مَرْحَبًا",
    "שָׁלוֹם עולם",
    "किताब हिन्दी क्षत्रिय शक्ति",
    "কিতাব কৌতুক",
    "น้ำที่ป่าใหญ่",
    "カードを2枚引く。",
    "한국어 카드",
]


@pytest.fixture(scope="module")
def every_script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    cards = [{"name": "A", "text": "\n".join([*TYPED, "קח 12 קלפים"])}]
    build(game(folder, cards, [{"text": "{{ card.text }}", "box": [5, 5, 50, 70]}]), "--backs", "none")
    return folder / "out/game/cards.pdf"


@pytest.mark.parametrize("text", [*TYPED, "קח 12 קלפים"])
def test_pdfium_copies_and_finds_it_as_typed(every_script, text):
    pages = [page.get_textpage() for page in pypdfium2.PdfDocument(every_script)]
    assert any(text in unicodedata.normalize("NFC", page.get_text_range()) for page in pages)
    assert any(page.search(text.split()[-1]).get_next() for page in pages)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_poppler_copies_it_as_typed(every_script):
    copied = subprocess.run(["pdftotext", every_script, "-"], capture_output=True, encoding="utf-8", check=True).stdout
    assert [text for text in TYPED if text not in copied] == []


def set_lines(text, width, **style):
    return [line.parts for line in TYPESETTER.lines(text, width, TextStyle(10, **style))]


def texts(text, width):
    return ["".join(part.text for part in line) for line in set_lines(text, width)]


def test_numbers_icons_and_latin_take_their_places_from_the_right():
    (line,) = set_lines("שלם 12 [gem] עבור Magic Sword", 100)
    shown = [part.text.strip() if isinstance(part, Words) else "[gem]" for part in line]
    assert list(filter(None, shown)) == ["Magic Sword", "עבור", "[gem]", "12", "שלם"]
    assert line[-1].x + line[-1].width == pytest.approx(100)
    assert set_lines("שלם", 100, align="left")[0][0].x == 0


def test_an_arabic_word_stays_joined_where_it_turns_bold():
    def last_glyphs(text):
        return set_lines(text, 100)[0][-1].shaped[-1].clusters[-1].glyphs[-2:]

    assert last_glyphs("ب**الذهب**") == last_glyphs("بالذهب") != last_glyphs("ب **الذهب**")
    assert "\u200d" not in "".join(texts("و**الذهب**", 100))


def test_punctuation_makes_no_ligature_in_the_body_font():
    (words,) = set_lines("--house -> ... ~gold office", 100)[0]
    assert [cluster.text for word in words.shaped for cluster in word.clusters if cluster.text[1:]] == ["fi"]


def test_thai_breaks_between_its_words():
    assert texts("ฉันชอบเล่นเกมกระดาน", 1) == ["ฉัน", "ชอบ", "เล่น", "เกม", "กระดาน"]


@pytest.mark.parametrize(
    ("text", "width", "wanted"),
    [
        ("Donau\u00addampf\u00adschiff", 100, ["Donaudampfschiff"]),
        ("Donau\u00addampf\u00adschiff", 22, ["Donaudampf-", "schiff"]),
        ("end\u00ad", 1, ["end"]),
        ("a\u200bb c\u00a0d Quoi ? +1/+1 well-met", 1, ["a", "b", "c\u00a0d", "Quoi ?", "+1/+1", "well-", "met"]),
        ("한국어 카드", 1, ["한국어", "카드"]),
    ],
)
def test_where_lines_break(text, width, wanted):
    assert texts(text, width) == wanted


PIECES = [
    "To",
    "AV",
    "\u00ad",
    " ",
    "-",
    "שלום",
    "12",
    "(",
    "لا",
    "ب",
    "**",
    "कि",
    "น้ำ",
    "語",
    "。",
    "[gem]",
    "\u200d",
    "\n",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.floats(1, 60), st.sampled_from(["start", "centre"]))
def test_any_mixture_keeps_its_letters_and_is_as_wide_as_it_was_measured(text, width, align):
    lines = TYPESETTER.lines(text, width, TextStyle(10, align=align))
    words = [[part for part in line.parts if not isinstance(part, Group)] for line in lines]
    printed = "".join(part.text for line in words for part in line)
    assert sorted(filter(str.isalnum, printed)) == sorted(filter(str.isalnum, text.replace("[gem]", "")))
    for line, parts in zip(lines, words, strict=True):
        assert all(left.x + left.width <= right.x + 1e-6 for left, right in pairwise(parts))
        assert all(part.x + part.width <= line.right + 0.1 * 10 * MM_PER_POINT for part in parts)
    assert to_pdf([Drawing(Size(60, 60), joined(lines).parts)], "")
