import pytest

from tests.support.workshop import bounds_of, read_picture

CARDS = [{"name": "Guard"}]
GROUND = {"rect": [0, 0, "width", "height"], "fill": "red"}
INCH = {"rect": ["width / 2 - 12.7", "height / 2 - 3", 25.4, 6], "fill": "lime"}
RULES = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Draw one card."}]}]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "product", "pixels", "is_turned"),
    [
        ("190 x 254", "Large Square Board", (3075, 3075), False),
        ("240 x 100", "Skinny Board", (1275, 3075), True),
        ("150 x 100", "Postcard Mat", (1875, 1275), False),
    ],
)
def test_a_board_keeps_its_size_on_the_smallest_product_that_holds_it(export, size, product, pixels, is_turned):
    boards = [{"name": "Mat", "size": size, "copies": 2, "layout": "flat"}]
    assert f"Order 2 x {product}" in export("tgc", CARDS, boards=boards, layouts={"flat": [GROUND, INCH]}).out
    picture = read_picture(export.folder / "boards/mat.png")
    assert (picture.size, bounds_of(picture, "white")) == (pixels, None)
    left, top, right, bottom = bounds_of(picture, "lime")
    assert (bottom - top if is_turned else right - left) == pytest.approx(300, abs=2)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "cut", "product", "pixels"),
    [
        (15, "box", "Medium Square Chit", (300, 300)),
        (25, "circle", "Large Circle Chit", (375, 375)),
        (44, "hexagon", "Small Hex Tile", (675, 600)),
        (44, "pointed-hexagon", "Small Hex Tile", (675, 600)),
        ("standard", "box", "Euro Poker Deck card", (825, 1125)),
    ],
)
def test_a_piece_goes_on_the_nearest_product_of_its_shape(export, size, cut, product, pixels):
    piece = {"name": "Coin", "size": size, "cut": cut, "copies": 5, "colour": "red", "back_colour": "blue"}
    assert f"Order 5 x {product}" in export("tgc", CARDS, pieces=[piece]).out
    assert ["5", "pieces/coin.png", "pieces/backs/coin.png"] in export.copies()
    for name, colour in (("coin", "red"), ("backs/coin", "blue")):
        picture = read_picture(export.folder / f"pieces/{name}.png")
        assert (picture.size, bounds_of(picture, colour)) == (pixels, (0, 0, *pixels))


def test_the_box_is_the_smallest_that_holds_the_cards_and_each_panel_is_in_its_place(export):
    colours = "{{ {'front': 'red', 'back': 'lime', 'side': 'blue', 'end': 'yellow'}[panel] }}"
    game = {"box": {"sleeved": True}, "layouts": {"box": [{**GROUND, "fill": colours}]}}
    assert "Poker Tuck Box (54 cards)" in export("tgc", [{"name": "Guard", "copies": 54}], **game).out
    picture = read_picture(export.folder / "box.png")
    assert picture.size == (2325, 1950)
    across = [picture.getpixel((x, 900)) for x in (5, 276, 282, 1034, 1040, 1277, 1283, 2100)]
    assert across == [(0, 0, 255)] * 2 + [(0, 255, 0)] * 2 + [(0, 0, 255)] * 2 + [(255, 0, 0)] * 2
    down = [picture.getpixel((600, y)) for y in (40, 426, 432, 1484, 1490, 1870)]
    assert down == [(255, 255, 0)] * 2 + [(0, 255, 0)] * 2 + [(255, 255, 0)] * 2


@pytest.mark.slow
def test_the_booklet_is_made_up_to_four_pages(export):
    assert "Jumbo Booklet of 4 pages" in export("tgc", CARDS, rules=RULES).out
    pages = [read_picture(export.folder / f"booklet/page-0{number}.png") for number in (1, 2, 3, 4)]
    assert {page.size for page in pages} == {(2475, 3075)}
    assert [len(page.getcolors(10**6)) > 1 for page in pages] == [True, False, False, False]


def test_what_has_no_product_is_named(export):
    pieces = [
        {"name": "Die", "size": "62 x 86", "layout": "dice/d6", "cut": "drawn"},
        {"name": "Rod", "size": "8 x 90"},
    ]
    report = export("tgc", [{"name": "Guard", "copies": 200}], pieces=pieces, board={"size": 700}, box={}).out
    lacking = "'Board' (700 x 700 mm), 'Die' (62 x 86 mm), 'Rod' (8 x 90 mm) and the box (64.5 x 89.5 x 65.5 mm)"
    assert f"has no product that fits {lacking}" in report
    assert len(export.copies()) == 1


def test_a_selection_orders_only_what_was_chosen_and_keeps_the_rest(export):
    game = {"pieces": [{"name": "Coin", "size": 19}, {"name": "Gem", "size": 19}]}
    export("tgc", CARDS, **game)
    report = export("tgc", CARDS, "--only", "Gem", **game).out
    assert "'Gem'" in report and "'Coin'" not in report
    assert {row[1] for row in export.copies()} == {"pieces/coin.png", "pieces/gem.png", "fronts/guard.png"}


def test_a_board_that_would_cover_under_half_of_any_product_has_none(export):
    report = export("tgc", CARDS, boards=[{"name": "Track", "size": "600 x 60"}]).out
    assert "no product that fits 'Track' (600 x 60 mm)" in report
    assert not (export.folder / "boards").exists()
