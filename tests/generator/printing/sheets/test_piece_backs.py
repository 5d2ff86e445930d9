import csv

import pytest
from PIL import Image, ImageChops, ImageFilter
from pytest import approx

from tests.support.designs import build, game, refusal
from tests.support.pnp import pages, pnp, write

RED, GREEN, BLUE, PINK = "#ff0000", "#00ff00", "#0000ff", "#ff00ff"
BACKS_FILE = "out/game/pieces-backs.pdf"


def two_sided(tmp_path, size="40 x 30"):
    """Each side has a patch at its top left. Other pieces push it off the middle of the sheet."""
    for name, (ground, patch) in {"face": (RED, GREEN), "tail": (BLUE, PINK)}.items():
        elements = [{"rect": [0, 0, "width", "height"], "fill": ground}, {"rect": [2, 2, 5, 5], "fill": patch}]
        write(tmp_path / f"game/layouts/{name}.yaml", {"elements": elements})
    coin = {"name": "Coin", "size": size, "layout": "face", "back": "tail"}
    others = [{"name": "Wide", "size": "150 x 20", "back": "token"}, {"name": "Plain", "size": 20, "copies": 3}]
    return game(tmp_path, pieces=[coin, *others])


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short", "fold"])
def test_a_back_lands_behind_its_front_and_the_same_way_up(tmp_path, backs, paper):
    pages = build(two_sided(tmp_path), "--backs", backs, "--paper", paper, "--bleed", 0, part="pieces")
    front, back = pages[0], pages[backs != "fold"]

    def seen_through(box):
        if backs == "duplex":
            return box._replace(x=front.width - box.x - box.width)
        return box._replace(y=front.height - box.y - box.height)

    def centre(box):
        return box.x + box.width / 2, box.y + box.height / 2

    assert centre(seen_through(back.patch(BLUE))) == approx(centre(front.patch(RED)), abs=0.25)
    assert back.patch(BLUE)[2:] == approx((40, 30), abs=0.25)
    corner = front.patch(GREEN)
    assert seen_through(back.patch(PINK)) == approx(corner._replace(x=corner.x + 31), abs=0.25)
    assert sum(page.text.count("Plain") for page in pages) == 3


def test_a_turned_piece_keeps_its_back_the_same_way_up(tmp_path):
    front, back, *_ = build(two_sided(tmp_path, "230 x 30"), part="pieces")
    corner, behind = front.patch(GREEN), back.patch(PINK)
    assert (front.width - behind.x - behind.width, behind.y) == approx((corner.x, corner.y + 221), abs=0.25)


def test_backs_follow_the_printers_offset_and_can_be_left_out(tmp_path):
    source = two_sided(tmp_path)
    plain = build(source, part="pieces")[1].patch(BLUE)
    moved = build(source, "--back-offset", "2,1", part="pieces")[1].patch(BLUE)
    assert (moved.x - plain.x, moved.y - plain.y) == approx((2, -1), abs=0.15)
    (page,) = build(source, "--backs", "none", part="pieces")
    assert page.patch(BLUE) is None


def test_a_picture_on_the_back_is_printed_exported_and_watched_for_changes(tmp_path):
    source = game(tmp_path, pieces=[{"name": "Coin", "size": 20, "cut": "circle", "back": "tail.png"}], rulebook={})
    Image.new("RGB", (300, 300), BLUE).save(source / "tail.png")
    assert build(source, part="pieces")[1].patch(BLUE)[2:] == approx((26, 26), abs=0.25)
    assert "Print pieces.pdf two-sided" in build(source, part="rulebook")[0].text
    assert pnp("export", "png", source, "--with-backs", "--out", tmp_path / "png").code == 0
    (table,) = (tmp_path / "png").rglob("copies.csv")
    (row,) = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
    assert Image.open(table.parent / row["back"]).getpixel((100, 100)) == approx((0, 0, 255), abs=3)
    Image.new("RGB", (300, 300), RED).save(source / "tail.png")
    assert "--only pieces" in pnp("build", source, "--out", tmp_path / "out", "--changed").out


@pytest.mark.parametrize(("back", "message"), [("gone.png", "'gone.png' is missing"), ("tokn", "mean 'token'?")])
def test_a_back_that_is_not_there_is_an_error_at_its_line(tmp_path, back, message):
    error = refusal(game(tmp_path, pieces=[{"name": "Coin", "size": 20, "back": back}]))
    assert "game.yaml:4: " in error and message in error


