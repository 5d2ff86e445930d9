"""Bleed, gaps, margins, papers and hand-fed backs, as measured on rendered pages."""

import pytest
from PIL import Image
from pytest import approx

from tests.support.designs import SOLID, build, game, refusal
from tests.support.pnp import pages, pnp, write

RED, GREEN, BLUE, PINK, ORANGE = "#ff0000", "#00ff00", "#0000ff", "#ff00ff", "#ff8000"


def deck(tmp_path, others=17, **keys):
    """The first card is red with a blue back. The others are green with pink ones."""
    write(tmp_path / "game/layouts/behind.yaml", {"elements": [SOLID[0] | {"fill": "{{ card.behind }}"}]})
    cards = [
        {"name": "A", "colour": RED, "back": "behind", "behind": BLUE},
        {"name": "B", "colour": GREEN, "back": "behind", "behind": PINK, "copies": others},
    ]
    return game(tmp_path, cards, SOLID, **keys)


def blank_edge(page):
    ink = page.inked()
    return min(ink.x, ink.y, page.width - ink.x - ink.width, page.height - ink.y - ink.height)


def test_by_default_backs_run_3_mm_past_the_outer_cuts_and_never_onto_a_neighbour(tmp_path):
    front, back, _, full = build(deck(tmp_path))
    assert front.patch(RED) == approx((10.5, 16.5, 63, 88), abs=0.25)
    assert back.patch(BLUE) == approx((136.5, 13.5, 66, 91), abs=0.25)
    assert full.patch(PINK) == approx((7.5, 13.5, 195, 270), abs=0.25)


def test_a_part_filled_sheet_has_no_white_beside_any_back(tmp_path):
    _, back = build(deck(tmp_path, others=3))
    image = back.image()
    for left, top in (136.5, 16.5), (73.5, 16.5), (10.5, 16.5), (136.5, 104.5):
        round_it = image.crop([round(4 * mm) for mm in (left - 2.5, top - 2.5, left + 65.5, top + 90.5)])
        assert round_it.getchannel("G").getextrema()[1] < 128
    assert back.colour_at(100, 109) == (255, 255, 255)


def test_bleed_0_keeps_backs_to_their_cuts_and_letter_stops_them_at_the_margin(tmp_path):
    assert build(deck(tmp_path), "--bleed", 0)[3].patch(PINK) == approx((10.5, 16.5, 189, 264), abs=0.25)
    assert build(deck(tmp_path), "--paper", "letter")[3].patch(PINK) == approx((10.45, 5, 195, 269.4), abs=0.25)


@pytest.mark.parametrize(("paper", "on_a_sheet"), [("a4", 8), ("letter", 6)])
def test_bleed_goes_round_every_front_and_back(tmp_path, paper, on_a_sheet):
    front, back = build(deck(tmp_path, on_a_sheet - 1), "--bleed", "3mm", "--paper", paper)
    red, blue = front.patch(RED), back.patch(BLUE)
    assert red[2:] == approx((94, 69), abs=0.25)
    assert blue == approx(red._replace(x=front.width - red.x - red.width), abs=0.25)
    assert len(build(deck(tmp_path, on_a_sheet), "--bleed", 3, "--paper", paper)) == 4


def test_with_bleed_the_marks_show_the_cuts_and_none_is_on_a_card(tmp_path):
    page = build(deck(tmp_path), "--bleed", 2)[0]
    red, image = page.patch(RED), page.image(10)
    card = [round(10 * mm) for mm in (red.x + 1.5, red.y + 1.5, red.x + red.width - 1.5, red.y + red.height - 1.5)]
    assert image.crop(card).getcolors() == [((card[2] - card[0]) * (card[3] - card[1]), (255, 0, 0))]
    above = [x / 10 for x in range(card[0] - 15, card[2] + 10) if image.getpixel((x, card[1] - 25))[0] < 128]
    assert (above[0], above[-1]) == approx((red.x + 2, red.x + red.width - 2), abs=0.3)


