"""Fronts and backs with true bleed, for print shops' poker-size cards."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any, NamedTuple

from generator.common.problems import Problems
from generator.common.wording import counted
from generator.drawing.composer import Composer
from generator.drawing.faces import PrintedCard, draw_cards
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Rect, placed, transform
from generator.printing.exports.pictures import COPIES_FILE, Album, Export
from generator.printing.kit import Kit
from generator.printing.paper import Ink
from generator.printing.raster import Pixels, pdf_pages
from generator.source.model.sizes import CARD_SIZES, MM_PER_INCH, Size

SAFE_MM = 3
"""Layouts keep what matters this far inside a card's edge."""
_DPI = 300
_POKER = CARD_SIZES["poker"]
_NEAR_POKER_MM = 1.5
_ROUNDING_MM = 0.01


class Shop(NamedTuple):
    name: str
    picture: Pixels
    unsafe: int
    """Pixels from the edge of the picture to the safe zone."""

    def size(self, inset: float = 0) -> Size:
        return Size(*((side - 2 * inset) * MM_PER_INCH / _DPI for side in self.picture))


SHOPS = {"mpc": Shop("MakePlayingCards", (822, 1122), 72), "tgc": Shop("The Game Crafter", (825, 1125), 75)}


def shop_export(kit: Kit, chosen: Kit, album: Album, shop: Shop, may_resize: bool, problems: Problems) -> Export:
    """Cards are never stretched: each is centred, and its bleed fills the rest of the picture."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in kit.cards:
        by_size.setdefault(card.deck.size, []).append(card)
    framed, advice, wanted = {}, [], set(map(id, chosen.cards))
    for size, cards in by_size.items():
        if wanted.isdisjoint(map(id, cards)):
            continue
        upright, deck = Size(*sorted(size)), cards[0].deck
        is_poker = all(abs(side - poker) <= _NEAR_POKER_MM for side, poker in zip(upright, _POKER, strict=True))
        if not (is_poker or may_resize):
            cure = "Add --fit to scale them onto poker cards, or choose other decks with --only."
            message = f"the cards of '{deck.name}' are {size}, and this export is for poker cards ({_POKER}). {cure}"
            problems.error(deck.size_place, message)
            continue
        # All the cards of a size share one scale, so that a selection matches the rest.
        margin, room = _clear_margin(cards, is_poker), shop.size(shop.unsafe + 0.5)  # half a pixel spare, for rounding
        scale = min(safe / (side - 2 * margin) for safe, side in zip(room, upright, strict=True))
        scale = min(scale, 1) if is_poker else scale
        bleed = max(whole / scale - side for whole, side in zip(shop.size(), upright, strict=True)) / 2
        turn = 0 if size == upright else 90
        for card, bled in zip(cards, _with_bleed(kit, cards, bleed, problems), strict=True):
            if id(card) in wanted:
                back = bled.back and _frame(bled.back, shop, scale, -turn)
                framed[id(card)] = bled._replace(front=_frame(bled.front, shop, scale, turn), back=back)
        how = "their true size" if scale == 1 else f"{scale:.1%} of their size, to fit the safe zone"
        advice.append(f"The {size} cards are centred at {how}.")
    album.add_cards([card for cards in by_size.values() for card in cards], framed, "fronts/")
    total = counted(sum(copies for copies, _, _ in album.rows), "poker-size card")
    advice.append(f"Order {total} from {shop.name}. {COPIES_FILE} gives the copies and the back of each front.")
    return album.export(_DPI, advice)


def _clear_margin(cards: Sequence[PrintedCard], is_poker: bool) -> float:
    """How near to an edge anything important comes: text, or whatever keeps to the usual margin."""
    margin = min(cards[0].deck.size) / 4
    margin = margin if is_poker else min(margin, SAFE_MM)
    for page in pdf_pages({face: None for card in cards for face in (card.front, card.back) if face}):
        with closing(page.get_textpage()) as text:
            margin = min([margin, *(_from_edge(text.get_rect(at), page) for at in range(text.count_rects()))])
        others = (_from_edge(each.get_bounds(), page) for each in page.get_objects(max_depth=1))
        margin = min([margin, *(distance for distance in others if distance > SAFE_MM - _ROUNDING_MM)])
    return max(margin, 0)


def _from_edge(bounds: tuple[float, float, float, float], page: Any) -> float:
    (left, bottom, right, top), (width, height) = bounds, page.get_size()
    return float(min(left, bottom, width - right, height - top)) * MM_PER_POINT


def _with_bleed(kit: Kit, cards: Sequence[PrintedCard], bleed: float, problems: Problems) -> list[PrintedCard]:
    game = replace(kit.game, decks=tuple({id(card.deck): card.deck for card in cards}.values()))
    wanted = {id(card.card) for card in cards}
    drawn = draw_cards(Composer(game, problems, kit.options.ink == Ink.LOW, bleed))
    return [card for card in drawn if id(card.card) in wanted]


def _frame(face: Drawing, shop: Shop, scale: float, turn: int) -> Drawing:
    size = shop.size()
    centred = placed(face, Rect(0, 0, 0, 0), turn)
    return Drawing(size, (Group((centred,), transform(size.width / 2, size.height / 2, across=scale)),))
