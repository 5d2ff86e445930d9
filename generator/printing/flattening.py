"""A page with nothing see-through on it. One such shape makes a printer's driver turn the whole page into dots."""

import math
from collections.abc import Sequence
from functools import lru_cache

from generator.drawing import paths
from generator.drawing.pictures.loading import to_bitmap
from generator.drawing.shapes import (
    MM_PER_POINT,
    Drawing,
    Group,
    Matrix,
    Part,
    Picture,
    Rect,
    Shape,
    Words,
    bounds,
    extent,
    moved,
    transformed,
)
from generator.printing.raster import pixels_at, render, to_png
from generator.source.model.sizes import MM_PER_INCH, Size

_DPI = 300
_MOST_PIXELS = 6000
"""Along a side, so that a poster still fits in memory."""
_ABOVE, _BELOW, _BESIDE = 1.3, 0.6, 0.3
"""How far letters may reach from their baseline, in font sizes."""
_SLACK = 1e-3


def flattened(page: Drawing) -> Drawing:
    """What is see-through becomes one picture, with all that lies under it. The rest, most text too, stays sharp."""
    covered: list[Rect] = []
    under, over = _divided(page.shapes, (), Rect(0, 0, *page.size).grown(page.bleed), covered)
    if not under:
        return page
    return Drawing(page.size, (_as_picture(under, bounds(covered)), *over), page.bleed)


@lru_cache(maxsize=2)  # every other page of a deck is the same backs
def _as_picture(parts: tuple[Part, ...], area: Rect) -> Picture:
    dot = MM_PER_INCH / _DPI  # on the printer's own grid, so that it need not resample
    left, top = (math.floor(edge / dot) * dot for edge in area[:2])
    size = Size(math.ceil((area.right - left) / dot) * dot, math.ceil((area.bottom - top) / dot) * dot)
    [image] = render([(Drawing(size, (moved(parts, -left, -top),)), pixels_at(size, _DPI, _MOST_PIXELS))])
    return Picture(to_bitmap(to_png(image, effort=0), size.width / size.height), Rect(left, top, *size))


def _divided(
    parts: Sequence[Part], matrices: tuple[Matrix, ...], shown: Rect, covered: list[Rect]
) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """The parts for the picture, and those to draw over it. Clips leave only `shown` of the page.

    It goes from the last part drawn to the first, and adds to `covered` the box of each that goes into the picture.
    """
    under: list[Part] = []
    over: list[Part] = []
    for part in reversed(parts):
        if isinstance(part, Drawing | Group):
            group = part if isinstance(part, Group) else _as_group(part)
            inner = (group.matrix, *matrices) if group.matrix else matrices
            inside = _overlap(shown, _on_page(extent([Shape(group.clip)]), inner)) if group.clip else shown
            below, above = _divided(group.shapes, inner, inside, covered) if inside else ((), ())
            under += [group._replace(shapes=below)] if below else []
            over += [group._replace(shapes=above) if below else part] if above else []
        elif box := _overlap(shown, _on_page(_reach(part), matrices)):
            is_see_through = part.opacity < 1 or (isinstance(part, Picture) and part.bitmap.has_alpha)
            if is_see_through or any(_overlap(box, other) for other in reversed(covered)):
                under.append(part)
                covered.append(box)
            else:
                over.append(part)
    return tuple(reversed(under)), tuple(reversed(over))


def _as_group(drawing: Drawing) -> Group:
    return Group(drawing.shapes, clip=paths.rectangle(Rect(0, 0, *drawing.size).grown(drawing.bleed)))


def _reach(part: Shape | Words | Picture) -> Rect | None:
    if isinstance(part, Words):
        em = part.points * MM_PER_POINT
        box = Rect(part.x - _BESIDE * em, part.y - _ABOVE * em, part.width + 2 * _BESIDE * em, (_ABOVE + _BELOW) * em)
        return box.grown(part.halo / 2)
    reach = extent([part])
    return reach.grown(max(part.line / 2, 0.01)) if reach and isinstance(part, Shape) and part.stroke else reach


def _on_page(box: Rect | None, matrices: tuple[Matrix, ...]) -> Rect | None:
    return Rect.around(transformed(box.corners, matrices)) if box else None


def _overlap(first: Rect, second: Rect | None) -> Rect | None:
    if not second:
        return None
    left, top = max(first.x, second.x), max(first.y, second.y)
    width, height = min(first.right, second.right) - left, min(first.bottom, second.bottom) - top
    return Rect(left, top, width, height) if width > _SLACK and height > _SLACK else None