@pytest.mark.parametrize(("options", "white"), [(["--gap", 4], 4), (["--gap", "1,5", "--bleed", 1], 1.5)])
def test_a_gap_is_white_between_the_fronts(tmp_path, options, white):
    page = build(deck(tmp_path, others=1), *options)[0]
    red, green = page.patch(RED), page.patch(GREEN)
    assert green.x - red.x - red.width == approx(white, abs=0.3)
    assert page.colour_at(green.x - white / 2, red.y + 30) == (255, 255, 255)


@pytest.mark.parametrize("gap", [2, 4])
def test_backs_share_a_gap_that_is_narrower_than_their_two_bleeds(tmp_path, gap):
    front, back = build(deck(tmp_path, others=1), "--gap", gap, "--margin", 0)
    red, blue, pink = front.patch(RED), back.patch(BLUE), back.patch(PINK)
    middle = front.width - red.x - red.width - gap / 2
    assert blue == approx((middle, red.y - 3, red.width + gap / 2 + 3, red.height + 6), abs=0.35)
    assert pink.x + pink.width == approx(middle, abs=0.35)


def test_a_slanted_banner_is_mirrored_into_the_bleed_without_its_words(tmp_path):
    banner = [{"rect": [0, 20, 40, 12], "fill": GREEN}, {"text": "Hmm", "box": [2, 20, 30, 12], "colour": BLUE}]
    source = game(tmp_path, [{"name": "A"}], [{"group": banner, "rotate": 2}])
    for bleed in ("0", "3"):
        assert pnp("build", source, "--backs", "none", "--bleed", bleed, "--out", tmp_path / bleed).code == 0
    [plain], [bled] = (pages(tmp_path / bleed / "game/cards.pdf") for bleed in ("0", "3"))
    assert max(bled.patch(GREEN)[2:]) > max(plain.patch(GREEN)[2:]) + 2
    assert bled.text.count("Hmm") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "margin"),
    [
        (["--paper", "a5"], 5),
        (["--paper", "letter", "--backs", "fold", "--bleed", 4], 5),
        (["--margin", 18, "--backs", "separate", "--bleed", 2], 18),
        (["--margin", 12, "--backs", "duplex-short"], 12),
        (["--paper", "130x200", "--backs", "separate"], 5),
    ],
)
def test_nothing_prints_in_the_margin(tmp_path, options, margin):
    tiles = [{"name": "A", "size": 30, "cut": "hexagon", "back": "token", "copies": 30}]
    source = deck(tmp_path, 8, pieces=tiles, boards=[{"size": "200 x 150"}], box={"inside": [40, 60, 10]}, rulebook={})
    build(source, *options)
    for file in (tmp_path / "out/game").glob("*.pdf"):
        assert min(map(blank_edge, pages(file)[:2])) >= (5 if file.stem == "rulebook" else margin) - 0.25, file.name


@pytest.mark.parametrize("options", [["--margin", 10], ["--margin", 0, "--bleed", 3]])
def test_cards_use_all_the_room_inside_a_margin(tmp_path, options):
    assert len(build(deck(tmp_path, others=8), "--backs", "none", *options)) == 1


@pytest.mark.parametrize(
    ("paper", "size", "sheets"),
    [
        ("A5", (148, 210), 5),
        ("tabloid", (279.4, 431.8), 1),
        ("216x330", (216, 330), 2),
        ("13 x 8.5in", (215.9, 330.2), 2),
    ],
)
def test_more_papers(tmp_path, paper, size, sheets):
    printed = build(deck(tmp_path), "--paper", paper, "--backs", "none")
    assert (printed[0].width, printed[0].height, len(printed)) == approx((*size, sheets), abs=0.01)
    assert sorted(printed[0].patch(RED)[2:]) == approx((63, 88), abs=0.25)
    assert "no card has changed" in pnp("build", tmp_path / "game", "--out", tmp_path / "out", "--changed").out


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--paper", "tabliod", "Did you mean 'tabloid'?"),
        ("--paper", "poker", "takes a name or a size"),
        ("--paper", "8.5x11", "two sides of 100 to 2,000 mm"),
        ("--bleed", "-1", "takes 0 to 10 mm"),
        ("--gap", "nan", "takes 0 to 50 mm"),
        ("--margin", "3in", "takes 0 to 50 mm"),
    ],
)
def test_a_bad_value_is_refused(tmp_path, option, value, message):
    assert message in refusal(deck(tmp_path), option, value)


