"""Cards on sheets, with each back behind its front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from generator.common.console import with_progress
from generator.common.wording import counted
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import Drawing, Group, Part, Rect, bounds, transform
from generator.printing.document import Document
from generator.printing.paper import Backs, Page, PrintOptions
from generator.printing.sheets.marks import cut_marks, fold_line, label
from generator.printing.sheets.placement import FLIP_AXIS, Axis, Grid, behind, card_grid, check_fits
from generator.printing.sheets.sides import Bled, PlacedFace, Sheet, back_faces, sheets_document, with_bleeds
from generator.source.model.sizes import Size


def check_card_fits(card: PrintedCard, options: PrintOptions) -> None:
    size = card.front.size
    message = f"a card of {size} does not fit on {options.paper.label}."
    check_fits(partial(_grid, size), options, card.deck.size_place, message)


def card_document(cards: Sequence[PrintedCard], options: PrintOptions, bled: Bled) -> Document:
    """Decks of one size run on from each other, which saves paper."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in cards:
        by_size.setdefault(card.front.size, []).extend([card] * card.copies)
    sheets = []
    for size, copies in by_size.items():
        grid = _grid(size, options)
        assert grid, "check_card_fits has passed"
        starts = with_progress(range(0, len(copies), len(grid.slots)), "Laying out sheets")
        sheets += [_sheet(grid, copies[start:], options, bled) for start in starts]
    sides = "two-sided" if options.backs in FLIP_AXIS else "one-sided"
    return sheets_document(sheets, "cards", f"{counted(sum(card.copies for card in cards), 'card')}, {sides}", options)


def _grid(size: Size, options: PrintOptions) -> Grid | None:
    return card_grid(size, options.page, options.backs == Backs.FOLD, options.spacing)


@lru_cache(maxsize=8)
def _marks(boxes: tuple[Rect, ...], page: Page, bleed: float) -> Drawing:
    return Drawing(page.size, tuple(cut_marks(boxes, page, bleed)))


def _sheet(grid: Grid, cards: list[PrintedCard], options: PrintOptions, bled: Bled) -> Sheet:
    """Of as many of the cards as the grid holds."""
    page, bleed, axis = options.page, options.spacing.bleed, grid.fold or FLIP_AXIS.get(options.backs, "upright")
    slotted = list(zip(cards, grid.slots, strict=False))
    front = list(with_bleeds([PlacedFace(card.front, slot) for card, slot in slotted], bleed, bled))
    turned = [PlacedFace(card.back, behind(slot, page, axis)) for card, slot in slotted if card.back]
    backs = back_faces(turned, options, bled)
    boxes, used = [slot.box for _, slot in slotted], bounds([slot.box for slot in grid.slots])
    if grid.fold:
        boxes += [behind(slot, page, grid.fold).box for _, slot in slotted]
        used = bounds([used, behind(grid.slots[0], page, grid.fold).box])
        front += [backs, *_fold(grid.fold, used, options)]
    front.append(_marks(tuple(boxes), page, bleed))
    return Sheet(front, backs, options.backs.instruction(options.locale), used, used)


def _fold(axis: Axis, used: Rect, options: PrintOptions) -> Iterator[Part]:
    page = options.page
    x, y = page.width / 2, page.height / 2
    if axis == "upright":
        yield fold_line((x, max(page.inset, used.y - 4)), (x, used.bottom))
    else:
        yield fold_line((used.x, y), (min(page.width - page.inset, used.right + 4), y))
    word = label(options.locale.say("sheets.fold"), 0, -0.6, centred=True)
    yield Group((word,), transform(x, y, -90 if axis == "upright" else 0))
