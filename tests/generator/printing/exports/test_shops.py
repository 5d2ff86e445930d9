from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.support.pnp import write
from tests.support.workshop import bounds_of, flat_picture, read_picture

SHOPS = pytest.mark.parametrize(("shop", "size", "unsafe"), [("mpc", (822, 1122), 72), ("tgc", (825, 1125), 75)])
GROUND = {"rect": [0, 0, "width", "height"], "fill": "red"}
SAFE_AREA = {"rect": [3, 3, "width - 6", "height - 6"], "fill": "blue"}
DISC = {"ellipse": ["width / 2 - 12.7", "height / 2 - 12.7", 25.4, 25.4], "fill": "lime"}


def front_of(export, shop, elements, *options, **game):
    result = export(shop, [{"name": "Guard"}], *options, layouts={"card": elements}, **game)
    return read_picture(export.folder / "fronts/guard.png"), result.out


def is_inside(bounds, size, inset):
    left, top, right, bottom = bounds
    return min(left, top, size[0] - right, size[1] - bottom) >= inset


@pytest.mark.slow
@SHOPS
@pytest.mark.parametrize("card_size", ["standard", "poker", "88 x 63", "mini", "square", "tarot"])
def test_fit_gives_poker_size_full_bleed_no_distortion_and_nothing_unsafe(export, shop, size, unsafe, card_size):
    front, _ = front_of(export, shop, [GROUND, SAFE_AREA, DISC], "--fit", card_size=card_size)
    assert (front.size, front.mode) == (size, "RGB")
    assert bounds_of(front, "white") is None
    assert bounds_of(front, "red") == (0, 0, *size)
    assert is_inside(bounds_of(front, "blue"), size, unsafe)
    left, top, right, bottom = bounds_of(front, "lime")
    assert right - left == pytest.approx(bottom - top, abs=1)
    assert (left + right, top + bottom) == pytest.approx(size, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shop", "card_size", "product", "size"),
    [
        ("mpc", "standard", "standard-size", (816, 1110)),
        ("mpc", "poker", "poker-size", (822, 1122)),
        ("mpc", "bridge", "bridge-size", (747, 1122)),
        ("mpc", "120 x 70", "tarot-size", (897, 1497)),
        ("mpc", "square", "square-size", (897, 897)),
        ("mpc", "1.75 x 2.5 in", "mini-size", (597, 822)),
        ("mpc", "3.5 x 5 in", "jumbo-size", (1122, 1572)),
        ("tgc", "standard", "Euro Poker Deck", (825, 1125)),
        ("tgc", "poker", "Poker Deck", (825, 1125)),
        ("tgc", "bridge", "Bridge Deck", (750, 1125)),
        ("tgc", "tarot", "Tarot Deck", (900, 1500)),
        ("tgc", "square", "Euro Square Deck", (900, 900)),
        ("tgc", "3.5 x 3.5 in", "Square Deck", (1125, 1125)),
        ("tgc", "2.5 x 2.5 in", "Small Square Deck", (825, 825)),
        ("tgc", "mini", "Mini Deck", (600, 825)),
        ("tgc", "3.5 x 5.5 in", "Jumbo Deck", (1125, 1725)),
        ("tgc", "3.5 x 2 in", "Business Deck", (675, 1125)),
        ("tgc", "1.75 x 3.5 in", "Domino Deck", (600, 1125)),
        ("tgc", "1.25 x 1.75 in", "Micro Deck", (450, 600)),
    ],
)
def test_each_size_goes_on_the_shops_own_card(export, shop, card_size, product, size):
    front, report = front_of(export, shop, [GROUND, SAFE_AREA, DISC], card_size=card_size)
    assert f"Order 1 {product} card" in report
    assert (front.size, bounds_of(front, "red"), bounds_of(front, "white")) == (size, (0, 0, *size), None)
    assert is_inside(bounds_of(front, "blue"), size, {"mpc": 72, "tgc": 75}[shop])
    left, top, right, bottom = bounds_of(front, "lime")
    assert (right - left, bottom - top) == pytest.approx((300, 300), abs=7)


@pytest.mark.parametrize(("shop", "unsafe"), [("mpc", 72), ("tgc", 75)])
@pytest.mark.parametrize(("card_size", "product"), [("euro", "bridge"), ("mini-euro", "mini")])
def test_our_own_other_sizes_are_scaled_onto_the_nearest_card(export, shop, unsafe, card_size, product):
    front, report = front_of(export, shop, [GROUND, SAFE_AREA], card_size=card_size)
    assert f"order 1 {product}" in report.lower() and "% of their size" in report
    assert bounds_of(front, "white") is None
    assert is_inside(bounds_of(front, "blue"), front.size, unsafe)


