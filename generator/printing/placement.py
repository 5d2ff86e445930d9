"""Where things go on a sheet. Plain geometry: pages are always upright, and it is the cards that turn."""

import math
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from generator.drawing.shapes import Rect
from generator.printing.paper import UNPRINTABLE_MM, Backs, Paper
from generator.source.model.sizes import Size

MARK_MARGIN = UNPRINTABLE_MM + 1.3
CAPTION_MARGIN = UNPRINTABLE_MM + 6
FOLD_GAP = 3
"""Between a card and the fold."""
TILE_OVERLAP = 10

Axis = Literal["upright", "level"]
"""The line through the middle of the page that it is flipped or folded about."""
FLIP_AXIS: dict[Backs, Axis] = {Backs.DUPLEX: "upright", Backs.DUPLEX_SHORT: "level"}


class Slot(NamedTuple):
    box: Rect
    turn: int = 0


class Grid(NamedTuple):
    slots: list[Slot]
    fold: Axis | None = None


def rooms(page: Size) -> tuple[Size, Size]:
    """The space for cards when the caption is at the foot, and when it is at the side."""
    return (
        Size(page.width - 2 * MARK_MARGIN, page.height - 2 * CAPTION_MARGIN),
        Size(page.width - 2 * CAPTION_MARGIN, page.height - 2 * MARK_MARGIN),
    )


def turn_to_fit(size: Size, page: Size) -> int | None:
    """0 or 90 degrees, or None if it does not fit on one sheet."""
    ways = ((0, size), (90, size.turned()))
    return next((turn for turn, way in ways if any(way.fits(room) for room in rooms(page))), None)


def paper_advice(fits: Callable[[Size], object]) -> str:
    needed = next((paper for paper in Paper if fits(paper.size)), None)
    return f"It needs --paper {needed}." if needed else "No paper up to A3 is large enough, so make it smaller."


def card_grid(card: Size, page: Size, is_folded: bool = False) -> Grid | None:
    """The most cards that fit with shared cuts. When folded, the fronts keep to one half."""
    folds: tuple[Axis | None, ...] = ("upright", "level") if is_folded else (None,)
    grids = [_grid(card, turn, room, page, fold) for turn in (0, 90) for fold in folds for room in rooms(page)]
    best = max(grids, key=lambda grid: len(grid.slots))
    return best if best.slots else None


def _grid(card: Size, turn: int, room: Size, page: Size, fold: Axis | None) -> Grid:
    width, height = card.turned() if turn else card
    columns = int((room.width / 2 - FOLD_GAP if fold == "upright" else room.width) / width + 1e-6)
    rows = int((room.height / 2 - FOLD_GAP if fold == "level" else room.height) / height + 1e-6)
    left = page.width / 2 - (FOLD_GAP + columns * width if fold == "upright" else columns * width / 2)
    top = page.height / 2 - (FOLD_GAP + rows * height if fold == "level" else rows * height / 2)
    boxes = (
        Rect(left + column * width, top + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    )
    return Grid([Slot(box, turn) for box in boxes], fold)


def behind(front: Slot, page: Size, axis: Axis) -> Slot:
    """Where a back must go to land behind its front, the same way up."""
    if axis == "upright":
        return Slot(front.box._replace(x=page.width - front.box.right), -front.turn % 360)
    return Slot(front.box._replace(y=page.height - front.box.bottom), (180 - front.turn) % 360)


def bounds(boxes: Sequence[Rect]) -> Rect:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Rect(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)


def pack(sizes: Sequence[Size], page: Size, gap: float = 3) -> list[list[tuple[int, Slot]]]:
    """Sheets of (index, slot), filled row by row. Things of one size touch, so that they share cuts."""
    room = rooms(page)[0]
    sheets: list[list[tuple[int, Slot]]] = []
    x = y = row_height = 0.0
    for index, size in enumerate(sizes):
        turn = 0 if size.fits(room) else turn_to_fit(size, page) or 0
        width, height = size.turned() if turn else size
        if index and size != sizes[index - 1]:
            x, y, row_height = 0, y + row_height + gap, 0
        elif x + width > room.width + 1e-6:
            x, y, row_height = 0, y + row_height, 0
        if not sheets or y + height > room.height + 1e-6:
            sheets.append([])
            x = y = 0
        sheets[-1].append((index, Slot(Rect(x, y, width, height), turn)))
        x, row_height = x + width, height
    return [_centred(sheet, page) for sheet in sheets]


def _centred(sheet: list[tuple[int, Slot]], page: Size) -> list[tuple[int, Slot]]:
    used = bounds([slot.box for _, slot in sheet])
    left, top = (page.width - used.width) / 2, (page.height - used.height) / 2
    top = min(top, 16.5)
    return [(index, Slot(Rect(slot.box.x + left, slot.box.y + top, *slot.box[2:]), slot.turn)) for index, slot in sheet]


class Tiling(NamedTuple):
    """Each tile shows its own cell of the board, and an overlap past its right and bottom edges."""

    columns: int
    rows: int
    cell: Size
    turn: int


def tiling(board: Size, room: Size) -> Tiling:
    """The fewest equal tiles, each within the room."""

    def count(length: float, space: float) -> int:
        return 1 if length <= space else math.ceil(length / (space - TILE_OVERLAP))

    ways = [
        (count(board.width, way.width), count(board.height, way.height), turn)
        for turn, way in ((0, room), (90, room.turned()))
    ]
    columns, rows, turn = min(ways, key=lambda way: way[0] * way[1])
    return Tiling(columns, rows, Size(board.width / columns, board.height / rows), turn)
