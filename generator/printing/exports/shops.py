"""Fronts and backs with true bleed, for print shops' poker-size cards."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from generator.drawing.composer import Composer
from generator.drawing.faces import PrintedCard, draw_cards
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Rect, placed, transform
from generator.printing.exports.pictures import COPIES_FILE, Album, Export
from generator.printing.kit import Kit
from generator.printing.paper import Ink
from generator.printing.raster import Pixels, pdf_pages
from generator.source.problems import Problems
from generator.source.sizes import CARD_SIZES, MM_PER_INCH, Size
from generator.source.wording import counted

SAFE_MM = 3
"""Layouts keep what matters this far inside a card's edge."""
_DPI = 300
_POKER = CARD_SIZES["poker"]
_NEAR_POKER_MM = 1.5


class Shop(NamedTuple):
    name: str
    picture: Pixels
    unsafe: int
    """Pixels from the edge of the picture to the safe zone."""

    def size(self, inset: float = 0) -> Size:
        return Size(*((side - 2 * inset) * MM_PER_INCH / _DPI for side in self.picture))


SHOPS = {"mpc": Shop("MakePlayingCards", (822, 1122), 72), "tgc": Shop("The Game Crafter", (825, 1125), 75)}


def shop_export(kit: Kit, shop: Shop, may_resize: bool, problems: Problems) -> Export:
    """Cards are never stretched: each is centred, and its bleed fills the rest of the picture."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in kit.cards:
        by_size.setdefault(card.deck.size, []).append(card)
    framed, advice = [], []
    for size, cards in by_size.items():
        upright, deck = Size(*sorted(size)), cards[0].deck
        is_poker = all(abs(side - poker) <= _NEAR_POKER_MM for side, poker in zip(upright, _POKER, strict=True))
        if not (is_poker or may_resize):
            cure = "Add --fit to scale them onto poker cards, or choose other decks with --only."
            message = f"the cards of '{deck.name}' are {size}, and this export is for poker cards ({_POKER}). {cure}"
            problems.error(deck.size_place, message)
            continue
        margin, room = _text_margin(cards), shop.size(shop.unsafe + 0.5)  # half a pixel spare, for rounding
        scale = min(safe / (side - 2 * margin) for safe, side in zip(room, upright, strict=True))
        scale = min(scale, 1) if is_poker else scale
        bleed = max(whole / scale - side for whole, side in zip(shop.size(), upright, strict=True)) / 2
        turn = 0 if size == upright else 90
        framed += [
            card._replace(
                front=_frame(card.front, shop, scale, turn), back=card.back and _frame(card.back, shop, scale, -turn)
            )
            for card in _with_bleed(kit, cards, bleed, problems)
        ]
        how = "their true size" if scale == 1 else f"{scale:.1%} of their size, to fit the safe zone"
        advice.append(f"The {size} cards are centred at {how}.")
    album = Album()
    album.add_cards(framed, "fronts/")
    total = counted(sum(card.copies for card in framed), "poker-size card")
    advice.append(f"Order {total} from {shop.name}. {COPIES_FILE} gives the copies and the back of each front.")
    return album.export(_DPI, advice)


def _text_margin(cards: Sequence[PrintedCard]) -> float:
    """How near to an edge anything important comes: the usual margin, or less if some text does."""
    margin = min(SAFE_MM, min(cards[0].deck.size) / 4)
    for page in pdf_pages({face: None for card in cards for face in (card.front, card.back) if face}):
        width, height = page.get_size()
        with closing(page.get_textpage()) as text:
            for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
                margin = min(margin, min(left, bottom, width - right, height - top) * MM_PER_POINT)
    return max(margin, 0)


def _with_bleed(kit: Kit, cards: Sequence[PrintedCard], bleed: float, problems: Problems) -> list[PrintedCard]:
    game = replace(kit.game, decks=tuple({id(card.deck): card.deck for card in cards}.values()))
    wanted = {id(card.card) for card in cards}
    drawn = draw_cards(Composer(game, problems, kit.options.ink == Ink.LOW, bleed))
    return [card for card in drawn if id(card.card) in wanted]


def _frame(face: Drawing, shop: Shop, scale: float, turn: int) -> Drawing:
    size = shop.size()
    centred = placed(face, Rect(0, 0, 0, 0), turn)
    return Drawing(size, (Group((centred,), transform(size.width / 2, size.height / 2, across=scale)),))
