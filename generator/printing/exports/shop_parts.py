"""Boards, pieces, the box and the booklet on The Game Crafter's products, for the parts that fit one."""

import math
from collections.abc import Iterator

from generator.common.wording import counted, listed
from generator.drawing.components.boxes import SLACK, Inside, cards_in_each
from generator.drawing.shapes import Drawing, Rect, placed
from generator.printing.exports.pictures import PictureFiles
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


def add_parts(kit: Kit, chosen: Kit, picture_files: PictureFiles) -> list[str]:
    """Returns what to order, and what the shop has no product for."""
    wanted, advice, lacking = set(map(id, (*chosen.boards, *chosen.pieces))), [], []
    flats: list[tuple[bool, Board | Piece, Drawing, Drawing | None]] = [
        *((id(each) in wanted, *each, None) for each in kit.boards),
        *((id(each) in wanted, *each) for each in kit.pieces),
    ]
    for is_chosen, design, front, back in flats:
        is_board = isinstance(design, Board)
        if not (product := _for_piece(design) if isinstance(design, Piece) else _for_board(design.size)):
            lacking += [f"'{design.name}' ({design.size})"] * is_chosen
            continue
        framing = Framing.of(
            kit, [front, back or front], _SHOP, product, keeps_size=is_board or product.suits(design.size)
        )
        behind = framing.framed(back, is_back=True) if back else None
        picture_files.add(
            "boards/" if is_board else "pieces/", design.name, framing.framed(front), design.copies, is_chosen, behind
        )
        order = (
            f"Order {design.copies} x {product.name} ({product.cut}) for '{design.name}', drawn at {framing.scale:.0%}."
        )
        advice += [order] * is_chosen
    if kit.box and (box := kit.game.box):
        box = box.model_copy(update={"sleeved": False, "card_thickness": None})  # the shop packs its own cards
        if tuck_box := _for_box(inside := Inside.of(box, kit.game)):
            picture_files.add("", "box", _box_picture(kit, box, tuck_box), box.copies, bool(chosen.box))
            advice += [f"Order {box.copies} x {tuck_box.name} for the cards."] * bool(chosen.box)
        else:
            lacking += [f"the box ({inside})"] * bool(chosen.box)
    if len(kit.rulebook) > _MOST_PAGES:
        lacking += [f"the rulebook, which is over {_MOST_PAGES} pages"] * bool(chosen.rulebook)
    elif pages := list(_booklet_pages(kit)):
        for number, page in enumerate(pages, 1):
            picture_files.add("booklet/", f"page {number:02}", page, 1, bool(chosen.rulebook))
        advice += [f"Order a {BOOKLET.name} of {counted(len(pages), 'page')}."] * bool(chosen.rulebook)
    if lacking:
        advice.append(f"{_SHOP.name} has no product that fits {listed(lacking)}. It sells plain dice and pieces.")
    return advice


def _for_board(size: Size) -> Product | None:
    """A board keeps its size, since cards and pieces go on it. It must cover half of the product."""
    suited = (each for each in BOARDS if each.holds(size) and 2 * math.prod(size) >= math.prod(each.cut))
    return min(suited, key=lambda each: math.prod(each.cut), default=None)


def _for_piece(piece: Piece) -> Product | None:
    """A larger product is preferred, since so little of a small one is inside the safe zone."""
    shape = piece.shape.removeprefix("pointed-")
    cards = (each._replace(name=f"{each.name} Deck card") for each in _SHOP.products)
    near = (
        each
        for each in (*TOKENS, *cards, *BOARDS)
        if each.shape == shape and each.resizing(piece.size) <= _MOST_RESIZED
    )
    return min(near, key=lambda each: (not each.holds(piece.size), each.resizing(piece.size)), default=None)


def _for_box(inside: Inside) -> TuckBox | None:
    """Our own boxes leave more slack than the shop's."""
    needed = [side - SLACK for side in inside]
    holding = (
        each for each in TUCK_BOXES if all(own >= side for own, side in zip(in_mm(each.sides), needed, strict=True))
    )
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
    bleeds, panels = [], []
    for name, place, turn in places:
        size = Size(place.height, place.width) if turn == 90 else Size(place.width, place.height)
        panel = kit.drawer.draw(
            box, box.layout, box.place("layout"), size, panel=name, cards=cards_in_each(box, kit.game)
        )
        bleeds.append(placed(kit.drawer.bled(panel, _TUCK_MM), place, turn))
        panels.append(placed(panel, place, turn))
    return Drawing(Size(*in_mm(product.picture)), (*bleeds, *panels))


def _booklet_pages(kit: Kit) -> Iterator[Drawing]:
    """Each folded sheet makes four pages, so blank ones may follow."""
    size = BOOKLET.size()
    yield from (Drawing(size, (placed(page, Rect(0, 0, *size)),)) for page in kit.rulebook)
    yield from [Drawing(size, ())] * (-len(kit.rulebook) % 4)
