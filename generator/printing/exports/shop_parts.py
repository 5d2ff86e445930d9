"""Boards, pieces, the box and the booklet on The Game Crafter's products, for the parts that fit one."""

import math
import operator

from generator.common.wording import counted, listed
from generator.drawing.components.boxes import SLACK, Inside, cards_in_each
from generator.drawing.shapes import Drawing, Rect, placed
from generator.printing.exports.pictures import PictureFiles, centred
from generator.printing.exports.products import BOARDS, BOOKLET, SHOPS, TOKENS, TUCK_BOXES, Product, TuckBox, in_mm
from generator.printing.exports.shops import Framing
from generator.printing.kit import Kit
from generator.source.model.components import Board, Box, Piece
from generator.source.model.sizes import Size

_SHOP = SHOPS["tgc"]
_MOST_RESIZED = 1.3
_MOST_PAGES = 32
_TUCK_MM = 13
"""The panels' bleed covers the flap that shows through the thumb notch."""


def add_parts(files: PictureFiles) -> list[str]:
    """Returns what to order, and what the shop has no product for."""
    kit, chosen = files.export.whole, files.export.chosen
    orders: list[tuple[bool, str]] = []
    lacking: list[tuple[bool, str]] = []
    flats: list[tuple[Board | Piece, Drawing, Drawing | None]] = [*((*each, None) for each in kit.boards), *kit.pieces]
    for design, front, back in flats:
        is_chosen, is_board, name = files.is_chosen(design), isinstance(design, Board), design.name
        if not (product := _for_piece(design) if isinstance(design, Piece) else _for_board(design.size)):
            lacking.append((is_chosen, f"'{name}' ({design.size})"))
            continue
        framing = Framing.of(kit, [front, back or front], _SHOP, product, is_board or product.suits(design.size))
        sides = framing.framed(front), back and framing.framed(back, is_back=True)
        files.add("boards/" if is_board else "pieces/", name, design.copies, is_chosen, *sides)
        order = f"Order {design.copies} x {product.name} ({product.cut}) for '{name}', drawn at {framing.scale:.0%}."
        orders.append((is_chosen, order))
    if kit.box and (box := kit.game.box):
        box = box.model_copy(update={"sleeved": False, "card_thickness": None})  # the shop packs its own cards
        if tuck_box := _for_box(inside := Inside.of(box, kit.game)):
            files.add("", "box", box.copies, bool(chosen.box), _box_picture(kit, box, tuck_box))
            orders.append((bool(chosen.box), f"Order {box.copies} x {tuck_box.name} for the cards."))
        else:
            lacking.append((bool(chosen.box), f"the box ({inside})"))
    if len(kit.rulebook) > _MOST_PAGES:
        lacking.append((bool(chosen.rulebook), f"the rulebook, which is over {_MOST_PAGES} pages"))
    elif kit.rulebook:
        pages = [centred(page, BOOKLET.size()) for page in kit.rulebook]
        pages += [Drawing(BOOKLET.size(), ())] * (-len(pages) % 4)  # each folded sheet makes four pages
        for number, page in enumerate(pages, 1):
            files.add("booklet/", f"page {number:02}", 1, bool(chosen.rulebook), page)
        orders.append((bool(chosen.rulebook), f"Order a {BOOKLET.name} of {counted(len(pages), 'page')}."))
    advice = [order for is_chosen, order in orders if is_chosen]
    if missed := [part for is_chosen, part in lacking if is_chosen]:
        advice.append(f"{_SHOP.name} has no product that fits {listed(missed)}. It sells plain dice and pieces.")
    return advice


def _for_board(size: Size) -> Product | None:
    """A board keeps its size, since cards and pieces go on it. It must cover half of the product."""
    suited = (each for each in BOARDS if each.holds(size) and 2 * math.prod(size) >= math.prod(each.cut))
    return min(suited, key=lambda each: math.prod(each.cut), default=None)


def _for_piece(piece: Piece) -> Product | None:
    """A larger product is preferred, since so little of a small one is inside the safe zone."""
    shape = piece.shape.removeprefix("pointed-")
    cards = (each._replace(name=f"{each.name} Deck card") for each in _SHOP.products)
    shaped = (each for each in (*TOKENS, *cards, *BOARDS) if each.shape == shape)
    near = (each for each in shaped if each.resizing(piece.size) <= _MOST_RESIZED)
    return min(near, key=lambda each: (not each.holds(piece.size), each.resizing(piece.size)), default=None)


def _for_box(inside: Inside) -> TuckBox | None:
    """Our own boxes leave more slack than the shop's."""
    needed = [side - SLACK for side in inside]
    holding = (each for each in TUCK_BOXES if all(map(operator.ge, in_mm(each.sides), needed)))
    return min(holding, key=lambda each: (math.prod(each.sides[:2]), each.sides[2]), default=None)


def _box_picture(kit: Kit, box: Box, product: TuckBox) -> Drawing:
    (left, top), (width, height, depth) = in_mm(product.corner), in_mm(product.sides)
    places = [
        ("end", Rect(left + depth, top - depth, width, depth), 180),
        ("end", Rect(left + depth, top + height, width, depth), 0),
        ("side", Rect(left, top, depth, height), 90),
        ("side", Rect(left + depth + width, top, depth, height), 90),
        ("back", Rect(left + depth, top, width, height), 0),
        ("front", Rect(left + 2 * depth + width, top, width, height), 0),
    ]
    bleeds, panels, cards = [], [], cards_in_each(box, kit.game)
    for name, place, turn in places:
        size = Size(place.height, place.width) if turn == 90 else Size(place.width, place.height)
        panel = kit.drawer.draw(box, box.layout, box.place("layout"), size, panel=name, cards=cards)
        bleeds.append(placed(kit.drawer.bled(panel, _TUCK_MM), place, turn))
        panels.append(placed(panel, place, turn))
    return Drawing(Size(*in_mm(product.picture)), (*bleeds, *panels))
