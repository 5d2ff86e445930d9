"""Cards on sheets, with each back behind its front."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.common.problems import error_at
from generator.common.wording import counted
from generator.drawing.faces import PrintedCard
from generator.drawing.shapes import Drawing, Group, Part, Rect, placed, transform
from generator.printing.document import Document, to_pdf
from generator.printing.marks import caption, cut_marks, fold_line, label
from generator.printing.paper import Backs, PrintOptions
from generator.printing.placement import FLIP_AXIS, MARK_MARGIN, Axis, Grid, behind, bounds, card_grid, paper_advice
from generator.source.model.sizes import Size


def card_document(cards: Sequence[PrintedCard], title: str, options: PrintOptions) -> Document:
    sheets = list(_deal(cards, options))
    pages = [
        page
        for number, (grid, hand) in enumerate(sheets, 1)
        for page in _pages(grid, hand, f"{title}, sheet {number} of {len(sheets)}", options)
    ]
    pdf = to_pdf(pages, f"{title}: cards", options.backs.edge)
    sides = "two-sided" if options.backs.edge else "one-sided"
    return Document(pdf, len(sheets), f"{counted(sum(card.copies for card in cards), 'card')}, {sides}")


def grid_for(card: PrintedCard, options: PrintOptions) -> Grid:
    size, is_folded = card.front.size, options.backs == Backs.FOLD
    if grid := card_grid(size, options.paper.size, is_folded):
        return grid
    advice = paper_advice(lambda page: card_grid(size, page, is_folded))
    raise error_at(card.deck.size_place, f"a card of {size} does not fit on {options.paper.label}. {advice}")


def _deal(cards: Sequence[PrintedCard], options: PrintOptions) -> Iterator[tuple[Grid, list[PrintedCard]]]:
    """Decks of one size run on from each other, which saves paper."""
    by_size: dict[Size, list[PrintedCard]] = {}
    for card in cards:
        by_size.setdefault(card.front.size, []).extend([card] * card.copies)
    for copies in by_size.values():
        grid = grid_for(copies[0], options)
        for start in range(0, len(copies), len(grid.slots)):
            yield grid, copies[start : start + len(grid.slots)]


@lru_cache(maxsize=8)
def _marks(boxes: tuple[Rect, ...], page: Size) -> Drawing:
    return Drawing(page, tuple(cut_marks(boxes, page)))


def _pages(grid: Grid, hand: list[PrintedCard], title: str, options: PrintOptions) -> Iterator[Drawing]:
    page, how = options.paper.size, options.backs.instruction
    dealt = list(zip(hand, grid.slots, strict=False))
    fronts: list[Part] = [placed(card.front, *slot) for card, slot in dealt]
    boxes = [slot.box for _, slot in dealt]
    used = bounds([slot.box for slot in grid.slots])
    backs: list[Part] = []
    if axis := grid.fold or FLIP_AXIS.get(options.backs):
        backs = [placed(card.back, *behind(slot, page, axis)) for card, slot in dealt if card.back]
    right, up = options.back_offset
    moved_backs = Group(tuple(backs), transform(right, -up))
    if grid.fold:
        boxes += [behind(slot, page, grid.fold).box for _, slot in dealt]
        used = bounds([used, behind(grid.slots[0], page, grid.fold).box])
        fronts += [moved_backs, *_fold(grid.fold, used, page)]
    yield Drawing(page, (*fronts, _marks(tuple(boxes), page), caption(title, how, used, page)))
    if options.backs.edge:
        yield Drawing(page, (caption(f"{title} (backs)", how, used, page), moved_backs))


def _fold(axis: Axis, used: Rect, page: Size) -> Iterator[Part]:
    x, y = page.width / 2, page.height / 2
    if axis == "upright":
        yield fold_line((x, max(MARK_MARGIN, used.y - 4)), (x, used.bottom))
    else:
        yield fold_line((used.x, y), (min(page.width - MARK_MARGIN, used.right + 4), y))
    yield Group((label("fold", 0, -0.6, centred=True),), transform(x, y, -90 if axis == "upright" else 0))
