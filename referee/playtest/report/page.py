"""Text, tables and plain shapes, and the pages that they flow down."""

from collections.abc import Sequence

from generator.drawing import paths
from generator.drawing.colours import INK, Colour, grey, parse_colour
from generator.drawing.labels import built_in_typesetter
from generator.drawing.shapes import Drawing, Part, Rect, Shape, moved
from generator.drawing.text.flow import FlowItem, Frame, page_parts, paginate
from generator.drawing.text.typesetter import TextStyle, TooLong
from generator.printing.document import to_pdf
from generator.source.model.sizes import Size
from referee.playtest.findings import Rows

NAVY, BLUE, ORANGE = map(parse_colour, ("#1d2b4f", "#2f6db5", "#d9730d"))
"""Blue against orange reads for the colour-blind too."""
MUTED, FAINT, PALE = grey(0.42), grey(0.84), parse_colour("#f3f1ec")
PAGE = Size(210, 279)
"""Fits on both A4 and Letter."""
MARGIN = 16
WIDTH = PAGE.width - 2 * MARGIN
ROW = 4.7
_LONGEST_LABEL = 120


def label(
    text: str,
    box: Rect,
    points: float = 8.5,
    align: str = "left",
    colour: Colour = INK,
    bold: bool = False,
    font: str = "body",
) -> list[Part]:
    """Text in the middle of a box's height, shrunk and then shortened to fit."""
    style = TextStyle(points, font, colour, align, "middle", bold, plain=True)
    text = built_in_typesetter().printable(text, "?")  # One odd character must not cost the whole report.
    for kept in range(min(len(text), _LONGEST_LABEL), 0, -1):
        try:
            return built_in_typesetter().fit(text if kept == len(text) else f"{text[:kept]}…", box, style)
        except TooLong:
            continue
    return []


def paragraph(text: str, points: float = 9.5, colour: Colour = INK, width: float = WIDTH) -> FlowItem:
    text = built_in_typesetter().printable(text, "?")
    parts, height = built_in_typesetter().flow(text, width, TextStyle(points, colour=colour, plain=True))
    return FlowItem(parts, height + 1.5)


def note(text: str, width: float = WIDTH) -> FlowItem:
    """Small print, which explains a chart or a table."""
    return paragraph(text, 8.5, MUTED, width)


def heading(text: str) -> FlowItem:
    words = label(text, Rect(0, 4, WIDTH, 7), 12.5, colour=NAVY, font="display")
    return FlowItem([*words, line(0, 11, WIDTH, 11)], 13.5)


def box(area: Rect, colour: Colour, radius: float = 0) -> Shape:
    return Shape(paths.rectangle(area, radius), fill=colour)


def line(x: float, y: float, to_x: float, to_y: float, colour: Colour = FAINT, width: float = 0.2) -> Shape:
    return Shape(paths.lines([((x, y), (to_x, to_y))]), stroke=colour, line=width)


def stacked(*blocks: FlowItem) -> FlowItem:
    parts: list[Part] = []
    height = 0.0
    for block in blocks:
        parts.append(moved(block.parts, 0, height))
        height += block.height
    return FlowItem(parts, height)


def beside(blocks: Sequence[FlowItem], pitch: float) -> FlowItem:
    parts = [moved(block.parts, index * pitch, 0) for index, block in enumerate(blocks)]
    return FlowItem(parts, max(block.height for block in blocks))


def table(rows: Rows, edges: Sequence[float], extras: Sequence[list[Part]] = ()) -> list[FlowItem]:
    """A block for each row, so that it can run on over pages. `edges` end the columns, and `extras` go over rows."""
    if not rows:
        return []
    blocks = []
    for index, row in enumerate(rows):
        parts: list[Part] = [box(Rect(0, 0, WIDTH, ROW), PALE)] if index % 2 else []
        for cell, start, end in zip(row, [0, *edges], edges, strict=False):
            area = Rect(start + 1, 0, end - start - 2, ROW)
            parts += label(cell, area, 8.5, "right" if start else "left", INK if index else NAVY, bold=not index)
        blocks.append(FlowItem(parts + (extras[index] if extras else []), ROW))
    headings, first, *rest = blocks
    return [stacked(headings, first), *(row._replace(header=headings) for row in rest), FlowItem([], 3)]


def as_pdf(title: str, blocks: Sequence[FlowItem], footer: str) -> bytes:
    blocks = [FlowItem(label(title, Rect(0, 0, WIDTH, 13), 25, colour=NAVY, font="display"), 14), *blocks]
    frame = Frame(Rect(MARGIN, MARGIN, WIDTH, PAGE.height - 2 * MARGIN - 2), columns=1)
    pages = [parts for bands in paginate({1: blocks}, frame) if (parts := page_parts(bands, frame))]
    foot = Rect(MARGIN, PAGE.height - MARGIN, WIDTH, 5)
    for number, parts in enumerate(pages, 1):
        parts += label(footer, foot._replace(width=WIDTH - 20), 7.5, colour=MUTED)
        parts += label(f"{number} of {len(pages)}", foot, 7.5, "right", MUTED)
    return to_pdf([Drawing(PAGE, tuple(parts)) for parts in pages], title)
