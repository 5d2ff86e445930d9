"""Fronts and backs with true bleed, on a print shop's own cards."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from generator.common.problems import Problems
from generator.common.wording import counted, listed
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Rect, placed, transform
from generator.printing.exports.orders import UPLOAD_FOLDER, autofill_orders, uploads
from generator.printing.exports.pictures import COPIES_FILE, Export, Listed, PictureFiles
from generator.printing.exports.products import DPI, Product, Shop
from generator.printing.kit import Kit
from generator.printing.raster import pdf_pages
from generator.source.model.sizes import Size

SAFE_MM = 3
"""Layouts keep what matters this far inside a card's edge."""
_ROUNDING_MM = 0.01


def shop_export(
    kit: Kit, chosen: Kit, picture_files: PictureFiles, shop: Shop, all_poker: bool, folder: Path, problems: Problems
) -> Export:
    """`folder` is the absolute path that the files will have."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in kit.cards:
        by_size.setdefault(card.deck.size, []).append(card)
    by_product: dict[Product, list[tuple[PrintedCard, bool]]] = {}
    advice, wanted = [], set(map(id, chosen.cards))
    for size, cards in by_size.items():
        are_chosen = [id(card) in wanted for card in cards]
        if product := shop.products[0] if all_poker else shop.product_for(size):
            # All the cards of a size share one scale, so that a selection matches the rest.
            faces = [face for card in cards for face in (card.front, card.back) if face]
            framing = Framing.of(kit, faces, shop, product, product.suits(size))
            for card, is_chosen in zip(cards, are_chosen, strict=True):
                front, back = framing.framed(card.front), card.back and framing.framed(card.back, is_back=True)
                by_product.setdefault(product, []).append((card._replace(front=front, back=back), is_chosen))
            how = (
                "their true size" if framing.scale == 1 else f"{framing.scale:.1%} of their size, to fit the safe zone"
            )
            advice += [f"The {size} cards are centred at {how}."] if any(are_chosen) else []
        elif any(are_chosen):
            sizes = listed([str(each.cut).removesuffix(" mm") for each in shop.products], "or")
            cure = "Change the size, add --fit to scale them onto poker cards, or choose other decks with --only."
            message = f"the cards of '{cards[0].deck.name}' are {size}, and this export is for {sizes} mm. {cure}"
            problems.error(cards[0].deck.size_place, message)

    orders: dict[str, bytes] = {}
    ordered: list[Listed] = []
    for product, framed in by_product.items():
        inner = f"{product.folder}/" if len(by_product) > 1 else ""
        if not (there := picture_files.add_cards(framed, True, f"fronts/{inner}", f"backs/{inner}")):
            continue
        ordered += there
        total = counted(sum(each.card.copies for each in there), shop.card_noun.format(product.name))
        advice.append(f"Order {total} ({product.cut}) from {shop.name}.")
        if product.has_autofill:
            made = dict(autofill_orders(there, f"order-{product.folder}" if inner else "order", folder))
            advice.append(f"MPC Autofill reads {listed(list(made))}, and always orders 63 x 88 mm cards.")
            orders |= made
    advice.append(f"{COPIES_FILE} gives the copies and the back of each front.")
    copies: dict[str, list[str]] = {}
    if shop.reads_file_names and ordered:
        advice.append(f"Its batch upload reads those from the file names in {UPLOAD_FOLDER}/, a folder for each deck.")
        for name, picture in uploads(ordered):
            copies.setdefault(picture, []).append(name)
    plain = picture_files.export(DPI, advice, longest=None)

    def files(rendered: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
        for picture, data in plain.files(rendered):
            yield from ((name, data) for name in (picture, *copies.get(picture, ())))
        for picture in (picture for picture in copies if picture not in picture_files.to_draw):
            yield from ((name, (folder / picture).read_bytes()) for name in copies[picture])
        yield from orders.items()

    return plain._replace(files=files, is_remade=lambda name: name.startswith((f"{UPLOAD_FOLDER}/", "order")))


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