def test_what_no_longer_fits_names_the_option_to_change(tmp_path):
    error = refusal(deck(tmp_path, board={"size": 300}), "--paper", "a5", "--margin", 50, "--bleed", 2)
    assert error.count("It needs --paper a4, or a smaller --margin or --bleed.") == 2


def test_separate_backs_match_two_sided_ones_and_say_how_to_feed_them(tmp_path):
    source = deck(tmp_path, 9)
    together = build(source)
    fronts, backs = build(source, "--backs", "separate"), pages(tmp_path / "out/game/backs.pdf")
    assert [page.patch(GREEN) for page in fronts] == [page.patch(GREEN) for page in together[::2]]
    assert [page.patch(PINK) for page in backs] == [page.patch(PINK) for page in together[1::2]]
    assert "feed these sheets again" in fronts[0].text
    assert "sheet 2 of 2 (backs)" in backs[1].text and "turned over from side to side" in backs[1].text


def test_a_file_of_backs_never_outlives_its_fronts(tmp_path):
    def files(*options):
        assert pnp("build", source, "--out", tmp_path / "out", *options).code == 0
        return {file.stem for file in (tmp_path / "out/game").glob("*.pdf")}

    source = deck(tmp_path, 1)
    assert files("--backs", "separate") == {"cards", "backs"}
    assert files("--backs", "separate", "--only", "A") == {"cards", "backs", "cards-whole", "backs-whole"}
    assert files("--backs", "separate", "--only", "cards") == {"cards", "backs"}
    assert files("--only", "A") == {"cards", "cards-whole", "backs-whole"}
    deck(tmp_path, 2)
    assert files("--backs", "separate", "--changed") >= {"changed", "changed-backs"}
    assert files() == {"cards"}


def test_bleed_is_no_change_but_changed_cards_get_it(tmp_path):
    build(deck(tmp_path, 1))
    (page, _) = build(deck(tmp_path, 2), "--changed", "--bleed", 3, "--gap", 1, part="changed")
    assert page.patch(RED) is None
    assert sorted(page.patch(GREEN)[2:]) == approx((69, 94), abs=0.25)


@pytest.mark.parametrize(
    "element",
    [
        {"path": "M 0 30 L 20 40 L 0 50 Z"},
        {"path": "M -1 30 L 20 40 L -1 50 Z"},
        {"ellipse": [-1, 20, 8, 40]},
        {"rect": [0, 0, 9, 12], "at": [-1, 34], "rotate": 2},
        {"rect": [0, 0, 30, 80], "clip": [0, 30, 9, 20]},
        {"rect": [0, 0, 30, 80], "clip": "M 0 30 L 20 40 L 0 50 Z"},
    ],
)
def test_any_shape_at_an_edge_bleeds_and_nothing_inside_the_cut_moves(tmp_path, element):
    source = game(tmp_path, [{"name": "A", "colour": RED}], [*SOLID, element | {"fill": BLUE}])
    (plain,), (bled,) = (build(source, "--backs", "none", "--paper", "100x130", "--bleed", mm) for mm in (0, 3))
    assert bled.patch(RED) == approx((15.5, 18, 69, 94), abs=0.25)
    assert bled.colour_at(16, 61) == (0, 0, 255)
    assert bled.colour_at(16, 25) == bled.colour_at(83, 61) == (255, 0, 0)
    inside = 190, 215, 810, 1085
    assert plain.image(10).crop(inside).tobytes() == bled.image(10).crop(inside).tobytes()


def test_a_shape_in_a_corner_fills_the_corner_of_the_bleed(tmp_path):
    source = game(tmp_path, [{"name": "A"}], [{"path": "M 63 88 h -20 l 20 -20 Z", "fill": BLUE}])
    (page,) = build(source, "--backs", "none", "--paper", "100x130", "--bleed", 3)
    assert page.colour_at(84, 111.5) == (0, 0, 255)