def test_two_sizes_are_two_orders(export):
    decks = [{"name": "main", "cards": "cards.yaml"}, {"name": "big", "size": "tarot", "cards": [{"name": "Boss"}]}]
    report = export("mpc", [{"name": "Guard", "copies": 2}], decks=decks).out
    assert [row[1] for row in export.copies()] == ["fronts/standard/guard.png", "fronts/tarot/boss.png"]
    assert "Order 2 standard-size cards" in report
    assert "Order 1 tarot-size card" in report
    assert [file.name for file in export.folder.glob("*.xml")] == ["order-standard.xml"]


def test_upload_names_give_the_copies_and_follow_them(export):
    def uploads():
        return {name.removeprefix("upload/") for name in export.pictures() if name.startswith("upload/")}

    boss = {"name": "Boss [face,9]", "back": flat_picture(export.game / "back.png", "lime")}
    export("tgc", [{"name": "Guard", "copies": 3}, {"name": "Scout"}, boss])
    others = {"main[back].png", "main/boss-face-9[face,1].png", "main/boss-face-9[back].png"}
    assert uploads() == {"main/guard[face,3].png", "main/scout[face,1].png", *others}
    export("tgc", [{"name": "Guard", "copies": 4}, {"name": "Scout", "copies": 2}, boss], "--only", "Scout")
    assert uploads() == {"main/guard[face,4].png", "main/scout[face,2].png", *others}
    for upload, picture in [("main/guard[face,4]", "fronts/guard"), ("main/boss-face-9[back]", "backs/boss-face-9")]:
        assert (export.folder / f"upload/{upload}.png").read_bytes() == (export.folder / f"{picture}.png").read_bytes()


def test_an_autofill_order_fills_every_slot_and_keeps_names_as_text(export):
    odd = {"name": '</query><x a="&">', "copies": 2, "back": flat_picture(export.game / "back.png", "lime")}
    export("mpc", [{"name": "Guard", "copies": 3}, odd])
    order = ElementTree.parse(export.folder / "order.xml").getroot()
    assert [each.text for each in order.find("details")] == ["5", "(S30) Standard Smooth", "false"]
    fronts = [(card.findtext("query"), card.findtext("slots")) for card in order.find("fronts")]
    assert fronts == [("Guard", "0,1,2"), (odd["name"], "3,4")]
    [back] = order.find("backs")
    assert (back.findtext("slots"), read_picture(back.findtext("id")).getpixel((9, 9))) == ("3,4", (0, 255, 0))
    assert Path(order.findtext("cardback")) == export.folder / "backs/guard.png"
    assert all(Path(each.text).is_file() for each in order.iter("id"))


def test_an_order_is_split_at_612_cards(export):
    export("mpc", [{"name": "Guard", "copies": 600}, {"name": "Scout", "copies": 14}])
    first, second = (ElementTree.parse(export.folder / f"order-{part}.xml") for part in (1, 2))
    assert [first.findtext("details/quantity"), second.findtext("details/quantity")] == ["612", "2"]
    assert [second.findtext(f"fronts/card/{tag}") for tag in ("query", "slots")] == ["Scout", "0,1"]


def test_a_selection_never_joins_pictures_of_another_size(export):
    cards = [{"name": "Guard"}, {"name": "Scout"}]
    export("mpc", cards, "--fit")
    export("mpc", cards, "--only", "Scout")
    assert {read_picture(export.folder / name).size for name in export.pictures()} == {(816, 1110)}


def test_a_standard_card_keeps_its_true_size(export):
    front, report = front_of(export, "tgc", [GROUND, DISC])
    left, _, right, _ = bounds_of(front, "lime")
    assert right - left == pytest.approx(300, abs=2)
    assert "true size" in report


@SHOPS
def test_text_near_an_edge_is_brought_inside_the_safe_zone(export, shop, size, unsafe):
    words = {"text": "Mind the edge", "box": [0.5, 0.5, 50, 8], "colour": "blue", "size": 14}
    front, report = front_of(export, shop, [GROUND, words], card_size="poker")
    assert is_inside(bounds_of(front, "blue"), size, unsafe)
    assert bounds_of(front, "white") is None
    assert "% of their size" in report


@SHOPS
def test_backs_bleed_too_and_the_list_says_what_to_order(export, shop, size, unsafe):
    boss = {"name": "Boss", "back": flat_picture(export.game / "back.png", "lime")}
    result = export(shop, [{"name": "Guard", "copies": 3}, {"name": "Scout"}, boss], card_size="poker")
    assert export.copies() == [
        ["3", "fronts/guard.png", "backs/main.png"],
        ["1", "fronts/scout.png", "backs/main.png"],
        ["1", "fronts/boss.png", "backs/boss.png"],
    ]
    assert read_picture(export.folder / "backs/boss.png").getcolors() == [(size[0] * size[1], (0, 255, 0))]
    assert "order 5 poker" in result.out.lower()


