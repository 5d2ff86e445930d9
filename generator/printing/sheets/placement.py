"""Where things go on a sheet. Plain geometry: pages are always upright, and it is the cards that turn."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from generator.common.problems import Place, error_at
from generator.common.wording import listed
from generator.drawing.shapes import Rect, bounds
from generator.printing.paper import PAPERS, Backs, Page, Paper, PrintOptions, Spacing
from generator.source.model.sizes import Size

TILE_OVERLAP = 10
_FOLD_GAP = 3
_BETWEEN_KINDS = 3
_HEAD_ROOM = 5.5
_SLACK = 1e-6
_TOUCHING = Spacing()

Axis = Literal["upright", "level"]
"""The line through the middle of the page that it is flipped or folded about."""
FLIP_AXIS: dict[Backs, Axis] = {Backs.DUPLEX: "upright", Backs.DUPLEX_SHORT: "level", Backs.SEPARATE: "upright"}


class Slot(NamedTuple):
    box: Rect
    turn: int = 0


class Grid(NamedTuple):
    slots: list[Slot]
    fold: Axis | None = None


def rooms(page: Page, bleed: float = 0) -> tuple[Size, Size]:
    """The space within the outer cuts when the caption is at the foot, and when it is at the side."""
    narrow, wide = 2 * (page.inset + bleed), 2 * (page.caption_inset + bleed)
    return Size(page.width - narrow, page.height - wide), Size(page.width - wide, page.height - narrow)


def turn_to_fit(size: Size, page: Page, bleed: float = 0) -> int | None:
    """0 or 90 degrees, or None if it does not fit on one sheet."""
    ways = ((0, size), (90, size.turned()))
    return next((turn for turn, way in ways if any(way.fits(room) for room in rooms(page, bleed))), None)


def check_fits(fits: Callable[[PrintOptions], object], options: PrintOptions, place: Place, message: str) -> None:
    """Unless the thing fits, raises the message with the options under which it would."""
    if fits(options):
        return
    cures = [f"--paper {name}" for name in PAPERS if fits(replace(options, paper=Paper(name)))][:1]
    given = [name for name, value in (("--margin", options.margin), ("--bleed", options.bleed)) if value]
    if given and fits(replace(options, margin=None, bleed=None)):
        cures.append(f"a smaller {listed(given, 'or')}")
    too_large = "No paper up to A3 is large enough, so make it smaller, or give a size such as --paper 420x594."
    raise error_at(place, f"{message} It needs {', or '.join(cures)}." if cures else f"{message} {too_large}")


def fold_gap(spacing: Spacing) -> float:
    """The distance from the fold to the nearest cut."""
    return max(_FOLD_GAP, spacing.bleed)


def card_grid(card: Size, page: Page, is_folded: bool = False, spacing: Spacing = _TOUCHING) -> Grid | None:
    """The most cards that fit. When folded, the fronts keep to one half."""
    folds: tuple[Axis | None, ...] = ("upright", "level") if is_folded else (None,)
    grids = [
        _grid(card, turn, room, page, fold, spacing)
        for turn in (0, 90)
        for fold in folds
        for room in rooms(page, spacing.bleed)
    ]
    best = max(grids, key=lambda grid: len(grid.slots))
    return best if best.slots else None


def _grid(card: Size, turn: int, room: Size, page: Page, fold: Axis | None, spacing: Spacing) -> Grid:
    def starts(side: float, space: float, middle: float, is_halved: bool) -> list[float]:
        between = spacing.between_cuts
        count = int(((space / 2 - fold_gap(spacing) if is_halved else space) + between) / (side + between) + _SLACK)
        span = count * (side + between) - between
        first = middle - (fold_gap(spacing) + span if is_halved else span / 2)
        return [first + index * (side + between) for index in range(count)]

    width, height = card.turned() if turn else card
    lefts = starts(width, room.width, page.width / 2, fold == "upright")
    tops = starts(height, room.height, page.height / 2, fold == "level")
    return Grid([Slot(Rect(left, top, width, height), turn) for top in tops for left in lefts], fold)


def behind(front: Slot, page: Page, axis: Axis) -> Slot:
    """Where a back must go to land behind its front, the same way up."""
    if axis == "upright":
        return Slot(front.box._replace(x=page.width - front.box.right), -front.turn % 360)
    return Slot(front.box._replace(y=page.height - front.box.bottom), (180 - front.turn) % 360)


class Cutout(NamedTuple):
    size: Size
    shape: str = "box"


def pack(cutouts: Sequence[Cutout], page: Page, spacing: Spacing = _TOUCHING) -> list[list[tuple[int, Slot]]]:
    """Sheets of (index, slot), filled row by row. Things of one kind touch, so that they share cuts.

    Hexagons lie flat side down and corner to corner, with every other row set in by half of one. Each cut then runs
    straight across the sheet, where a honeycomb would have the scissors turn at every corner.
    """
    room, between = rooms(page, spacing.bleed)[0], spacing.between_cuts
    sheets: list[list[tuple[int, Slot]]] = []
    x = y = row_height = 0.0
    is_set_in = False
    for index, (size, shape) in enumerate(cutouts):
        liked = 90 if shape == "pointed-hexagon" else 0
        turn = liked if (size.turned() if liked else size).fits(room) else turn_to_fit(size, page, spacing.bleed) or 0
        width, height = size.turned() if turn else size
        is_hexagon = shape.endswith("hexagon") and turn == liked
        step = width + between * (max(1, width / height) if is_hexagon else 1)
        if index and cutouts[index] != cutouts[index - 1]:
            x, y, is_set_in = 0, y + row_height + max(between, _BETWEEN_KINDS), False
        elif index and x + width > room.width + _SLACK:
            is_set_in = is_hexagon and not is_set_in and step / 2 + width <= room.width
            x, y = step / 2 if is_set_in else 0, y + row_height + between
        if not sheets or y + height > room.height + _SLACK:
            sheets.append([])
            x, y, is_set_in = 0, 0, False
        sheets[-1].append((index, Slot(Rect(x, y, width, height), turn)))
        x, row_height = x + step, height
    return [_centred(sheet, page, spacing.bleed) for sheet in sheets]


def _centred(sheet: list[tuple[int, Slot]], page: Page, bleed: float) -> list[tuple[int, Slot]]:
    used = bounds([slot.box for _, slot in sheet])
    left, top = (page.width - used.width) / 2, (page.height - used.height) / 2
    top = min(top, page.caption_inset + max(bleed, _HEAD_ROOM))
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
