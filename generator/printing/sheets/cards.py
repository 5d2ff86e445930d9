"""Cards on sheets, with each back behind its front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.common.problems import error_at
from generator.common.wording import counted
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import Drawing, Group, Part, Rect, bounds, transform
from generator.printing.document import Document, part_title
from generator.printing.paper import Backs, Page, PrintOptions
from generator.printing.sheets.bleed import Bled, PlacedFace, with_bleeds
from generator.printing.sheets.marks import caption, cut_marks, fold_line, label
from generator.printing.sheets.placement import FLIP_AXIS, Axis, Grid, behind, card_grid, paper_advice
from generator.printing.sheets.sides import Sheet, back_faces, back_page, sheets_document
from generator.source.model.sizes import Size


def card_document(cards: Sequence[PrintedCard], title: str, options: PrintOptions, bled: Bled) -> Document:
    filled, say = list(_by_sheet(cards, options)), options.locale.say
    sheets = [
        _sheet(grid, cards, title, say("sheets.cards", number=number, total=len(filled)), options, bled)
        for number, (grid, cards) in enumerate(filled, 1)
    ]
    sides = "two-sided" if options.backs in FLIP_AXIS else "one-sided"
    contents = f"{counted(sum(card.copies for card in cards), 'card')}, {sides}"
    return sheets_document(sheets, part_title(title, "cards", options), contents, options)


def grid_for(card: PrintedCard, options: PrintOptions) -> Grid:
    size = card.front.size

    def grid_with(options: PrintOptions) -> Grid | None:
        return card_grid(size, options.page, options.backs == Backs.FOLD, options.spacing)

    if grid := grid_with(options):
        return grid
    advice = paper_advice(options, grid_with)
    raise error_at(card.deck.size_place, f"a card of {size} does not fit on {options.paper.label}. {advice}")


def _by_sheet(cards: Sequence[PrintedCard], options: PrintOptions) -> Iterator[tuple[Grid, list[PrintedCard]]]:
    """Decks of one size run on from each other, which saves paper."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in cards:
        by_size.setdefault(card.front.size, []).extend([card] * card.copies)
    for copies in by_size.values():
        grid = grid_for(copies[0], options)
        for start in range(0, len(copies), len(grid.slots)):
            yield grid, copies[start : start + len(grid.slots)]


@lru_cache(maxsize=8)
def _marks(boxes: tuple[Rect, ...], page: Page, bleed: float) -> Drawing:
    return Drawing(page.size, tuple(cut_marks(boxes, page, bleed)))


def _sheet(grid: Grid, cards: list[PrintedCard], title: str, name: str, options: PrintOptions, bled: Bled) -> Sheet:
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
    words = caption(title, name, options.backs.instruction(options.locale), used, options)
    back = back_page(backs, title, name, used, options) if options.backs in FLIP_AXIS else None
    return Sheet(Drawing(page.size, (*front, _marks(tuple(boxes), page, bleed), words)), back)


def _fold(axis: Axis, used: Rect, options: PrintOptions) -> Iterator[Part]:
    page = options.page
    x, y = page.width / 2, page.height / 2
    if axis == "upright":
        yield fold_line((x, max(page.inset, used.y - 4)), (x, used.bottom))
    else:
        yield fold_line((used.x, y), (min(page.width - page.inset, used.right + 4), y))
    word = label(options.locale.say("sheets.fold"), 0, -0.6, centred=True)
    yield Group((word,), transform(x, y, -90 if axis == "upright" else 0))