def test_a_landscape_front_and_back_share_their_top_edge(export):
    top = [GROUND, {"rect": [10, 5, 60, 5], "fill": "blue"}]
    export("mpc", [{"name": "Guard"}], layouts={"card": top, "back": top}, card_size="88 x 63")
    front, back = (bounds_of(read_picture(export.folder / file), "blue") for file in export.copies()[0][1:])
    assert front[0] == pytest.approx(816 - back[2], abs=1)  # a shop turns a card over about its long side


def test_other_sizes_are_refused_with_the_cure(export):
    result = export.attempt("mpc", [{"name": "Guard"}], card_size="40 x 120")
    assert result.code == 1
    assert "40 x 120 mm" in result.err
    assert "--fit" in result.err
    assert not export.out.exists()


def test_only_keeps_the_numbers_that_the_whole_deck_prints(export):
    numbered = {"layouts": {"card": [{"text": "{{ deck.number }} of {{ deck.total }}", "box": [5, 5, 50, 9]}]}}
    cards = [{"name": "Guard"}, {"name": "Scout", "copies": 2}]
    export("tgc", cards, **numbered)
    whole = (export.folder / "fronts/scout-2.png").read_bytes()
    export("tgc", cards, "--only", "Scout", **numbered)
    assert (export.folder / "fronts/scout-2.png").read_bytes() == whole
    assert [row[1] for row in export.copies()] == ["fronts/guard.png", "fronts/scout.png", "fronts/scout-2.png"]


@pytest.mark.slow
@pytest.mark.parametrize("shape", ["0 0 63.5 88.9", "0 0 63.5 100", "-10 0 83.5 88.9"])
def test_a_frame_stays_where_the_png_has_it_and_still_bleeds(export, shape):
    ground, coin = '<rect x="-20" width="200" height="200" fill="navy"/>', '<circle cx="8" cy="12" r="4" fill="gold"/>'
    write(export.game / "frame.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{shape}">{ground}{coin}</svg>')
    frame = {"picture": "../frame.svg", "box": [0, 0, "width", "height"]}
    cost = {"text": "7", "box": [4, 8, 8, 8], "size": 16, "colour": "red", "align": "centre", "valign": "middle"}
    cards, game = [{"name": "Guard", "back": "frame.svg"}], {"layouts": {"card": [frame, cost]}, "card_size": "poker"}
    export("png", cards, "--with-backs", **game)
    plain = [read_picture(export.folder / file) for file in export.copies()[0][1:]]
    export("tgc", cards, **game)
    bled = [read_picture(export.folder / file) for file in export.copies()[0][1:]]
    for side, colour in [(0, "gold"), (0, "red"), (1, "gold")]:
        inside_cut = [edge - 37.5 for edge in bounds_of(bled[side].crop((0, 36, 825, 1125)), colour)]
        inside_cut[1::2] = [edge + 36 for edge in inside_cut[1::2]]
        assert inside_cut == pytest.approx(bounds_of(plain[side], colour), abs=1.5)
    assert bled[1].crop((0, 300, 825, 1125)).getcolors() == [(825 * 825, (0, 0, 128))]


def test_round_ends_and_outlines_at_the_edge_keep_their_shape(export):
    pill = {"rect": [0, 20, 30, 20], "radius": 10, "fill": "blue"}
    border = {"rect": [0, 0, "width", "height"], "stroke": "lime", "line": 4}
    front, _ = front_of(export, "tgc", [GROUND, border, pill], card_size="poker")

    def colour_at(*place):
        return front.getpixel(tuple(round(37.5 + mm * 300 / 25.4) for mm in place))

    assert [colour_at(3, 21.5), colour_at(1, 60), colour_at(-2, 30)] == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


@pytest.mark.slow
@pytest.mark.parametrize("size", ["", 'width="63.5mm" height="88.9mm"', 'width="100%" height="100%"'])
def test_an_svg_of_just_the_cards_size_has_no_pale_line_at_the_cut(export, size):
    ground = '<rect width="63.5" height="88.9" fill="navy"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63.5 88.9" {size}>{ground}</svg>'
    export("tgc", [{"name": "Guard", "back": write(export.game / "back.svg", svg).name}], card_size="poker")
    assert read_picture(export.folder / "backs/guard.png").getchannel("R").getextrema()[1] < 20


def test_cards_of_several_sizes_keep_the_colours_that_they_have_on_paper(export):
    ground = [{"rect": [0, 0, "width", "height"], "fill": "{{ deck.colour }}"}]
    decks = [
        {"name": "red", "cards": [{"name": "Guard"}]},
        {"name": "green", "size": "tarot", "cards": [{"name": "Moon"}]},
    ]
    export("png", [], layouts={"card": ground}, decks=decks)
    wanted = [read_picture(export.folder / name).getpixel((99, 99)) for name in ("guard.png", "moon.png")]
    export("mpc", [], layouts={"card": ground}, decks=decks)
    files = [export.folder / "fronts" / name for name in ("standard/guard.png", "tarot/moon.png")]
    assert [read_picture(file).getpixel((0, 0)) for file in files] == wanted and wanted[0] != wanted[1]
