"""A reply's link as a QR code, which is of use only when all of it is in view."""

from functools import lru_cache
from typing import NamedTuple

from generator.common.console import qr_lines

_LONGEST_LINK = 2953
"""The most that any QR code holds."""
_SIDE_ROOM, _ROOM_BELOW = 2, 2
"""For the shell's indent, and for its prompt or the live screen's."""


class LinkCode(NamedTuple):
    lines: tuple[str, ...] = ()
    advice: str = ""
    """How to get the code, when the window is too small."""


@lru_cache(maxsize=4)  # the live screen asks five times a second
def link_code(link: str, columns: int, rows: int) -> LinkCode:
    if not 0 < len(link) <= _LONGEST_LINK:
        return LinkCode()
    lines = qr_lines(link)
    width, height = len(lines[0]) + _SIDE_ROOM, len(lines) + _ROOM_BELOW
    if width <= columns and height <= rows:
        return LinkCode(tuple(lines))
    return LinkCode(advice=f"For a QR code, zoom out or enlarge the window to {width} columns and {height} rows.")
