"""Fronts and backs with true bleed on a print shop's own cards, and the orders that its upload tools read."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import PurePath, PurePosixPath
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from generator.common.wording import counted, listed
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Rect, placed, transform
from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import COPIES_FILE, Export, Listed, PictureFiles
from generator.printing.exports.products import DPI, Product, Shop
from generator.printing.kit import Kit
from generator.printing.raster import pdf_pages
from generator.source.model.sizes import Size

SAFE_MM = 3
"""Layouts keep what matters this far inside a card's edge."""
_ROUNDING_MM = 0.01
UPLOAD_FOLDER = "upload"
_LARGEST_ORDER = 612
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def export_for_shop(files: PictureFiles, shop: Shop, all_poker: bool) -> None:
    export, kit, advice = files.export, files.export.whole, files.export.advice
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in kit.cards:
        by_size.setdefault(card.deck.size, []).append(card)
    by_product: dict[Product, list[PrintedCard]] = {}
    for size, cards in by_size.items():
        is_chosen = any(files.is_chosen(card.card) for card in cards)
        if product := shop.products[0] if all_poker else shop.product_for(size):
            # All the cards of a size share one scale, so that a selection matches the rest.
            faces = [face for card in cards for face in (card.front, card.back) if face]
            framing = Framing.of(kit, faces, shop, product, product.suits(size))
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
            orders = put_orders(export, there, f"order-{product.folder}" if inner else "order")
            advice.append(f"MPC Autofill reads {listed(orders)}, and always orders 63 x 88 mm cards.")
    files.write(DPI, longest=None)
    advice.append(f"{COPIES_FILE} gives the copies and the back of each front.")
    if shop.reads_file_names and ordered:
        put_uploads(export, ordered)
        advice.append(f"Its batch upload reads those from the file names in {UPLOAD_FOLDER}/, a folder for each deck.")
    # These only repeat the pictures for the shops' tools, so even a selection has made them all again.
    export.folder.remove_earlier_under(f"{export.kind}/{UPLOAD_FOLDER}/", f"{export.kind}/order")


class Framing(NamedTuple):
    """How faces of one size go on a product. Each is centred and never stretched, and its bleed fills the rest."""

    kit: Kit
    product: Product
    scale: float
    bleed: float
    turn: int

    @classmethod
    def of(cls, kit: Kit, faces: Sequence[Drawing], shop: Shop, product: Product, keeps_size: bool) -> "Framing":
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


def put_uploads(export: Export, cards: Sequence[Listed]) -> None:
    """For The Game Crafter: a folder for each deck, and beside it the back that most of its cards have."""

    def copy(picture: str, name: str) -> None:
        export.put(f"{UPLOAD_FOLDER}/{name}.png", export.folder.read(f"{export.kind}/{picture}"))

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


def put_orders(export: Export, cards: Sequence[Listed], stem: str) -> list[str]:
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
