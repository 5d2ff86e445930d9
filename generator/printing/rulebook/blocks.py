"""How each kind of block looks."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.common.names import suggestion
from generator.common.problems import error_at
from generator.drawing import paths
from generator.drawing.shapes import Anchor, Group, Part, Rect, Shape, moved
from generator.drawing.text import TextLine, TextStyle
from generator.drawing.text.flow import Frame, Slab, anchored
from generator.printing.rulebook.catalogue import Catalogue
from generator.printing.rulebook.figures import Figures
from generator.printing.rulebook.typesetting import BODY, DISC_RADIUS, BookletText, rule_anchor, rule_link
from generator.source.model.markup import escape
from generator.source.model.rulebook import Block
from generator.source.model.rules import RULE_REFERENCE
from generator.source.model.sizes import Size

_ALWAYS_WIDE = ("cover", "facts", "heading", "lead")
_RULE = replace(BODY, points=9.5, leading=1.2)
_SMALL = replace(BODY, points=8.5, leading=1.2)
_NOTE = replace(BODY, points=7.5, italic=True, leading=1.52)
_DISPLAY = TextStyle(font="display", plain=True, tracking=0.03)
_LABEL_INDENT = 9.5
_UNBROKEN_LINES = 7
"""A paragraph of no more lines than this is never split between columns."""


class Setter:
    """Turns blocks into slabs."""

    def __init__(
        self, catalogue: Catalogue, text_setter: BookletText, frame: Frame, rule_numbers: Mapping[str, str]
    ) -> None:
        self.catalogue, self.text_setter, self.frame, self.rule_numbers = catalogue, text_setter, frame, rule_numbers
        self.palette = text_setter.palette
        self.figures = Figures(catalogue, text_setter, self.with_rule_numbers)
        self._set: dict[tuple[int, float], list[Slab]] = {}

    def slabs(self, block: Block, zoom: float) -> list[Slab]:
        """`zoom` scales pictures and gaps."""
        key = id(block), zoom if block.pictures else 1
        if key not in self._set:
            self.text_setter.place = block.place(block.kind)
            is_wide = block.wide or block.kind in _ALWAYS_WIDE
            width = self.frame.box.width if is_wide else self.frame.column_width
            slabs = [slab._replace(is_wide=is_wide) for slab in self._slabs(block, width, zoom)]
            if any(slab.height > self.frame.box.height for slab in slabs):
                raise error_at(block.place(), "this is too tall for a page of the rulebook. Shorten its captions.")
            if slabs and (block.keep or block.kind in ("heading", "subheading")):
                slabs[-1] = slabs[-1]._replace(keeps=True)
            self._set[key] = slabs
        return [slab._replace(gap=slab.gap * zoom) for slab in self._set[key]]

    def with_rule_numbers(self, text: str) -> str:
        def number(reference: re.Match[str]) -> str:
            if reference[1] not in self.rule_numbers and self.catalogue.is_whole:
                advice = suggestion(reference[1], self.rule_numbers)
                message = f"there is no rule with the id '{reference[1]}'. {advice}"
                self.text_setter.composer.problems.error(self.text_setter.report(reference[0], text), message)
            return rule_link(self.rule_numbers.get(reference[1], ""))

        return RULE_REFERENCE.sub(number, text.replace(" ([rule:", "\u00a0([rule:"))

    def _slabs(self, block: Block, width: float, zoom: float) -> Sequence[Slab]:
        match block.kind:
            case "cover":
                cover = self.catalogue.layout(block.cover, block.place("cover"), Size(width, block.height))
                return [Slab((Group((cover,), clip=paths.rectangle(Rect(0, 0, *cover.size), 2)),), block.height, 4)]
            case "facts":
                style = replace(_DISPLAY, points=9.5, colour=self.palette.main, align="centre")
                return _paragraph(self.text_setter.lines("   ·   ".join(block.facts), width, style), 4)
            case "heading":
                return anchored(self._heading(block.heading, width), Anchor("", block.heading))
            case "subheading":
                lines = self._labelled(block, block.subheading, width, replace(_DISPLAY, points=10.5))
                title = f"{block.label} {block.subheading}".strip()
                return anchored(_paragraph(lines, 3.6), Anchor("", title, 1))
            case "lead":
                style = replace(BODY, points=11.5, italic=True, align="centre", leading=1.3)
                return _paragraph(_indented(self._lines(block.lead, width * 0.86, style), width * 0.07), 3.5)
            case "tip":
                return self._tip(block.tip, width)
            case "small":
                return _paragraph(self._lines(block.small, width, replace(_SMALL, colour=self.palette.muted)), 3)
            case "steps" | "bullets":
                return list(self._list(block.steps or block.bullets, bool(block.steps), width))
            case "pictures":
                rows = self.figures.rows(block.pictures, width, block.height, zoom) if block.pictures else ()
                return [row._replace(gap=3.5) for row in rows]
        if block.term:
            return _paragraph(self._lines(f"**{escape(block.term.strip())}.** {block.text}", width, _RULE), 1.3)
        if block.label:
            return anchored(_paragraph(self._labelled(block, block.text, width, _RULE), 1.3), rule_anchor(block.label))
        return _paragraph(self._noted(self._lines(block.text, width, BODY), block.note, width), 2)

    def _lines(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        return self.text_setter.lines(self.with_rule_numbers(text), width, style)

    def _heading(self, text: str, width: float) -> list[Slab]:
        lines = self.text_setter.lines(text, width - 12, replace(_DISPLAY, points=15, colour=self.palette.main))
        if lines:
            last, y = lines[-1], lines[-1].height / 2
            rule = Shape(paths.lines([((last.right + 3, y), (width - 3.4, y))]), stroke=self.palette.accent, line=0.35)
            jewel = Shape(paths.star(width - 1.4, y, 1.4, 0.7, 4), self.palette.accent)
            lines = [*lines[:-1], last._replace(parts=(*last.parts, rule, jewel))]
        return [slab._replace(opens_chapter=not index) for index, slab in enumerate(_paragraph(lines, 7))]

    def _labelled(self, block: Block, text: str, width: float, style: TextStyle) -> list[TextLine]:
        """A label with two dots in it, such as 4.2.1, is a sub-rule's and is quieter."""
        is_minor = block.label.count(".") > 1
        label_style = replace(style, bold=not is_minor, plain=True, colour=self.palette.main)
        label = self.text_setter.whole(block.label, width / 2, label_style)
        indent = max(_LABEL_INDENT, label.right + 1.5) if block.label else 0
        lines = self._lines(text, width - indent, label_style if style.plain else style)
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

    def _list(self, texts: Sequence[str], is_numbered: bool, width: float) -> Iterator[Slab]:
        indent = 2 * DISC_RADIUS + 2 if is_numbered else 4
        bullet = Shape(paths.star(1.2, 2.3, 1.1, 0.6, 4), self.palette.accent)
        for number, text in enumerate(texts, 1):
            marker = self.text_setter.disc(str(number), DISC_RADIUS, 2.2) if is_numbered else bullet
            lines = _indented(self._lines(text, width - indent, BODY), indent, marker)
            yield from _paragraph(lines, 2 if is_numbered or number == 1 else 1.2)

    def _tip(self, text: str, width: float) -> list[Slab]:
        blank = TextLine((), 1.8, 0)
        lines = [blank, *_indented(self._lines(text, width - 7, _RULE), 4), blank]
        for index, line in enumerate(lines):
            depth = line.height + (0.2 if index + 1 < len(lines) else 0)  # an overlap, so that no seam shows
            panel = Shape(paths.rectangle(Rect(0, 0, width, depth)), self.palette.panel)
            edge = Shape(paths.rectangle(Rect(0, 0, 0.8, depth)), self.palette.accent)
            lines[index] = line._replace(parts=(panel, edge, *line.parts))
        return _paragraph(lines, 3, unbroken=2 * _UNBROKEN_LINES)


def _indented(lines: Sequence[TextLine], indent: float, *marker: Part) -> list[TextLine]:
    return [
        TextLine((*(() if index else marker), moved(line.parts, indent, 0)), line.height, line.right + indent)
        for index, line in enumerate(lines)
    ]


def _paragraph(lines: Sequence[TextLine], gap: float, unbroken: int = _UNBROKEN_LINES) -> list[Slab]:
    """A long paragraph may break, but never leaves one line by itself."""
    last = len(lines) - 1
    return [
        Slab(line.parts, line.height, 0 if index else gap, index < last and (last < unbroken or index in (0, last - 1)))
        for index, line in enumerate(lines)
    ]
