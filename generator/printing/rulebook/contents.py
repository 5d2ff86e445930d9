"""A table of contents."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.drawing import paths
from generator.drawing.shapes import Shape, moved
from generator.drawing.text.flow import FlowItem
from generator.printing.rulebook.typesetting import BODY, BookletText
from generator.source.model.markup import icons_only, linked

_STYLE = replace(BODY, points=9.5, leading=1.2)
_FOLIO_MM = 9


class Entry(NamedTuple):
    title: str
    level: int
    """0 for a chapter."""
    anchor: str
    page: str


def contents_flow_items(text_setter: BookletText, entries: Sequence[Entry], width: float) -> list[FlowItem]:
    flow_items = []
    for title, level, anchor, page in entries:
        indent, style = 4 * level, replace(_STYLE, bold=not level)
        line = text_setter.whole(linked(icons_only(title), f"#{anchor}"), width - indent - _FOLIO_MM, style)
        folio = text_setter.whole(linked(page, f"#{anchor}"), width, replace(style, align="right"))
        y = line.height - 1.1
        dots = paths.lines([((indent + line.right + 1.5, y), (width - _FOLIO_MM / 2, y))])
        leader = Shape(dots, stroke=text_setter.palette.accent, line=0.2, dash=(0.2, 1))
        parts = moved(line.parts, indent, 0), leader, moved(folio.parts, 0, line.height - folio.height)
        flow_items.append(FlowItem(parts, line.height, 0 if level else 1.5))
    return flow_items
