import re

import pytest
from PIL import Image
from pytest import approx

from tests.support.designs import SOLID, build, game, refusal
from tests.support.pnp import pnp, write

FRONTS = ["#ff0000", "#00c000", "#0000ff", "#ff00ff"]
BACKS = ["#ff8000", "#00c0c0", "#8000ff", "#c0c000"]
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420)}
TOP_MARK = "#004080"


def four_cards(folder, filler=9):
    """Each has its own front and back colour, and both sides have a band along the top."""
    cards = [{"name": "Filler", "copies": filler, "colour": "#dddddd"}]
    for index, (front, back) in enumerate(zip(FRONTS, BACKS, strict=True)):
        cards.append({"name": f"Card {index}", "colour": front, "back": f"back{index}.png"})
        picture = Image.new("RGB", (630, 880), back)
        if index == 0:
            picture.paste(TOP_MARK, (250, 20, 380, 120))
        (folder / "game").mkdir(exist_ok=True)
        picture.save(folder / "game" / f"back{index}.png")
    band = {"if": "card.name == 'Card 0'", "rect": [25, 2, 13, 10], "fill": "#408000"}
    return game(folder, cards, [*SOLID, band])


def centre(box):
    return box.x + box.width / 2, box.y + box.height / 2


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_cards_of_exact_size_fill_a_sheet(tmp_path, paper):
    cards = [{"name": "A", "colour": "#ff0000"}, {"name": "B", "colour": "#0000ff", "copies": 17}]
    first, second = build(game(tmp_path, cards, SOLID), "--paper", paper, "--backs", "none")
    assert (first.width, first.height) == approx(PAPERS[paper], abs=0.01)
    assert first.patch("#ff0000")[2:] == approx((63, 88), abs=0.25)
    assert second.patch("#0000ff")[2:] == approx((189, 264), abs=0.25)
    assert centre(second.patch("#0000ff")) == approx((second.width / 2, second.height / 2), abs=0.15)


@pytest.mark.parametrize(
    ("size", "expected"),
    [("poker", (63.5, 88.9)), ("2.5 x 3.5 in", (63.5, 88.9)), ("50x60", (50, 60)), ([70, 70], (70, 70))],
)
def test_other_sizes_by_name_or_measure(tmp_path, size, expected):
    (page,) = build(game(tmp_path, [{"name": "A", "colour": "red"}], SOLID, card_size=size), "--backs", "none")
    assert sorted(page.patch("#ff0000")[2:]) == approx(expected, abs=0.25)


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("backs", ["duplex", "duplex-short"])
def test_each_back_lands_behind_its_front_the_same_way_up(tmp_path, paper, backs):
    *_, front, back = build(four_cards(tmp_path, filler=10), "--paper", paper, "--backs", backs, "--bleed", 0)

    def seen_from_behind(point):
        return (front.width - point[0], point[1]) if backs == "duplex" else (point[0], front.height - point[1])

    for front_colour, back_colour in [*zip(FRONTS, BACKS, strict=True), ("#408000", TOP_MARK)]:
        expected = seen_from_behind(centre(front.patch(front_colour)))
        assert centre(back.patch(back_colour)) == approx(expected, abs=0.25)
    assert f"flip on the {'long' if backs == 'duplex' else 'short'} edge" in front.text


def test_back_offset_moves_only_the_backs(tmp_path):
    source = four_cards(tmp_path)
    *_, front, back = build(source, "--bleed", 0)
    *_, moved_front, moved_back = build(source, "--back-offset", "3,-1.5", "--bleed", 0)
    assert moved_front.image().tobytes() == front.image().tobytes()
    x, y = centre(back.patch(BACKS[3]))
    assert centre(moved_back.patch(BACKS[3])) == approx((x + 3, y + 1.5), abs=0.11)


@pytest.mark.parametrize("offset", ["3", "a,b", "nan,0", "500,0"])
def test_a_bad_offset_is_refused(tmp_path, offset):
    result = pnp("build", "tower", "--out", tmp_path, "--back-offset", offset)
    assert result.code == 1
    assert "--back-offset takes two distances" in result.err


