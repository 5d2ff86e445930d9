"""Fitting text into a box."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from generator.drawing.colours import INK, WHITE, Colour
from generator.drawing.fonts import Face, Fonts
from generator.drawing.icons import IconSet
from generator.drawing.shapes import MM_PER_POINT, Part, Rect, Words, moved
from generator.drawing.text.wrapping import ICON_WIDTH, Line, Measurer, Word, balance, wrap
from generator.source.model.markup import BRACKETED, Span, parse, tidy, with_links

SMALLEST_POINTS = 6
_STEP_POINTS = 0.25
_ASIDE_SCALE = 0.82
_PARAGRAPH_GAP = 0.25
_ASIDE_GAP = 0.5
_ICON_SIDE = 0.88
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]+")
_JOINED = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]+")
_ALIGNMENT = {"left": 0, "top": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


@dataclass(frozen=True)
class TextStyle:
    points: float = 9
    font: str = "body"
    colour: Colour = INK
    align: str = "left"
    valign: str = "top"
    bold: bool = False
    italic: bool = False
    plain: bool = False
    tracking: float = 0
    leading: float = 1.15
    outline: Colour | None = None
    outline_width: float = 0.25
    link_colour: Colour | None = None

    @property
    def smallest(self) -> float:
        """The size that it may shrink to."""
        return min(SMALLEST_POINTS, self.points)


class TextLine(NamedTuple):
    """One line of text, from (0, 0) down."""

    parts: tuple[Part, ...]
    height: float
    right: float
    """Where its rightmost word ends."""


def joined(lines: Sequence[TextLine]) -> TextLine:
    """Lines under one another, as one."""
    parts, top = [], 0.0
    for line in lines:
        parts.append(moved(line.parts, 0, top))
        top += line.height
    return TextLine(tuple(parts), top, max((line.right for line in lines), default=0))


class _Paragraph(NamedTuple):
    words: list[Word]
    is_aside: bool
    gap_above: float


class _Row(NamedTuple):
    line: Line
    points: float
    middle: float
    is_aside: bool


class TooLong(ValueError):
    pass


class Typesetter:
    def __init__(self, fonts: Fonts, icons: IconSet, icon_characters: str = "") -> None:
        self.icons = icons
        self._measurer = Measurer(fonts, icons, icon_characters)

    def fit(self, text: str, box: Rect, style: TextStyle, aside: str = "") -> list[Part]:
        """The text at the largest size that fits, up to the style's. Raises TooLong or MissingGlyph."""
        paragraphs = self._paragraphs(text, aside, style)
        points = style.points
        while True:
            rows, height = _stack(paragraphs, points, box.width, style)
            widest = max((row.line.width * row.points for row in rows), default=0) * MM_PER_POINT
            if height <= box.height + 0.01 and widest <= box.width + 0.01:
                top = box.y + (box.height - height) * _ALIGNMENT[style.valign]
                return _draw(rows, box._replace(y=top), style)
            if points <= style.smallest:
                raise TooLong("has a word too wide for its box" if height <= box.height else "does not fit its box")
            points = max(style.smallest, points - max(_STEP_POINTS, round(points / 10) / 4))

    def flow(self, text: str, width: float, style: TextStyle) -> tuple[list[Part], float]:
        """The text at full size from (0, 0) down, and its height."""
        rows, height = _stack(self._paragraphs(text, "", style), style.points, width, style)
        return _draw(rows, Rect(0, 0, width, height), style), height

    def lines(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        """The text at full size, in lines that can go on in another column. A word that is too wide sticks out."""
        rows, height = _stack(self._paragraphs(text, "", style), style.points, width, style)
        tops = [row.middle - rows[0].middle for row in rows]
        lines = []
        for row, top, bottom in zip(rows, tops, [*tops[1:], height], strict=False):
            used = (row.line.width - style.tracking) * row.points * MM_PER_POINT
            right = (width - used) * _ALIGNMENT[style.align] + used
            lines.append(TextLine(tuple(_draw([row], Rect(0, -top, width, height), style)), bottom - top, right))
        return lines

    def doubts(self, text: str, style: TextStyle) -> Iterator[tuple[str, str]]:
        """Each part of a text that may not print as it was meant to, with a warning."""
        for word in () if style.plain else BRACKETED.findall(text):
            if word not in self.icons and (meant := self.icons.near_miss(word)):
                yield f"[{word}]", f"[{word}] is not an icon, so it prints as typed. Did you mean [{meant}]?"
        if found := _RIGHT_TO_LEFT.search(text):
            yield found[0], "text that runs right to left is not supported, and prints backwards. Put it in a picture."
        if found := _JOINED.search(text):
            yield (
                found[0],
                "a script that joins its letters is not supported, and may print misspelt. Put it in a picture.",
            )

    def _paragraphs(self, text: str, aside: str, style: TextStyle) -> list[_Paragraph]:
        paragraphs: list[_Paragraph] = []
        for source, is_aside in ((tidy(text), False), (tidy(aside), True)):
            if not source:
                continue
            spans = with_links([Span(source)] if style.plain else parse(source, self.icons))
            if style.bold or style.italic or is_aside:
                slant = style.italic or is_aside
                spans = [span._replace(bold=span.bold or style.bold, italic=span.italic != slant) for span in spans]
            for index, words in enumerate(self._measurer.paragraphs(spans, style.font, style.tracking)):
                gap = 0 if not paragraphs else _ASIDE_GAP if is_aside and not index else _PARAGRAPH_GAP
                paragraphs.append(_Paragraph(words, is_aside, gap))
        return paragraphs


def _stack(paragraphs: list[_Paragraph], points: float, width: float, style: TextStyle) -> tuple[list[_Row], float]:
    rows, y = [], 0.0
    break_lines = balance if _ALIGNMENT[style.align] == 0.5 else wrap
    for words, is_aside, gap_above in paragraphs:
        size = max(style.smallest, points * _ASIDE_SCALE) if is_aside else points
        em = size * MM_PER_POINT
        y += gap_above * em
        for line in break_lines(words, width / em) if words else ():
            rows.append(_Row(line, size, y + style.leading * em / 2, is_aside))
            y += style.leading * em
    return rows, y


def _draw(rows: list[_Row], box: Rect, style: TextStyle) -> list[Part]:
    parts = [part for row in rows for part in _draw_row(row, box, style)]
    if not style.outline:
        return parts
    halos = [
        part._replace(colour=style.outline, weight=part.weight + 2 * style.outline_width, is_halo=True)
        for part in parts
        if isinstance(part, Words)
    ]
    return [*halos, *parts]


def _draw_row(row: _Row, box: Rect, style: TextStyle) -> Iterator[Part]:
    em = row.points * MM_PER_POINT
    x = box.x + (box.width - (row.line.width - style.tracking) * em) * _ALIGNMENT[style.align]
    cap_height = next((piece.source.cap_height for piece in row.line.pieces if isinstance(piece.source, Face)), 0.65)
    baseline = box.y + row.middle + cap_height * em / 2
    colour = style.colour.towards(WHITE, 0.22) if row.is_aside else style.colour
    for (source, link), run in groupby(row.line.pieces, lambda piece: (piece.source, piece.link)):
        pieces = list(run)
        if isinstance(source, Face):
            text = "".join([piece.text for piece in pieces])
            width, ink = sum([piece.width for piece in pieces]) * em, (link and style.link_colour) or colour
            words = Words(text, x, baseline, source.name, row.points, ink, style.tracking, source.weight * em)
            yield words._replace(width=width - style.tracking * em, link=link)
            x += width
            continue
        for _ in pieces:
            side = _ICON_SIDE * em
            yield source.draw(Rect(x, baseline + 0.1 * em - side, ICON_WIDTH * em, side), source.colour or colour)
            x += ICON_WIDTH * em


def right_edge(words: Words) -> float:
    return words.x + words.width
