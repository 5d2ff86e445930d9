"""Where things lie on the table."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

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
    """In centred rows, from the far side of the table to the near. Each group starts a row."""
    rooms = [thing.room for group in groups for thing in group]
    area = sum((width + _GAP) * (depth + _GAP) for width, depth in rooms)
    longest = max([math.sqrt(area * _TABLE_SHAPE), *(room.width + _GAP for room in rooms), _SHORTEST_ROW])
    rows: list[list[Thing]] = []
    for group in groups:
        used = math.inf
        for thing in group:
            used += thing.room.width + _GAP
            if used > longest:
                rows.append([])
                used = thing.room.width + _GAP
            rows[-1].append(thing)
    depths = [max(thing.room.height for thing in row) + _GAP for row in rows]
    states, far = [], sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -sum(thing.room.width + _GAP for thing in row) / 2
        for state, room in row:
            place = {"posX": round(left + (room.width + _GAP) / 2, 3), "posZ": round(far - depth / 2, 3)}
            states.append({**state, "Transform": state["Transform"] | place})
            left += room.width + _GAP
        far -= depth
    return states
