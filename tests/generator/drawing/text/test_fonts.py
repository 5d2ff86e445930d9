import io
import re
import shutil

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import ImageStat

from generator.drawing.text.embedding import true_type
from generator.drawing.text.fonts import body_face, body_file, display_file, fallback_file
from generator.drawing.text.typeface import shaped
from tests.support.designs import build, game, refusal
from tests.support.pnp import pnp, write

STYLES = ["H", "**H**", "*H*", "***H***"]


def as_cff(file):
    """Our body font's H and O, with PostScript outlines."""
    glyphs, builder = TTFont(body_file()).getGlyphSet(), FontBuilder(1000, isTTF=False)
    pens = {name: T2CharStringPen(glyphs[name].width, glyphs) for name in (".notdef", "space", "H", "O")}
    for name, pen in pens.items():
        glyphs[name].draw(pen)
    builder.setupGlyphOrder(list(pens))
    builder.setupCharacterMap({32: "space", 72: "H", 79: "O"})
    builder.setupCFF("Test", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics({name: (glyphs[name].width, glyphs[name].lsb) for name in pens})
    builder.setupHorizontalHeader(ascent=900, descent=-300)
    builder.setupOS2(sCapHeight=TTFont(body_file())["OS/2"].sCapHeight, fsType=0)
    builder.save(file)


def pictures(folder, texts, make=None, font="own"):
    """Of each text, cropped to its ink."""
    elements = [
        {"text": text, "box": [5, 5 + 19 * row, 50, 19], "size": 40, "font": font} for row, text in enumerate(texts)
    ]
    source = game(folder, [{"name": "A"}], elements, **({"fonts": {"own": {"regular": "own.otf"}}} if make else {}))
    if make:
        make(source / "own.otf")
    page = build(source)[0]
    image, top = page.image(10).convert("L").point(lambda value: 255 * (value < 128)), page.letters()[0].box
    rows = [
        image.crop([10 * side for side in (top.x - 3, top.y + 19 * row - 3, top.x + 40, top.y + 19 * row + 14)])
        for row in range(len(texts))
    ]
    return [row.crop(row.getbbox()) for row in rows]


def ink(picture):
    return ImageStat.Stat(picture).sum[0] / 255


def lean(picture):
    top, bottom = (picture.crop((0, y, picture.width, y + 5)).getbbox()[0] for y in (0, picture.height - 5))
    return (top - bottom) / picture.height


@pytest.mark.parametrize(
    "make",
    [as_cff, lambda file: shutil.copy(body_file(), file), lambda file: shutil.copy(fallback_file(), file)],
    ids=["CFF", "TrueType", "variable"],
)
def test_one_file_gives_bold_and_italic(tmp_path, make):
    regular, bold, italic, both = pictures(tmp_path, STYLES, make)
    assert ink(bold) > 1.25 * ink(regular) and ink(both) > 1.25 * ink(italic)
    assert max(lean(regular), lean(bold)) < 0.05 and min(lean(italic), lean(both)) > 0.15


def test_cff_outlines_print_as_they_were_drawn(tmp_path):
    (theirs,), (ours,) = pictures(tmp_path / "a", ["HOH"], as_cff), pictures(tmp_path / "b", ["HOH"], font="body")
    assert theirs.size == pytest.approx(ours.size, abs=4)
    assert ink(theirs) == pytest.approx(ink(ours), rel=0.03)


@pytest.mark.slow
def test_titles_are_in_cinzels_true_bold(tmp_path):
    from fontTools.varLib.instancer import instantiateVariableFont

    def static_bold(file):
        instantiateVariableFont(TTFont(display_file()), {"wght": 700}).save(file)

    (true,), (title,) = (
        pictures(tmp_path / "a", ["HOH"], static_bold),
        pictures(tmp_path / "b", ["HOH"], font="display"),
    )
    assert title.size == pytest.approx(true.size, abs=1)
    assert ink(title) == pytest.approx(ink(true), rel=0.02)


def test_a_font_that_forbids_embedding_is_refused(tmp_path):
    source, font = game(tmp_path, [{"name": "A"}], fonts={"body": {"regular": "own.ttf"}}), TTFont(body_file())
    font["OS/2"].fsType = 2
    font.save(source / "own.ttf")
    assert "not for embedding" in refusal(source)


def test_every_pdf_has_its_language(tmp_path):
    parts = {"board": {"size": "90 x 90"}, "box": {}, "pieces": [{"name": "Pawn", "size": "20 x 20"}]}
    rules = {"sections": [{"title": "Jeu", "rules": [{"id": "a", "text": "Jouez."}]}]}
    build(game(tmp_path, [{"name": "A"}], rules=rules, languages=["fr"], **parts), "--backs", "separate")
    found = {file.name: re.findall(rb"/Lang \((\w+)\)", file.read_bytes()) for file in tmp_path.glob("out/*/*.pdf")}
    assert len(found) >= 6 and all(codes == [b"fr"] for codes in found.values()), found


@pytest.mark.parametrize("has_rules", [False, True])
@pytest.mark.parametrize(("text", "credits"), [("[gem]", 1), ("[sword]", 1), ("[star] 💡", 0)])
def test_a_kit_credits_the_icons_that_ask_for_it_once(tmp_path, has_rules, text, credits):
    keys = {"rules": {"sections": [{"title": "Play", "rules": [{"id": "a", "text": "Go."}]}]}} if has_rules else {}
    source = game(tmp_path, [{"name": "A"}], [{"text": text, "box": [5, 5, 50, 9]}], **keys)
    pages = [
        page for part in ("cards", "rulebook")[: 1 + has_rules] for page in build(source, "--backs", "none", part=part)
    ]
    assert sum(page.text.count("game-icons.net (CC BY 3.0)") for page in pages) == credits


def test_a_sheet_names_a_game_in_any_script(tmp_path):
    page, _ = build(game(tmp_path, [{"name": "A"}], title="שלום"))
    assert page.find("שלום")[0].box.x < page.find("sheet")[0].box.x


def test_a_mark_that_cannot_enclose_its_letter_is_an_error(tmp_path):
    result = pnp("check", write(tmp_path / "deck.yaml", [{"name": "A", "text": "No B\u20e0"}]))
    assert result.code == 1 and "put a space before it" in result.err


def test_an_embedded_font_is_one_that_another_reader_takes():
    word = shaped(body_face(), "fiancé")
    font = TTFont(io.BytesIO(true_type(word.face, word.clusters)[0]), checkChecksums=2)
    font.setGlyphOrder([cluster.text for cluster in word.clusters])
    assert font["glyf"]["é"].numberOfContours == 3
    assert font["hmtx"]["n"][0] == 2 * TTFont(body_file())["hmtx"]["n"][0]
