"""Where things lie on the table."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from generator.drawing.shapes import Rect
from generator.source.model.sizes import Size

_GAP = 0.6
_SHORTEST_ROW = 32
_TABLE_SHAPE = 1.8
"""Its width over its depth."""


class Thing(NamedTuple):
    state: dict[str, Any]
    room: Size
    """What it covers, in the table's units."""


def laid_out(groups: Sequence[Sequence[Thing]]) -> list[dict[str, Any]]:
    """In rows, from the far side of the table to the near."""
    rooms = [thing.room for group in groups for thing in group]
    area = sum((width + _GAP) * (depth + _GAP) for width, depth in rooms)
    longest = max([math.sqrt(area * _TABLE_SHAPE), *(room.width + _GAP for room in rooms), _SHORTEST_ROW])
    places, whole = in_rows([[thing.room for thing in group] for group in groups], longest, _GAP)
    states = []
    for (state, _), place in zip((thing for group in groups for thing in group), places, strict=True):
        across, down = place.centre
        position = {"posX": round(across - whole.width / 2, 3), "posZ": round(whole.height / 2 - down, 3)}
        states.append({**state, "Transform": state["Transform"] | position})
    return states


def in_rows(groups: Sequence[Sequence[Size]], longest: float, gap: float) -> tuple[list[Rect], Size]:
    """A place for each size, in centred rows, and the size of them all. Each group starts a row."""
    rows: list[list[Size]] = []
    for group in groups:
        used = math.inf
        for size in group:
            used += size.width + gap
            if used > longest:
                rows.append([])
                used = size.width + gap
            rows[-1].append(size)
    widths = [sum(size.width + gap for size in row) for row in rows]
    places, top, widest = [], 0.0, max(widths, default=0)
    for row, width in zip(rows, widths, strict=True):
        left, depth = (widest - width) / 2, max(size.height for size in row) + gap
        for size in row:
            places.append(Rect(left + gap / 2, top + (depth - size.height) / 2, *size))
            left += size.width + gap
        top += depth
    return places, Size(widest, top)
