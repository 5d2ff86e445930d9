"""Pictures with true bleed on a print shop's own products, and the orders that its upload tools read."""

import math
import operator
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import PurePath, PurePosixPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from generator.common.wording import counted, listed
from generator.drawing.components.boxes import SLACK, Inside, cards_in_each
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Rect, placed, transform
from generator.printing.exports import products
from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import COPIES_FILE, Export, Listed, PictureFiles, centred
from generator.printing.exports.products import BOOKLET, DPI, SHOPS, Product, Shop, TuckBox, in_mm
from generator.printing.kit import Kit
from generator.printing.raster import pdf_pages
from generator.source.model.components import Board, Box, Piece
from generator.source.model.sizes import Size

SAFE_MM = 3
"""Layouts keep what matters this far inside a card's edge."""
_ROUNDING_MM = 0.01
_UPLOAD_FOLDER = "upload"
_LARGEST_ORDER = 612
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_TGC = SHOPS["tgc"]
_MOST_RESIZED = 1.3
_MOST_PAGES = 32
_TUCK_MM = 13
"""The panels' bleed covers the flap that shows through the thumb notch."""


def export_for_shop(export: Export, shop: Shop, all_poker: bool) -> None:
    kit, files, advice = export.whole, PictureFiles(export), export.advice
    export.notes += _add_other_parts(files) if shop is _TGC else []
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in kit.cards:
        by_size.setdefault(card.deck.size, []).append(card)
    by_product: dict[Product, list[PrintedCard]] = {}
    for size, cards in by_size.items():
        is_chosen = any(files.is_chosen(card.card) for card in cards)
        if product := shop.products[0] if all_poker else shop.product_for(size):
            # All the cards of a size share one scale, so that a selection matches the rest.
            faces = [face for card in cards for face in (card.front, card.back) if face]
            framing = _Framing.of(kit, faces, shop, product, product.suits(size))
            for card in cards:
                front, back = framing.framed(card.front), card.back and framing.framed(card.back, is_back=True)
                by_product.setdefault(product, []).append(card._replace(front=front, back=back))
            how = f"{framing.scale:.1%} of their size, to fit the safe zone"
            if is_chosen:
                advice.append(f"The {size} cards are centred at {'their true size' if framing.scale == 1 else how}.")
        elif is_chosen:
            sizes = listed([str(each.cut).removesuffix(" mm") for each in shop.products], "or")
            cure = "Change the size, add --fit to scale them onto poker cards, or choose other decks with --only."
            message = f"the cards of '{cards[0].deck.name}' are {size}, and this export is for {sizes} mm. {cure}"
            kit.drawer.problems.error(cards[0].deck.size_place, message)
    kit.drawer.problems.stop_on_errors()

    ordered: list[Listed] = []
    for product, framed in by_product.items():
        inner = f"{product.folder}/" if len(by_product) > 1 else ""
        if not (there := files.add_cards(framed, f"fronts/{inner}", f"backs/{inner}")):
            continue
        ordered += there
        total = counted(sum(each.card.copies for each in there), shop.card_noun.format(product.name))
        advice.append(f"Order {total} ({product.cut}) from {shop.name}.")
        if product.has_autofill:
            orders = _put_orders(export, there, f"order-{product.folder}" if inner else "order")
            advice.append(f"MPC Autofill reads {listed(orders)}, and always orders 63 x 88 mm cards.")
    files.write(DPI, longest=None)
    advice.append(f"{COPIES_FILE} gives the copies and the back of each front.")
    if shop is _TGC and ordered:
        _put_uploads(export, ordered)
        advice.append(f"Its batch upload reads those from the file names in {_UPLOAD_FOLDER}/, a folder for each deck.")
    # These only repeat the pictures for the shops' tools, so even a selection has made them all again.
    export.folder.remove_earlier_under(f"{export.kind}/{_UPLOAD_FOLDER}/", f"{export.kind}/order")


class _Framing(NamedTuple):
    """How faces of one size go on a product. Each is centred and never stretched, and its bleed fills the rest."""

    kit: Kit
    product: Product
    scale: float
    bleed: float
    turn: int

    @classmethod
    def of(cls, kit: Kit, faces: Sequence[Drawing], shop: Shop, product: Product, keeps_size: bool) -> "_Framing":
        size, cut = faces[0].size, product.cut
        is_turned = size.width != size.height and (size.width > size.height) != (cut.width > cut.height)
        size = size.turned() if is_turned else size
        margin, room = _clear_margin(faces, keeps_size), product.size(shop.unsafe + 0.5)  # half a pixel for rounding
        scale = min(safe / (side - 2 * margin) for safe, side in zip(room, size, strict=True))
        scale = min(scale, 1) if keeps_size else scale
        bleed = max(whole / scale - side for whole, side in zip(product.size(), size, strict=True)) / 2
        return cls(kit, product, scale, bleed, 90 * is_turned)

    def framed(self, face: Drawing, is_back: bool = False) -> Drawing:
        size, bled = self.product.size(), self.kit.drawer.bled(face, self.bleed)
        centred = placed(bled, Rect(0, 0, 0, 0), -self.turn if is_back else self.turn)
        return Drawing(size, (Group((centred,), transform(size.width / 2, size.height / 2, across=self.scale)),))


