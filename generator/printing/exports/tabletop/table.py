"""What the two online tables share: how things lie in rows, and which pieces become the program's own dice."""

import math
import re
from collections.abc import Sequence

from generator.drawing.colours import Colour, parse_colour
from generator.drawing.shapes import Rect
from generator.printing.kit import Kit
from generator.source.model.components import Piece
from generator.source.model.sizes import Size

_PAPER_DICE = (4, 6)
_PLAIN_DIE = "#37506b"


def sides_of_die(piece: Piece) -> int | None:
    found = re.fullmatch(r"dice/d(4|6|8|10|12|20)", piece.layout)
    return int(found[1]) if found else None


def dice_in(kit: Kit, is_whole: bool) -> list[Piece]:
    """A die that paper cannot make has no copies, since players bring their own. A whole table has one of it."""
    brought = (each for each in kit.game.pieces if sides_of_die(each) not in (None, *_PAPER_DICE))
    printed = [piece for piece, _, _ in kit.pieces if sides_of_die(piece)]
    return printed + [each for each in brought if is_whole and not each.copies]


def colour_of_die(piece: Piece) -> Colour:
    try:
        return parse_colour(piece.colour or _PLAIN_DIE)
    except ValueError:  # a word that only the piece's own layout understands
        return parse_colour(_PLAIN_DIE)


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