def with_its_own_bleed(file, pixels, dpi=300):
    """Orange bleed round a red card of 63 x 88 mm, with a blue square of 20 mm in the middle."""
    picture = Image.new("RGB", pixels, ORANGE)
    for colour, sides in (RED, (63, 88)), (BLUE, (20, 20)):
        size = [round(side * dpi / 25.4) for side in sides]
        picture.paste(Image.new("RGB", size, colour), ((pixels[0] - size[0]) // 2, (pixels[1] - size[1]) // 2))
    file.parent.mkdir(exist_ok=True)
    picture.save(file)


def filled_by_art(tmp_path):
    cards = [{"name": "A", "art": "art.png", "back": "art.png"}]
    return game(tmp_path, cards, [{"picture": "{{ card.art }}", "box": [0, 0, "width", "height"]}])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pixels", "dpi"), [((822, 1122), 300), ((825, 1125), 300), ((815, 1110), 300), ((1644, 2244), 600)]
)
def test_art_that_has_bleed_is_trimmed_and_its_own_bleed_is_what_prints(tmp_path, pixels, dpi):
    with_its_own_bleed(tmp_path / "game/art.png", pixels, dpi)
    front, back = build(filled_by_art(tmp_path))
    assert (*front.patch(BLUE)[2:], *back.patch(BLUE)[2:]) == approx([20] * 4, abs=0.35)
    assert front.patch(RED)[2:] == approx((63, 88), abs=0.4)
    assert back.patch(ORANGE)[2:] == approx((69, 94), abs=0.3)


def test_art_without_bleed_still_fills_the_card(tmp_path):
    with_its_own_bleed(tmp_path / "game/art.png", (1000, 1400))
    assert build(filled_by_art(tmp_path))[0].patch(BLUE).width == approx(20 * 744 / 1000, abs=0.35)


def test_a_shop_gets_art_that_has_its_bleed_as_it_is(tmp_path):
    with_its_own_bleed(tmp_path / "game/art.png", (822, 1122))
    assert pnp("export", "mpc", filled_by_art(tmp_path), "--out", tmp_path / "out").code == 0
    pictures = list((tmp_path / "out/game/mpc").glob("*/*.png"))
    assert len(pictures) == 2
    for file in pictures:
        red = Image.open(file).getchannel("G").point(lambda value: 255 * (value < 64))
        assert red.getbbox() == approx((36, 35, 780, 1075), abs=2)


def test_a_missing_picture_is_a_placeholder_only_when_asked(tmp_path):
    source = game(tmp_path, [{"name": "A", "art": "art/dragon.png", "back": "back.png"}], rulebook={})
    assert "'art/dragon.png' is missing" in refusal(source)
    result = pnp("build", source, "--out", tmp_path / "out", "--placeholders")
    assert (result.code, result.err.count("a placeholder stands in")) == (0, 2)
    front, back = pages(tmp_path / "out/game/cards.pdf")
    assert "dragon.png" in front.text and "back.png" in back.text
    assert pnp("check", source, "--placeholders").code == 0
    assert pnp("export", "png", source, "--out", tmp_path / "out", "--placeholders").code == 0
    Image.new("RGB", (700, 980), BLUE).save(source / "back.png")
    assert "1 x A" in pnp("build", source, "--out", tmp_path / "out", "--placeholders", "--changed").out


def test_a_placeholder_does_not_hide_a_damaged_picture(tmp_path):
    write(tmp_path / "game/art.png", "not a picture")
    assert "is damaged" in refusal(filled_by_art(tmp_path), "--placeholders")


def test_a_finished_face_that_was_turned_keeps_its_own_bleed(tmp_path):
    with_its_own_bleed(file := tmp_path / "game/art.png", (822, 1122))
    Image.open(file).rotate(90, expand=True).save(file)
    for page in build(game(tmp_path, [{"front": "art.png", "back": "art.png"}]), "--bleed", 3):
        assert sorted(page.patch(RED)[2:]) == approx((63, 88), abs=0.4)
        assert sorted(page.patch(ORANGE)[2:]) == approx((69, 94), abs=0.3)