@pytest.mark.slow
def test_folded_fronts_and_backs_mirror_about_a_marked_fold(tmp_path):
    page = next(page for page in build(four_cards(tmp_path), "--backs", "fold", "--bleed", 0) if page.patch(FRONTS[0]))
    fold = page.width / 2
    for front_colour, back_colour in [(FRONTS[0], BACKS[0]), (FRONTS[1], BACKS[1]), ("#408000", TOP_MARK)]:
        (x, y), (back_x, back_y) = centre(page.patch(front_colour)), centre(page.patch(back_colour))
        assert (fold - x, y) == approx((back_x - fold, back_y), abs=0.25)
    assert sum(min(page.colour_at(fold, y)) < 220 for y in range(40, 100)) > 20
    assert "Fold on the dashes" in page.text


def test_no_backs_means_no_blank_pages(tmp_path):
    sheets = build(four_cards(tmp_path), "--backs", "none")
    assert len(sheets) == 2
    assert all(page.ink() > 0.05 for page in sheets)


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", ["standard", "poker"])
@pytest.mark.parametrize("colour", ["black", "white"])
def test_every_cut_is_marked_inside_the_printable_area(tmp_path, paper, size, colour):
    source = game(tmp_path, [{"name": "A", "copies": 9, "colour": colour}], SOLID, card_size=size)
    (page,) = build(source, "--paper", paper, "--backs", "none")
    width, height = (63, 88) if size == "standard" else (63.5, 88.9)
    left, top = (page.width - 3 * width) / 2, (page.height - 3 * height) / 2
    image = page.image(10).convert("L")

    def is_marked(x, y):
        return (
            image.crop((round(x * 10) - 2, round(y * 10) - 2, round(x * 10) + 2, round(y * 10) + 2)).getextrema()[0]
            < 128
        )

    for cut in range(4):
        assert is_marked(left + cut * width, top - 0.7) and is_marked(left + cut * width, page.height - top + 0.7)
        assert is_marked(left - 0.7, top + cut * height) and is_marked(page.width - left + 0.7, top + cut * height)
    assert not is_marked(left + width / 2, top - 0.7)
    inked = page.inked()
    assert min(inked.x, inked.y, page.width - inked.x - inked.width, page.height - inked.y - inked.height) >= 4.9


def test_the_ruler_is_as_long_as_it_says(tmp_path):
    (page,) = build(game(tmp_path, [{"name": "A", "colour": "red"}], SOLID), "--backs", "none")
    label = page.find("50 mm")[0].box
    strip = (
        page.image(20)
        .convert("L")
        .crop((round((label.x - 56) * 20), round(289.5 * 20), round((label.x - 0.3) * 20), 292 * 20))
    )
    left, _, right, _ = strip.point(lambda value: 255 * (value < 128)).getbbox()
    assert (right - left) / 20 == approx(50, abs=0.25)
    assert "100%" in page.text


def test_each_deck_counts_its_own_cards(tmp_path):
    write(
        tmp_path / "game/layouts/count.yaml",
        {"elements": [{"text": "{{ deck.number }} of {{ deck.total }}!", "box": [5, 5, 50, 9]}]},
    )
    decks = [
        {"name": "small", "layout": "count", "cards": [{"name": "A", "copies": 2}, {"name": "B"}]},
        {"name": "large", "layout": "count", "cards": [{"name": "C", "copies": 5}]},
    ]
    (page,) = build(game(tmp_path, decks=decks), "--backs", "none")
    assert re.findall(r"(\d) of (\d)!", page.text) == [
        (str(n), str(total)) for total in (3, 5) for n in range(1, total + 1)
    ]


def test_a_card_too_large_for_the_paper_names_the_paper_that_it_needs(tmp_path):
    assert "--paper a3" in refusal(game(tmp_path, [{"name": "A"}], card_size="250 x 300"))
