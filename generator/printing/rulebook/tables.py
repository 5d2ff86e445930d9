"""Tables, in columns as wide as their words need."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.drawing import paths
from generator.drawing.shapes import Part, Rect, Shape, moved
from generator.drawing.text.flow import FlowItem
from generator.drawing.text.typesetter import TextLine, TextStyle, joined
from generator.printing.rulebook.typesetting import BODY, BookletText
from generator.source.model.rulebook import Block

_CELL = replace(BODY, points=9, leading=1.18)
_SMALLEST_POINTS = 7
_PAD_ACROSS, _PAD_DOWN = 1.5, 0.9
_PICTURE_MM = 11
_PICTURE_FIRST = re.compile(r"\[([^\[\]\s]+)\](?:\n|\Z)")
_TALLEST_ROW_MM = 90
"""A row that is taller than this may be split between columns."""
_UNBROKEN_MM = 60
_CRAMPED = 3
"""A table that has more than two columns, and wants this many times a column's width, runs across the page."""


class TableSetter:
    def __init__(self, block: Block, text_setter: BookletText) -> None:
        self.text_setter, self.palette = text_setter, text_setter.palette
        count = max(map(len, block.table))
        self.rows = [[*map(text_setter.with_rule_numbers, row), *[""] * (count - len(row))] for row in block.table]
        self.align = [*block.align, *["left"] * count]
        self.points = _CELL.points

    def needs_more_than(self, width: float) -> bool:
        least, most = self._extents()
        return sum(least) > width or (len(least) > 2 and sum(most) > _CRAMPED * width)

    def flow_items(self, width: float) -> list[list[FlowItem]]:
        """The flow items of each row. A first row with nothing in it has none."""
        widths = self._widths(width)
        rows = [self._row(index, widths) if any(row) else [] for index, row in enumerate(self.rows)]
        is_short = sum(flow_item.height for row in rows for flow_item in row) <= _UNBROKEN_MM
        header = rows[0][0] if len(rows[0]) == 1 else None
        for index, row in enumerate(rows):
            keeps = index < len(rows) - 1 and (is_short or index in (0, 1, len(rows) - 2))
            row[:] = [flow_item._replace(keeps=keeps, header=header if index else None) for flow_item in row]
        return rows

    def _style(self, row: int, column: int) -> TextStyle:
        style = replace(_CELL, points=self.points, align=self.align[column])
        return style if row else replace(style, bold=True, colour=self.palette.main)

    def _extents(self) -> tuple[list[float], list[float]]:
        """For each column, the width of its longest word and of its longest line."""
        least, most = [2.0] * len(self.rows[0]), [2.0] * len(self.rows[0])
        for index, row in enumerate(self.rows):
            for column, text in enumerate(row):
                picture, words = self._picture_and_words(text)
                word, line = self.text_setter.extent(words, self._style(index, column))
                least[column] = max(least[column], word, _PICTURE_MM * bool(picture))
                most[column] = max(most[column], line, least[column])
        pad = 2 * _PAD_ACROSS + 0.05
        return [each + pad for each in least], [each + pad for each in most]

    def _widths(self, width: float) -> list[float]:
        least, most = self._extents()
        while sum(least) > width and self.points > _SMALLEST_POINTS:
            self.points -= 1
            least, most = self._extents()
        if sum(most) <= width:
            return [each + (width - sum(most)) / len(most) for each in most]
        even = width / len(least)
        if sum(least) > width:  # the longest words will have to be broken
            least = [min(each, even) for each in least]
        # The root keeps a column of sentences from squeezing those of two or three words.
        wants = [(longest - shortest) ** 0.6 for shortest, longest in zip(least, most, strict=True)]
        return [each + (width - sum(least)) * want / sum(wants) for each, want in zip(least, wants, strict=True)]

    def _picture_and_words(self, text: str) -> tuple[str, str]:
        """An icon from a file, on a line of its own, is shown large."""
        found, icons = _PICTURE_FIRST.match(text), self.text_setter.drawer.typesetter.icons
        is_picture = found and found[1] in icons and icons.get(found[1]).picture
        return (found[1], text[found.end() :]) if found and is_picture else ("", text)

    def _cell(self, row: int, column: int, width: float) -> list[TextLine]:
        picture, words = self._picture_and_words(self.rows[row][column])
        lines = self.text_setter.lines(words, width, self._style(row, column))
        if not picture:
            return lines
        side = min(_PICTURE_MM, width)
        left = (width - side) * {"left": 0, "centre": 0.5, "right": 1}[self.align[column]]
        return [TextLine(self.text_setter.icon(picture, Rect(left, 0.3, side, side)), side + 0.8, width), *lines]

    def _row(self, index: int, widths: Sequence[float]) -> list[FlowItem]:
        cells = [self._cell(index, column, width - 2 * _PAD_ACROSS) for column, width in enumerate(widths)]
        is_tall = max(joined(cell).height for cell in cells) > _TALLEST_ROW_MM
        steps = [slice(line, line + 1) for line in range(max(map(len, cells)))] if is_tall else [slice(None)]
        flow_items = []
        for step in steps:
            above, below = _PAD_DOWN * (step is steps[0]), _PAD_DOWN * (step is steps[-1])
            height = above + max(joined(cell[step]).height for cell in cells) + below
            whole = paths.rectangle(Rect(0, 0, sum(widths), height))
            parts: list[Part] = [Shape(whole, self.palette.panel)] if self.palette.panel and not index else []
            for column, cell in enumerate(cells):
                parts.append(moved(joined(cell[step]).parts, sum(widths[:column]) + _PAD_ACROSS, above))
            if below:
                rule = paths.lines([((0, height), (sum(widths), height))])
                parts.append(Shape(rule, stroke=self.palette.accent, line=0.12 if index else 0.35))
            flow_items.append(FlowItem(tuple(parts), height))
        return flow_items
