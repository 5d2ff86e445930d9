"""What a sheet carries besides its components: cut marks, a ruler and a line on how to print it."""

from collections.abc import Iterator, Sequence
from functools import cache

from generator.drawing import paths
from generator.drawing.colours import BLACK, grey
from generator.drawing.fonts import body_face
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Part, Rect, Shape, Words, transform
from generator.printing.paper import UNPRINTABLE_MM
from generator.printing.placement import CAPTION_MARGIN, bounds
from generator.source.model.sizes import Size

RULER_MM = 50
_HAIRLINE = 0.15
_INSIDE = UNPRINTABLE_MM + 0.15
_CAPTION_POINTS = 7
_CAPTION_HEIGHT = 3.2
_GUIDE = 0.08


def label(
    text: str, x: float, y: float, points: float = _CAPTION_POINTS, bold: bool = False, centred: bool = False
) -> Words:
    """One line of our own words. A character of a game's title that the face lacks is left out."""
    face = body_face(bold)
    text = "".join(filter(face.has, text))
    shift = face.width(text) * points * MM_PER_POINT / 2 if centred else 0
    return Words(text, x - shift, y, face.name, points, grey(0.15))


def cut_marks(boxes: Sequence[Rect], page: Size) -> Iterator[Part]:
    """A tick in the margin at each end of every cut, and for scissors a grey hairline, which shows on any colour."""
    block = bounds(boxes)
    across = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    down = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    ticks = [((x, start), (x, end)) for x in across for start, end in _ticks(block.y, block.bottom, page.height)]
    ticks += [((start, y), (end, y)) for y in down for start, end in _ticks(block.x, block.right, page.width)]
    yield Shape(paths.lines(ticks), stroke=BLACK, line=_HAIRLINE)
    yield Shape("".join(map(paths.rectangle, boxes)), stroke=grey(0.55), line=_GUIDE)


def _ticks(start: float, end: float, length: float) -> Iterator[tuple[float, float]]:
    for edge, margin, outward in ((start, start, -1), (end, length - end, 1)):
        reach = margin - _INSIDE - (_CAPTION_HEIGHT + 0.5 if margin >= CAPTION_MARGIN else 0)
        yield edge + outward * 0.3, edge + outward * min(reach, 5)


@cache
def _ruler() -> Drawing:
    ticks = [((x, 3), (x, 0.4 if x % 10 == 0 else 1.4 if x % 5 == 0 else 2.1)) for x in range(RULER_MM + 1)]
    scale = Shape(paths.lines([*ticks, ((0, 3), (RULER_MM, 3))]), stroke=BLACK, line=0.12)
    return Drawing(Size(RULER_MM + 10, _CAPTION_HEIGHT), (scale, label(f"{RULER_MM} mm", RULER_MM + 1, 2.6)), bleed=0.1)


def caption(title: str, instruction: str, used: Rect, page: Size) -> Part:
    """At the foot, or up the left side when the foot is full."""
    is_at_foot = page.height - used.bottom >= CAPTION_MARGIN - 1e-6
    length = (page.width if is_at_foot else page.height) - 2 * CAPTION_MARGIN
    name, _, rest = title.rpartition(", ")
    room = length - _ruler().size.width - 2
    for kept in range(min(len(name), 60), -1, -1):
        text = label(
            f"{name[:kept]}{'…' if kept < len(name) else ''}{', ' if name else ''}{rest}. {instruction}", 0, 2.4
        )
        if body_face().width(text.text) * _CAPTION_POINTS * MM_PER_POINT <= room:
            break
    line = (text, Group((_ruler(),), transform(room + 2, 0)))
    if is_at_foot:
        return Group(line, transform(CAPTION_MARGIN, page.height - _INSIDE - _CAPTION_HEIGHT))
    return Group(line, transform(_INSIDE, page.height - CAPTION_MARGIN, -90))


def fold_line(start: paths.Point, end: paths.Point) -> Shape:
    return Shape(paths.lines([(start, end)]), stroke=grey(0.25), line=0.2, dash=(2, 1.2))


def cut_line(path: str) -> Part:
    """Dark on light, so that it shows on any colour."""
    return Group((Shape(path, stroke=grey(0.9), line=0.35), Shape(path, stroke=grey(0.2), line=0.12)))