def test_a_back_that_the_fronts_layout_prints_is_still_that_layouts_field(tmp_path):
    piece = {"name": "Standee", "size": 40, "layout": "own", "back": 4}
    source = game(tmp_path, elements=[{"text": "<{{ piece.back + 1 }}>", "box": [5, 5, 30, 9]}], pieces=[piece])
    (page,) = build(source, part="pieces")
    assert "<5>" in page.text


def test_a_piece_too_large_to_fold_says_what_paper_it_needs(tmp_path):
    assert "and its back do not fit on A4. It needs --paper legal" in refusal(
        two_sided(tmp_path, 150), "--backs", "fold"
    )


def test_the_booklet_can_show_a_piece_face_down(tmp_path):
    source = two_sided(tmp_path)
    book = "rulebook: {chapters: [{title: Flip, blocks: [{pictures: [{show: [{back: Coin}]}]}]}]}"
    write(source / "game.yaml", (source / "game.yaml").read_text() + book)
    assert build(source, part="rulebook")[0].patch(PINK)


@pytest.mark.slow
@pytest.mark.parametrize("cut", ["box", "circle", "hexagon", "pointed-hexagon", "drawn"])
@pytest.mark.parametrize("backs", ["duplex", "duplex-short", "separate", "fold"])
def test_every_shape_has_its_own_back_behind_all_of_it_in_every_mode(tmp_path, cut, backs):
    write(tmp_path / "game/layouts/marked.yaml", marked("piece.colour", GREEN))
    write(tmp_path / "game/layouts/under.yaml", marked(f"'{BLUE}'", PINK))
    others = {"name": "Other", "size": 30, "cut": cut, "back": "token", "colour": "grey"}
    tile = others | {"name": "Tile", "layout": "marked", "back": "under", "colour": RED}
    source = game(tmp_path, pieces=[others | {"copies": 4}, tile, others | {"copies": 6}])
    front, *rest = build(source, "--backs", backs, "--paper", "a5", part="pieces")
    back = front if backs == "fold" else rest[0] if backs != "separate" else pages(tmp_path / BACKS_FILE)[0]
    flip = Image.Transpose.FLIP_LEFT_RIGHT if backs in ("duplex", "separate") else Image.Transpose.FLIP_TOP_BOTTOM
    face, through = front.image(), back.image().transpose(flip)

    def where(image, colour):
        distance = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
        return distance.point(lambda value: 255 * (value < 4))

    assert where(through, PINK).getbbox() == approx(where(face, GREEN).getbbox(), abs=1)
    assert where(face, RED).histogram()[255] > 16 * 500
    is_its_back = ImageChops.lighter(where(through, BLUE), where(through, PINK)).filter(ImageFilter.MaxFilter(3))
    assert ImageChops.subtract(where(face, RED), is_its_back).getbbox() is None
    others_on_the_front = where(face, "grey").filter(ImageFilter.MinFilter(3))
    assert ImageChops.darker(others_on_the_front, where(through, BLUE)).getbbox() is None


def marked(ground, mark):
    """With a mark above its middle, which shows which way up it is."""
    patch = {"rect": ["width / 2 - 2", 5, 4, 4], "fill": mark}
    return {"elements": [{"rect": [0, 0, "width", "height"], "fill": f"{{{{ {ground} }}}}"}, patch]}


@pytest.mark.parametrize(
    ("options", "front", "back"), [([], 20, 26), (["--bleed", 0], 20, 20), (["--bleed", 2], 24, 24)]
)
def test_a_round_token_bleeds_as_a_ring(tmp_path, options, front, back):
    coin = {"name": "Coin", "size": 20, "cut": "circle", "colour": RED, "back_colour": BLUE}
    face, tail = build(game(tmp_path, pieces=[coin]), *options, part="pieces")
    assert face.patch(RED)[2:] == approx((front, front), abs=0.6)
    assert (blue := tail.patch(BLUE))[2:] == approx((back, back), abs=0.3)
    assert tail.colour_at(blue.x + 1, blue.y + 1) == (255, 255, 255)


def test_back_text_gives_a_token_a_second_side_without_a_layout(tmp_path):
    coin = {"name": "Coin", "size": 30, "text": "Heads", "colour": RED, "back_text": "Tails"}
    front, back = build(game(tmp_path, pieces=[coin]), part="pieces")
    assert ("Heads" in front.text, "Tails" in front.text, "Heads" in back.text, "Tails" in back.text) == (1, 0, 0, 1)
    assert back.patch(RED)
