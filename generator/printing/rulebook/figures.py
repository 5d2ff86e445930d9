"""Pictures made of real components, with marks, arrows and captions at reading size."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.common.problems import error_at
from generator.drawing import paths
from generator.drawing.colours import WHITE
from generator.drawing.layouts.values import compute
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, bounds, moved, placed, transform
from generator.drawing.text.flow import FlowItem
from generator.drawing.text.typesetter import TextLine, joined
from generator.printing.rulebook.typesetting import BODY, DISC_RADIUS, BookletText
from generator.source.model.markup import unlinked
from generator.source.model.records import with_numbers
from generator.source.model.rulebook import FARTHEST_MM, Figure, Item
from generator.source.model.sizes import Size
from generator.source.templating.sandbox import FUNCTIONS

_CAPTION = replace(BODY, points=8.5, leading=1.18)
_LABEL = replace(_CAPTION, bold=True, align="centre", leading=1.05)
_LABEL_WIDTH = 32
_MARK_INDENT = 2 * DISC_RADIUS + 1.2
_WIDE_LETTER_MM = 1.9
_NARROWEST_CELL, _CELL_GAP = 26, 4.5
_NARROWEST_FILE, _STACK_GAP = 14, 2
_SMALL_AREA = 620
_SQUEEZE = 1.25
"""A row may be this much too long before it is broken, and is then drawn smaller."""
_FAN, _PILE = 0.3, 0.022
"""How far each thing in a fan or a pile is from the last, as a share of its width."""


class _Arrangement(NamedTuple):
    """A figure at true size."""

    figure: Figure
    things: list[Part]
    notes: list[tuple[Item, complex, complex]]
    """Marks, labels and arrows, each with where it is and where it points."""
    box: Rect
    narrowest: float
    """The printed width that its caption needs."""

    @property
    def margin(self) -> float:
        return DISC_RADIUS + 0.3 if any(item.mark for item, _, _ in self.notes) else 0

    def scale(self, width: float, height: float) -> float:
        """Never larger than life."""
        across, down = (max(1, side - 2 * self.margin) for side in (width, height))
        return min(1, across / self.box.width, down / self.box.height)

    def width(self, width: float, height: float) -> float:
        return max(self.narrowest, self.box.width * self.scale(width, height) + 2 * self.margin)


class Figures:
    def __init__(self, text_setter: BookletText) -> None:
        self.text_setter, board = text_setter, text_setter.drawer.game.played_board()
        self._names = {**FUNCTIONS, "board": board.values() if board else {}}
        self._arrangements: dict[int, _Arrangement] = {}

    def rows(self, figures: Sequence[Figure], width: float, height: float, zoom: float) -> Iterator[FlowItem]:
        """The zoom never changes which figures share a row."""
        arrangements = self._arrangements_of(figures, width, height)
        wanted = sum(arranged.width(width, height) + _CELL_GAP for arranged in arrangements) - _CELL_GAP
        most_across = int((width + _CELL_GAP) / (max(arranged.narrowest for arranged in arrangements) + _CELL_GAP))
        across = max(1, min(math.ceil(len(arrangements) / math.ceil(wanted / width / _SQUEEZE)), most_across))
        for start in range(0, len(arrangements), across):
            yield self._row(arrangements[start : start + across], width, height * zoom)

    def stacked(self, figures: Sequence[Figure], widest: float, height: float) -> tuple[FlowItem, float]:
        """One under another, and no wider than they need to be. Gives that width too."""
        arrangements = [
            arranged if arranged.figure.caption else arranged._replace(narrowest=1)
            for arranged in self._arrangements_of(figures, widest, height)
        ]
        sized = [(arranged, min(height, _small_height(arranged, len(figures)))) for arranged in arrangements]
        width = min(widest, max(arranged.width(widest, tall) for arranged, tall in sized))
        rows = [self._row([arranged], width, tall) for arranged, tall in sized]
        whole = joined([TextLine(tuple(row.parts), row.height + _STACK_GAP, width) for row in rows])
        return FlowItem(whole.parts, whole.height - _STACK_GAP), width

    def _arrangements_of(self, figures: Sequence[Figure], width: float, height: float) -> list[_Arrangement]:
        for figure in figures:
            if id(figure) not in self._arrangements:
                self._arrangements[id(figure)] = self._arranged(figure, Size(width, height))
        return [self._arrangements[id(figure)] for figure in figures]

    def _row(self, arrangements: Sequence[_Arrangement], width: float, height: float) -> FlowItem:
        room = widest = width - _CELL_GAP * (len(arrangements) - 1)
        while sum(widths := [arranged.width(widest, height) for arranged in arrangements]) > room + 1e-6:
            widest, height = widest * 0.97, height * 0.98
        even = room / len(arrangements)
        cells = [even if max(widths) <= even else own + even - sum(widths) / len(arrangements) for own in widths]
        scaled = [(each, cell, each.scale(cell, height)) for each, cell in zip(arrangements, cells, strict=True)]
        height = max(arranged.box.height * scale + 2 * arranged.margin for arranged, _, scale in scaled)
        parts: list[Part] = []
        left = tallest = 0.0
        for arranged, cell, scale in scaled:
            origin = complex(left + cell / 2, height / 2) - complex(*arranged.box.centre) * scale
            parts.append(Group(tuple(arranged.things), transform(origin.real, origin.imag, across=scale)))
            for item, at, to in arranged.notes:
                parts += self._note(item, origin + at * scale, origin + to * scale)
            caption, depth = self._caption(arranged.figure, cell)
            parts.append(moved(caption, left, height + 2))
            left, tallest = left + cell + _CELL_GAP, max(tallest, depth and depth + 2)
        return FlowItem(tuple(parts), height + tallest)

    def _caption(self, figure: Figure, width: float) -> tuple[list[Part], float]:
        text = self.text_setter.with_rule_numbers(figure.caption)
        if not figure.mark:
            words = self.text_setter.whole(text, width, replace(_CAPTION, align="centre"))
            return list(words.parts), words.height
        words = self.text_setter.whole(text, width - _MARK_INDENT, replace(_CAPTION, points=9))
        disc = self.text_setter.disc(figure.mark, DISC_RADIUS, DISC_RADIUS)
        return [disc, moved(words.parts, _MARK_INDENT, 0.5)], max(words.height + 0.5, 2 * DISC_RADIUS)

    def _note(self, item: Item, at: complex, to: complex) -> Iterator[Part]:
        colour = self.text_setter.palette.main
        if item.kind == "label":
            words = self.text_setter.whole(item.label, _LABEL_WIDTH, replace(_LABEL, colour=colour))
            yield moved(words.parts, at.real - _LABEL_WIDTH / 2, at.imag - words.height / 2)
        elif to != at:
            along = (to - at) / abs(to - at)
            if item.kind == "arrow":
                corners = to, to - along * (2.4 + 1.2j), to - along * (2.4 - 1.2j)
                tip = paths.polygon((corner.real, corner.imag) for corner in corners)
                to, line = to - along * 2, 0.6
            else:
                tip, line = paths.circle(to.real, to.imag, 0.5), 0.25
            shaft = paths.lines([((at.real, at.imag), (to.real, to.imag))])
            yield Shape(f"{shaft} {tip}", stroke=WHITE, line=line + 0.5)  # so that it shows on dark art
            yield from (Shape(shaft, stroke=colour, line=line), Shape(tip, colour))
        if item.kind == "mark":
            yield self.text_setter.disc(item.mark, at.real, at.imag)

    def _arranged(self, figure: Figure, most: Size) -> _Arrangement:
        things: list[Part] = []
        notes, boxes, fanned = [], [], 0.0
        for item in figure.show:
            with self.text_setter.drawer.problems.gathering():
                if item.kind in ("mark", "label", "arrow"):
                    at = self._point(item, "at")
                    to = self._point(item, "arrow" if item.kind == "arrow" else "to") if item.arrow or item.to else at
                    notes.append((item, at, to))
                    room = item.size or (1, 1)
                    boxes += [Rect(p.real - room[0] / 2, p.imag - room[1] / 2, *room) for p in (at, to)]
                    continue
                drawing = self.text_setter.catalogue.picture(item, most)
                width, height = (side * item.scale for side in drawing.size)
                if item.corner:
                    at = self._point(item, "corner") + complex(width, height) / 2
                elif item.at:
                    at = self._point(item, "at")
                else:
                    at, fanned = complex(fanned + width / 2, 0), fanned + width * _FAN
                for below in reversed(range(item.copies)):
                    part, box = _laid(drawing, item, at + complex(-1, 1) * below * max(width * _PILE, 1))
                    things.append(part)
                    boxes.append(box)
        whole = bounds(boxes or [Rect(0, 0, 1, 1)])
        if figure.crop:
            whole = Rect(*figure.crop)
            things = [Group(tuple(things), clip=paths.rectangle(whole, 3))]
        word = max(re.split("[ \n]", unlinked(self.text_setter.with_rule_numbers(figure.caption))), key=len)
        needed = len(word.strip("*")) * _WIDE_LETTER_MM + (_MARK_INDENT if figure.mark else 0)
        is_bare_file = not figure.caption and all(item.file for item in figure.show)
        narrowest = _NARROWEST_FILE if is_bare_file else max(_NARROWEST_CELL, needed)
        return _Arrangement(figure, things, notes, whole, min(most.width, narrowest))

    def _point(self, item: Item, key: str) -> complex:
        def worked_out(written: object) -> object:
            return compute(written, self._names, item.place(key)) if isinstance(written, str) else written

        written = with_numbers(getattr(item, key))
        match list(map(worked_out, written)) if isinstance(written, list) else worked_out(written):
            case [int() | float() as x, int() | float() as y] if abs(x) <= FARTHEST_MM and abs(y) <= FARTHEST_MM:
                return complex(x, y)
        raise error_at(item.place(key), f"'{key}' needs two numbers up to {FARTHEST_MM:,}: [across, down] in mm.")


def _small_height(arranged: _Arrangement, count: int) -> float:
    """Pictures beside the text that have no width of their own take the same area, whatever their shape."""
    if any(item.width or not item.file for item in arranged.figure.show):
        return math.inf
    return math.sqrt(_SMALL_AREA / math.sqrt(count) * arranged.box.height / arranged.box.width)


def _laid(drawing: Drawing, item: Item, at: complex) -> tuple[Part, Rect]:
    cos, sin = (abs(part(math.radians(item.turn))) * item.scale for part in (math.cos, math.sin))
    width, height = drawing.size
    across, down = width * cos + height * sin, width * sin + height * cos
    centred = placed(drawing, Rect(0, 0, 0, 0), item.turn)
    box = Rect(at.real - across / 2, at.imag - down / 2, across, down)
    return Group((centred,), transform(at.real, at.imag, across=item.scale)), box
