"""What a sheet carries besides its components: cut marks, a ruler and a line on how to print it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from generator.drawing import paths
from generator.drawing.colours import BLACK, WHITE, grey
from generator.drawing.labels import plain_line
from generator.drawing.shapes import MM_PER_POINT, Drawing, Group, Part, Point, Rect, Shape, bounds, moved, transform
from generator.drawing.text.runs import isolated
from generator.printing.paper import Page, PrintOptions
from generator.source.model.sizes import Size

RULER_MM = 50
_SHORT_RULER_MM = 20
_HAIRLINE = 0.15
_CAPTION_POINTS = 7
_CREDIT_POINTS = 6
_CAPTION_HEIGHT = 3.2
_LONGEST_TITLE = 60
_SHORTEST_TITLE = 32
_LEAST_CAPTION_MM = 55
_GUIDE = 0.08
_CLEAR_OF_CUT = 0.3


def label(
    text: str, x: float, y: float, points: float = _CAPTION_POINTS, bold: bool = False, centred: bool = False
) -> Part:
    """One line of our own words, on its baseline."""
    line = plain_line(text, points, bold, grey(0.15))
    return moved(line.parts, x - line.right / 2 if centred else x, y)


def width_of(text: str, points: float) -> float:
    return plain_line(text, points, False, grey(0.15)).right


def wrapped(text: str, width: float, points: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(longer := f"{lines[-1]} {word}", points) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def paragraph(text: str, box: Rect, points: float, leading: float = 1.25) -> list[Part]:
    """Wrapped text, centred between the top and bottom of its box. It shrinks until it fits."""
    while len(lines := wrapped(text, box.width, points)) * (step := points * MM_PER_POINT * leading) > box.height:
        points *= 0.96
    top = box.centre[1] - len(lines) * step / 2 - step * 0.25
    return [label(line, box.x, top + row * step, round(points, 2)) for row, line in enumerate(lines, 1)]


def cut_marks(boxes: Sequence[Rect], page: Page, bleed: float = 0) -> Iterator[Part]:
    """A tick in the margin at each end of every cut, and for scissors a grey hairline, which shows on any colour.

    Bleed is there to hide a cut that strays, so it has marks at the corners in place of the hairline.
    """
    block = bounds(boxes).grown(bleed)
    across = sorted({round(x, 3) for box in boxes for x in (box.x, box.right)})
    down = sorted({round(y, 3) for box in boxes for y in (box.y, box.bottom)})
    ticks = [((x, a), (x, b)) for x in across for a, b in _ticks(block.y, block.bottom, page.height, page)]
    ticks += [((a, y), (b, y)) for y in down for a, b in _ticks(block.x, block.right, page.width, page)]
    if ticks:
        yield Shape(paths.lines(ticks), stroke=BLACK, line=_HAIRLINE)
    if bleed >= 1:
        yield cut_line(paths.lines(mark for box in boxes for mark in _corner_marks(box, bleed)))
    else:
        yield Shape("".join(map(paths.rectangle, boxes)), stroke=grey(0.55), line=_GUIDE)


def _ticks(start: float, end: float, length: float, page: Page) -> Iterator[tuple[float, float]]:
    for edge, space, outward in ((start, start, -1), (end, length - end, 1)):
        reach = space - page.margin - _HAIRLINE - (_CAPTION_HEIGHT + 0.5 if space >= page.caption_inset - 1e-6 else 0)
        if reach > _CLEAR_OF_CUT:
            yield edge + outward * _CLEAR_OF_CUT, edge + outward * min(reach, 5)


def _corner_marks(box: Rect, bleed: float) -> Iterator[tuple[Point, Point]]:
    for x, left_or_right in ((box.x, -1), (box.right, 1)):
        for y, up_or_down in ((box.y, -1), (box.bottom, 1)):
            yield (x + left_or_right * bleed / 2, y), (x + left_or_right * bleed, y)
            yield (x, y + up_or_down * bleed / 2), (x, y + up_or_down * bleed)


@lru_cache(maxsize=8)
def _ruler(length: int, words: str) -> Drawing:
    ticks = [((x, 3), (x, 0.4 if x % 10 == 0 else 1.4 if x % 5 == 0 else 2.1)) for x in range(length + 1)]
    scale = Shape(paths.lines([*ticks, ((0, 3), (length, 3))]), stroke=BLACK, line=0.12)
    return Drawing(Size(length + 10, _CAPTION_HEIGHT), (scale, label(words, length + 1, 2.6)), bleed=0.1)


def caption(sheet: str, instruction: str, used: Rect, options: PrintOptions) -> Part:
    """A sheet's words and ruler: at its foot, or up its left side if `used`, the components' box, fills the foot."""
    page, title = options.page, options.title
    is_at_foot = page.height - used.bottom - options.spacing.bleed >= page.caption_inset - 1e-6
    length = (page.width if is_at_foot else page.height) - 2 * page.caption_inset
    measure = RULER_MM if length - RULER_MM - 12 >= _LEAST_CAPTION_MM else _SHORT_RULER_MM
    ruler = _ruler(measure, options.locale.say("sheets.ruler", length=measure))
    room = max(length - ruler.size.width - 2, _SHORT_RULER_MM)
    for kept in range(min(len(title), _LONGEST_TITLE), min(len(title), _SHORTEST_TITLE) - 1, -1):
        name = isolated(f"{title[:kept]}{'…' if kept < len(title) else ''}")
        text = f"{', '.join(filter(None, [title and name, options.byline, sheet]))}. {instruction}"
        if width_of(text, _CAPTION_POINTS) <= room:
            break
    credit = options.locale.say("sheets.icon_credit") if options.credits_icons else ""
    if max(width_of(text, _CAPTION_POINTS), width_of(credit, _CREDIT_POINTS)) > room:
        words = paragraph(f"{text} {credit}", Rect(0, -1.3, room, _CAPTION_HEIGHT + 1.2), _CAPTION_POINTS, leading=1)
    elif credit:
        words = [label(text, 0, 0.5), label(credit, 0, 2.7, _CREDIT_POINTS)]
    else:
        words = [label(text, 0, 2.4)]
    line: tuple[Part, ...] = (*words, Group((ruler,), transform(room + 2, 0)))
    edge = page.margin + _HAIRLINE
    if is_at_foot:
        return Group(line, transform(page.caption_inset, page.height - edge - _CAPTION_HEIGHT))
    return Group(line, transform(edge + (1.3 if words[1:] else 0), page.height - page.caption_inset, -90))


def fold_line(start: Point, end: Point) -> Part:
    """Dashes on a white line, so that they show even where bleed reaches them."""
    path = paths.lines([(start, end)])
    return Group((Shape(path, stroke=WHITE, line=1.2), Shape(path, stroke=grey(0.25), line=0.2, dash=(2, 1.2))))


def cut_line(path: str) -> Part:
    """Dark on light, so that it shows on any colour."""
    return Group((Shape(path, stroke=grey(0.9), line=0.35), Shape(path, stroke=grey(0.2), line=0.12)))
