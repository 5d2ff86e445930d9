"""How each kind of block looks."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, repeat
from typing import NamedTuple

from generator.common.problems import error_at
from generator.drawing import paths
from generator.drawing.colours import Colour, grey
from generator.drawing.shapes import MM_PER_POINT, Anchor, Group, Part, Rect, Shape, moved
from generator.drawing.text.flow import FlowItem, Frame, anchored
from generator.drawing.text.typesetter import SMALLEST_POINTS, TextLine, TextStyle
from generator.printing.rulebook.figures import Figures
from generator.printing.rulebook.tables import TableSetter
from generator.printing.rulebook.typesetting import BODY, DISC_RADIUS, BookletText
from generator.source.model.markup import TextLook, escape, icons_only, linked
from generator.source.model.rulebook import Block
from generator.source.model.rules import rule_anchor_name
from generator.source.model.sizes import Size

_ALWAYS_WIDE = ("cover", "facts", "lead")
_RULE = replace(BODY, points=9.5, leading=1.2)
_SMALL = replace(BODY, points=8.5, leading=1.2)
_NOTE = replace(BODY, points=7.5, italic=True, leading=1.52)
_DISPLAY = TextStyle(font="display", plain=True, tracking=0.03)
_SUBHEADINGS = (
    replace(_DISPLAY, points=10.5),
    replace(BODY, points=11, bold=True, plain=True),
    replace(BODY, bold=True, italic=True, plain=True),
)
_MARGIN = TextStyle(6, align="right")
_MARGIN_WIDTH = 30
_INDENT = 5.4
_LABEL_INDENT = 9.5
_UNBROKEN_LINES = 7
"""A paragraph of no more lines than this is never split between columns."""
_CODE = TextStyle(8.5, font="mono", plain=True, leading=1.25)
_CODE_LETTER = 0.6
_PROSE_LETTERS = 0.7
"""The share of letters in sentences. A diagram has more spaces and signs."""
_FOLIO_MM = 9


class Entry(NamedTuple):
    """A line of a table of contents."""

    title: str
    level: int
    """0 for a chapter."""
    anchor: str
    page: str


class BlockSetter:
    """Turns blocks into flow items."""

    def __init__(self, text_setter: BookletText, frame: Frame) -> None:
        self.text_setter, self.frame, self.palette = text_setter, frame, text_setter.palette
        self.figures = Figures(text_setter)
        self.contents: dict[int, Sequence[Entry]] = {}
        """What each contents lists, by its block's id."""
        self._set: dict[tuple[int, float, float, float], list[FlowItem]] = {}

    def width_of(self, block: Block) -> float:
        return self.frame.box.width if self.is_wide(block) else self.frame.column_width

    def flow_items(self, block: Block, zoom: float, left: float = 0, right: float = 0) -> list[FlowItem]:
        """`zoom` scales pictures and gaps. `left` and `right` are kept clear."""
        key = id(block), zoom if block.pictures else 1, left, right
        if key not in self._set or block.contents:
            self.text_setter.place = block.place(block.kind)
            entries = self._entries(block, self.width_of(block) - left - right, zoom)
            flow_items = [
                flow_item
                for entry, rule_id in zip(entries, chain(block.rules, repeat("")), strict=False)
                for flow_item in self._numbered(block, [_shifted(flow_item, left) for flow_item in entry], rule_id)
            ]
            if any(flow_item.height > self.frame.box.height for flow_item in flow_items):
                raise error_at(block.place(), "this is too tall for a page of the rulebook. Shorten its captions.")
            self._set[key] = self._finished(block, flow_items)
        return [flow_item._replace(gap=flow_item.gap * zoom) for flow_item in self._set[key]]

    def small_picture(self, block: Block, widest: float) -> tuple[FlowItem, float]:
        """A block's pictures, set small so that text can run beside them, and the width that they take."""
        self.text_setter.place = block.place(block.kind)
        flow_item, width = self.figures.stacked(block.pictures, widest, block.height)
        (flow_item,) = self._finished(block, self._numbered(block, [flow_item], "".join(block.rules[:1])))
        return flow_item, width

    def is_wide(self, block: Block) -> bool:
        self.text_setter.place = block.place(block.kind)
        if block.kind in _ALWAYS_WIDE or "wide" in block.model_fields_set:
            return block.wide or block.kind in _ALWAYS_WIDE
        room = self.frame.column_width - _INDENT * block.indent
        is_wide_table = any(block.table) and TableSetter(block, self.text_setter).needs_more_than(room)
        return block.kind == "heading" or is_wide_table

    def _finished(self, block: Block, flow_items: list[FlowItem]) -> list[FlowItem]:
        is_wide = self.is_wide(block)
        flow_items = [flow_item._replace(is_wide=is_wide) for flow_item in flow_items]
        if flow_items and (block.keep or block.kind in ("heading", "subheading")):
            flow_items[-1] = flow_items[-1]._replace(keeps=True)
        for name in block.anchors:
            flow_items = anchored(flow_items, Anchor(name))
        return flow_items

    def _numbered(self, block: Block, flow_items: list[FlowItem], rule_id: str) -> list[FlowItem]:
        """Puts the rule's number in the margin beside the first flow item, in small type."""
        if not (flow_items and rule_id):
            return flow_items
        style = replace(_MARGIN, colour=self.palette.muted, link_colour=self.palette.muted)
        number = self.text_setter.whole(self.text_setter.with_rule_numbers(f"[rule:{rule_id}]"), _MARGIN_WIDTH, style)
        down = 1.15 + {"tip": 1.7, "table": 0.45, "code": 1.3}.get(block.kind, 0)
        tag = moved(number.parts, -_MARGIN_WIDTH - 1.2, down)
        return [flow_items[0]._replace(parts=(*flow_items[0].parts, tag)), *flow_items[1:]]

    def _entries(self, block: Block, width: float, zoom: float) -> Sequence[Sequence[FlowItem]]:
        """The flow items of each item or row, or else of the whole block."""
        if block.kind in ("steps", "bullets"):
            return list(self._list(block, width))
        if block.kind != "table":
            return [self._flow_items(block, width, zoom)]
        rows = TableSetter(block, self.text_setter).flow_items(width) if any(block.table) else []
        if first := next(filter(None, rows), None):
            first[0] = first[0]._replace(gap=3)
            last = next(filter(None, reversed(rows)))
            last[-1] = last[-1]._replace(height=last[-1].height + 1)
        return rows

    def _flow_items(self, block: Block, width: float, zoom: float) -> Sequence[FlowItem]:
        match block.kind:
            case "cover":
                cover = self.text_setter.catalogue.layout(block.cover, block.place("cover"), Size(width, block.height))
                return [FlowItem((Group((cover,), clip=paths.rectangle(Rect(0, 0, *cover.size), 2)),), block.height, 4)]
            case "facts":
                style = replace(_DISPLAY, points=9.5, colour=self.palette.main, align="centre")
                return _paragraph(self.text_setter.lines("   ·   ".join(block.facts), width, style), 4)
            case "heading":
                return anchored(self._heading(block.heading, width), Anchor("", block.heading))
            case "subheading":
                lines = self._labelled(block, block.subheading, width, _SUBHEADINGS[block.level - 1])
                title = f"{block.label} {block.subheading}".strip()
                return anchored(_paragraph(lines, 3.6), Anchor("", title, block.level))
            case "lead":
                style = replace(BODY, points=11.5, italic=True, align="centre", leading=1.3)
                return _paragraph(_indented(self._lines(block.lead, width * 0.86, style), width * 0.07), 3.5)
            case "tip":
                indent = 4 + _INDENT * block.indent
                lines = _indented(self._lines(block.tip, width - indent - 3, _RULE), indent)
                return self._panel(lines, width, self.palette.panel, self.palette.accent)
            case "code":
                lines = _indented(_code_lines(self.text_setter, block.code, width - 5), 3)
                return self._panel(lines, width, self.palette.panel and grey(0.95), grey(0.75))
            case "small":
                return _paragraph(self._lines(block.small, width, replace(_SMALL, colour=self.palette.muted)), 3)
            case "contents":
                return _contents(self.text_setter, self.contents.get(id(block), ()), width)
            case "pictures":
                rows = self.figures.rows(block.pictures, width, block.height, zoom) if block.pictures else ()
                below = 1.5 * any(item.file for figure in block.pictures for item in figure.show)
                return [row._replace(gap=3.5 - below, height=row.height + below) for row in rows]
        if block.term:
            return _paragraph(self._lines(f"**{escape(block.term.strip())}.** {block.text}", width, _RULE), 1.3)
        if block.label:
            lines = self._labelled(block, block.text, width, _RULE)
            return anchored(_paragraph(lines, 1.3), Anchor(rule_anchor_name(block.label)))
        return _paragraph(self._noted(self._lines(block.text, width, BODY), block.note, width), 2)

    def _lines(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        return self.text_setter.lines(self.text_setter.with_rule_numbers(text), width, style)

    def _heading(self, text: str, width: float) -> list[FlowItem]:
        is_wide = width > self.frame.column_width or self.frame.columns == 1
        style = replace(_DISPLAY, points=15 if is_wide else 13, colour=self.palette.main, plain=False)
        lines = self.text_setter.lines(icons_only(text), width - (12 if is_wide else 8), style)
        if lines:
            last, y = lines[-1], lines[-1].height / 2
            rule = Shape(paths.lines([((last.right + 3, y), (width - 3.4, y))]), stroke=self.palette.accent, line=0.35)
            jewel = Shape(paths.star(width - 1.4, y, 1.4, 0.7, 4), self.palette.accent)
            lines = [*lines[:-1], last._replace(parts=(*last.parts, rule, jewel))]
        flow_items = _paragraph(lines, 7 if is_wide else 5.5)
        return [flow_item._replace(opens_chapter=is_wide and not index) for index, flow_item in enumerate(flow_items)]

    def _labelled(self, block: Block, text: str, width: float, style: TextStyle) -> list[TextLine]:
        """A label with two dots in it, such as 4.2.1, is a sub-rule's and is quieter."""
        is_bold = block.label.count(".") < 2 and style.font == BODY.font
        label_style = replace(style, bold=is_bold, plain=True, colour=self.palette.main)
        label = self.text_setter.whole(block.label, width / 2, label_style)
        indent = max(_LABEL_INDENT, label.right + 1.5) if block.label else 0
        if style.plain:
            text, style = icons_only(text), replace(label_style, plain=False)
        lines = self._lines(text, width - indent, style)
        return self._noted(_indented(lines, indent, *label.parts), block.note, width)

    def _noted(self, lines: list[TextLine], note: str, width: float) -> list[TextLine]:
        """The note ends the last line, or takes a line of its own when that is full."""
        words = self.text_setter.whole(note, width, replace(_NOTE, colour=self.palette.muted))
        if not (lines and words.parts):
            return lines
        last, tag = lines[-1], moved(words.parts, width - words.right, 0.25)
        if last.right + 2 + words.right > width:
            return [*lines, TextLine((moved([tag], 0, -0.7),), words.height - 0.9, width)]
        return [*lines[:-1], last._replace(parts=(*last.parts, tag))]

    def _list(self, block: Block, width: float) -> Iterator[list[FlowItem]]:
        """A list inside another has quieter marks."""
        indent = item_indent(block)
        for index, text in enumerate(block.steps or block.bullets):
            number = block.start + index
            marker: Part = Shape(paths.star(1.2, 2.3, 1.1, 0.6, 4), self.palette.accent)
            if block.steps and block.indent:
                style = replace(BODY, bold=True, plain=True, colour=self.palette.main)
                label = self.text_setter.whole(f"{number}.", width, style)
                marker, indent = Group(label.parts), max(indent, label.right + 1)
            elif block.steps:
                marker = self.text_setter.disc(str(number), DISC_RADIUS, 2.2)
            elif block.indent:
                marker = Shape(paths.circle(1.4, 2.4, 0.55), self.palette.accent)
            lines = _indented(self._lines(text, width - indent, BODY), indent, marker)
            yield _paragraph(lines, 2 if not index or (block.steps and not block.indent) else 1.2)

    def _panel(self, lines: list[TextLine], width: float, fill: Colour | None, edge: Colour) -> list[FlowItem]:
        blank = TextLine((), 1.8, 0)
        lines = [blank, *lines, blank]
        for index, line in enumerate(lines):
            depth = line.height + (0.2 if index + 1 < len(lines) else 0)  # an overlap, so that no seam shows
            ground, bar = (paths.rectangle(Rect(0, 0, across, depth)) for across in (width, 0.8))
            lines[index] = line._replace(parts=(Shape(ground, fill), Shape(bar, edge), *line.parts))
        return _paragraph(lines, 3, unbroken=2 * _UNBROKEN_LINES)


def item_indent(block: Block) -> float:
    """From a list's marks to its words."""
    return (_INDENT if block.indent else 2 * DISC_RADIUS + 2) if block.steps else 4


def _shifted(flow_item: FlowItem, across: float) -> FlowItem:
    if not across:
        return flow_item
    header = flow_item.header and _shifted(flow_item.header, across)
    return flow_item._replace(parts=(moved(flow_item.parts, across, 0),), header=header)


def _indented(lines: Sequence[TextLine], indent: float, *marker: Part) -> list[TextLine]:
    return [
        TextLine((*(() if index else marker), moved(line.parts, indent, 0)), line.height, line.right + indent)
        for index, line in enumerate(lines)
    ]


def _paragraph(lines: Sequence[TextLine], gap: float, unbroken: int = _UNBROKEN_LINES) -> list[FlowItem]:
    """A long paragraph may break, but never leaves one line by itself."""
    last = len(lines) - 1
    keeps = [index < last and (last < unbroken or index in (0, last - 1)) for index in range(len(lines))]
    return [FlowItem(line.parts, line.height, 0 if index else gap, keeps[index]) for index, line in enumerate(lines)]


def _code_lines(text_setter: BookletText, text: str, width: float) -> list[TextLine]:
    """A line breaks between words. A diagram first shrinks, so that it may keep its lines."""
    rows = text.expandtabs(4).rstrip().split("\n")
    is_prose = sum(map(str.isalpha, text)) > _PROSE_LETTERS * len("".join(map(str.strip, rows)))
    fitting = width / (max(1, *map(len, rows)) * _CODE_LETTER * MM_PER_POINT) if not is_prose else _CODE.points
    style = replace(_CODE, points=max(SMALLEST_POINTS, min(_CODE.points, fitting - 0.01)))
    letter = style.points * _CODE_LETTER * MM_PER_POINT
    across, lines = max(1, int(width / letter)), []
    for row in (part for whole in rows for part in _wrapped(whole, across)):
        words = text_setter.whole(TextLook().on(row.strip().replace(" ", "\u00a0")), 10 * width, style)
        part = moved(words.parts, (len(row) - len(row.lstrip())) * letter, 0)
        lines.append(TextLine((part,), style.points * style.leading * MM_PER_POINT, width))
    return lines


def _wrapped(row: str, across: int) -> list[str]:
    indent = " " * min(len(row) - len(row.lstrip()), across // 2)
    lines = textwrap.wrap(row.strip(), across, initial_indent=indent, subsequent_indent=indent)
    return lines if len(row) > across else [row]


def _contents(text_setter: BookletText, entries: Sequence[Entry], width: float) -> list[FlowItem]:
    flow_items = []
    for title, level, anchor, page in entries:
        indent, style = 4 * level, replace(_RULE, bold=not level)
        line = text_setter.whole(linked(icons_only(title), f"#{anchor}"), width - indent - _FOLIO_MM, style)
        folio = text_setter.whole(linked(page, f"#{anchor}"), width, replace(style, align="right"))
        y = line.height - 1.1
        dots = paths.lines([((indent + line.right + 1.5, y), (width - _FOLIO_MM / 2, y))])
        leader = Shape(dots, stroke=text_setter.palette.accent, line=0.2, dash=(0.2, 1))
        parts = moved(line.parts, indent, 0), leader, moved(folio.parts, 0, line.height - folio.height)
        flow_items.append(FlowItem(parts, line.height, 0 if level else 1.5))
    return flow_items