def _clear_margin(faces: Sequence[Drawing], keeps_size: bool) -> float:
    """How near to an edge anything important comes: text, or whatever keeps to the usual margin."""
    margin = min(faces[0].size) / 4
    margin = margin if keeps_size else min(margin, SAFE_MM)
    for page in pdf_pages(dict.fromkeys(faces)):
        with closing(page.get_textpage()) as text:
            margin = min([margin, *(_from_edge(text.get_rect(at), page) for at in range(text.count_rects()))])
        others = (_from_edge(each.get_bounds(), page) for each in page.get_objects(max_depth=1))
        margin = min([margin, *(distance for distance in others if distance > SAFE_MM - _ROUNDING_MM)])
    return max(margin, 0)


def _from_edge(bounds: tuple[float, float, float, float], page: Any) -> float:
    (left, bottom, right, top), (width, height) = bounds, page.get_size()
    return float(min(left, bottom, width - right, height - top)) * MM_PER_POINT


def _put_uploads(export: Export, cards: Sequence[Listed]) -> None:
    """For The Game Crafter: a folder for each deck, and beside it the back that most of its cards have."""

    def copy(picture: str, name: str) -> None:
        export.put(f"{_UPLOAD_FOLDER}/{name}.png", export.folder.read(f"{export.kind}/{picture}"))

    decks: dict[int, list[Listed]] = {}
    for each in cards:
        decks.setdefault(id(each.card.deck), []).append(each)
    names = FileNames()
    for deck in decks.values():
        folder, usual = names.take(deck[0].card.deck.name), _usual_back(deck)
        copy(usual, f"{folder}[back]")
        for card, front, back in deck:
            stem = f"{folder}/{PurePosixPath(front).stem}"
            copy(front, f"{stem}[face,{card.copies}]")
            if back != usual:
                copy(back, f"{stem}[back]")


def _put_orders(export: Export, cards: Sequence[Listed], stem: str) -> list[str]:
    """For MPC Autofill, which finds the pictures by their absolute paths. Returns the names of the files."""
    slots, names = [each for each in cards for _ in range(each.card.copies)], []
    for part, start in enumerate(range(0, len(slots), _LARGEST_ORDER), 1):
        names.append(f"{stem}-{part}.xml" if len(slots) > _LARGEST_ORDER else f"{stem}.xml")
        export.put(names[-1], _order(slots[start : start + _LARGEST_ORDER], export.path.resolve()))
    return names


def _usual_back(cards: Sequence[Listed]) -> str:
    return Counter(each.back for each in cards).most_common(1)[0][0]


def _order(slots: Sequence[Listed], folder: PurePath) -> bytes:
    order, usual = Element("order"), _usual_back(slots)
    _add(SubElement(order, "details"), quantity=str(len(slots)), stock="(S30) Standard Smooth", foil="false")
    for side, files in (("fronts", [each.front for each in slots]), ("backs", [each.back for each in slots])):
        places: dict[str, list[int]] = {}
        for slot, file in enumerate(files):
            if file != usual:
                places.setdefault(file, []).append(slot)
        holder = SubElement(order, side) if places else order
        for file, numbers in places.items():
            card, name = SubElement(holder, "card"), slots[numbers[0]].card.card.name
            _add(card, id=str(folder / file), sourceType="Local File", slots=",".join(map(str, numbers)))
            _add(card, name=PurePosixPath(file).name, query=name)
    _add(order, cardback=str(folder / usual))
    indent(order)
    return bytes(tostring(order, encoding="utf-8", xml_declaration=True))


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = _NOT_IN_XML.sub(" ", text)


def _add_other_parts(files: PictureFiles) -> list[str]:
    """The Game Crafter makes boards, pieces, boxes and booklets too. Returns what to order, and what it lacks."""
    kit, chosen = files.export.whole, files.export.chosen
    orders: list[tuple[bool, str]] = []
    lacking: list[tuple[bool, str]] = []
    flats: list[tuple[Board | Piece, Drawing, Drawing | None]] = [*((*each, None) for each in kit.boards), *kit.pieces]
    for design, front, back in flats:
        is_chosen, is_board, name = files.is_chosen(design), isinstance(design, Board), design.name
        if not (product := _for_piece(design) if isinstance(design, Piece) else _for_board(design.size)):
            lacking.append((is_chosen, f"'{name}' ({design.size})"))
            continue
        framing = _Framing.of(kit, [front, back or front], _TGC, product, is_board or product.suits(design.size))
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
        advice.append(f"{_TGC.name} has no product that fits {listed(missed)}. It sells plain dice and pieces.")
    return advice


def _for_board(size: Size) -> Product | None:
    """A board keeps its size, since cards and pieces go on it. It must cover half of the product."""
    suited = (each for each in products.BOARDS if each.holds(size) and 2 * math.prod(size) >= math.prod(each.cut))
    return min(suited, key=lambda each: math.prod(each.cut), default=None)


def _for_piece(piece: Piece) -> Product | None:
    """A larger product is preferred, since so little of a small one is inside the safe zone."""
    shape = piece.shape.removeprefix("pointed-")
    cards = (each._replace(name=f"{each.name} Deck card") for each in _TGC.products)
    shaped = (each for each in (*products.TOKENS, *cards, *products.BOARDS) if each.shape == shape)
    near = (each for each in shaped if each.resizing(piece.size) <= _MOST_RESIZED)
    return min(near, key=lambda each: (not each.holds(piece.size), each.resizing(piece.size)), default=None)


def _for_box(inside: Inside) -> TuckBox | None:
    """Our own boxes leave more slack than the shop's."""
    needed = [side - SLACK for side in inside]
    holding = (each for each in products.TUCK_BOXES if all(map(operator.ge, in_mm(each.sides), needed)))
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
