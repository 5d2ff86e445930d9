"""Fitting text into a box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colours import INK, WHITE, Colour
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import MM_PER_POINT, Part, Rect, Words, moved
from generator.drawing.text.fonts import Fonts
from generator.drawing.text.runs import ICON_WIDTH, MissingGlyph, RunFinder, left_to_right
from generator.drawing.text.typeface import Face
from generator.drawing.text.wrapping import Line, Word, balance, words_in, wrap
from generator.source.model.markup import BRACKETED, Span, parse, tidy, with_links
from generator.source.model.sizes import Size

SMALLEST_POINTS = 6
_STEP_POINTS = 0.25
_FITS_KEPT = 2048  # a deck sets the same labels and figures in the same boxes, card after card
_ASIDE_SCALE = 0.82
_PARAGRAPH_GAP = 0.25
_ASIDE_GAP = 0.5
_ICON_SIDE = 0.88
_LOW_SCRIPTS = {"Latn", "Grek", "Cyrl", "Hebr", "Armn", "Geor"}
_TALL_STEP = 1.4
"""The least distance between lines, in font sizes, in scripts that fill a line's height or stack marks above it."""
ALIGNMENT = {"start": 0, "left": 0, "top": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


@dataclass(frozen=True)
class TextStyle:
    points: float = 9
    font: str = "body"
    colour: Colour = INK
    align: str = "start"
    """'start' is the left, or the right for a paragraph that runs right to left."""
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
    words: Sequence[Word]
    is_aside: bool
    gap_above: float
    alignment: float
    """From 0 for the left to 1 for the right."""
    extra_leading: float
    cap_height: float


class _Row(NamedTuple):
    line: Line
    points: float
    middle: float
    paragraph: _Paragraph


class TooLong(ValueError):
    pass


class Typesetter:
    def __init__(self, fonts: Fonts, icons: IconSet) -> None:
        self.fonts, self.icons = fonts, icons
        self._finder = RunFinder(fonts, icons)
        self.measure = lru_cache(maxsize=_FITS_KEPT)(self._measure)
        self._fitted = lru_cache(maxsize=_FITS_KEPT)(self._fit)

    def fit(self, text: str, box: Rect, style: TextStyle, aside: str = "") -> list[Part]:
        """The text at the largest size that fits, up to the style's. Raises TooLong or MissingGlyph."""
        parts, icons = self._fitted(text, box, style, aside)
        self.icons.used |= icons
        return list(parts)

    def _fit(self, text: str, box: Rect, style: TextStyle, aside: str) -> tuple[list[Part], set[str]]:
        """Also returns the icons that it used, which `fit` must note each time that it reuses the parts."""
        earlier, self.icons.used = self.icons.used, set()
        try:
            rows, needed = _shrunk(self._paragraphs(text, aside, style), box.width, box.height, style)
        finally:
            used, self.icons.used = self.icons.used, earlier
        if not _is_within(needed, box.width, box.height):
            raise TooLong("has a word too wide for its box" if needed.height <= box.height else "does not fit its box")
        top = box.y + (box.height - needed.height) * ALIGNMENT[style.valign]
        return _draw(rows, box._replace(y=top), style), used

    def _measure(self, text: str, width: float, style: TextStyle, aside: str = "") -> Size:
        """The room that `fit` needs for the text at this width. It shrinks only for a word that is too wide."""
        _, needed = _shrunk(self._paragraphs(text, aside, style), width, math.inf, style)
        return Size(needed.width + 0.005, needed.height)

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
            right = _edges(row, width, style)[1]
            lines.append(TextLine(tuple(_draw([row], Rect(0, -top, width, height), style)), bottom - top, right))
        return lines

    def doubts(self, text: str, style: TextStyle) -> Iterator[tuple[str, str]]:
        """Each part of a text that may not print as it was meant to, with a warning."""
        for word in () if style.plain else BRACKETED.findall(text):
            if word not in self.icons and (meant := self.icons.near_miss(word)):
                yield f"[{word}]", f"[{word}] is not an icon, so it prints as typed. Did you mean [{meant}]?"
            elif word in self.icons:
                yield from ((f"[{word}]", doubt) for doubt in self.icons.get(word).doubts())

    def printable(self, text: str, replacement: str = "") -> str:
        """Plain text on one line, with `replacement` for each character that no font has."""
        text = " ".join(tidy(text).split())
        while True:
            try:
                self._finder.runs([Span(text)], "body", 0)
            except MissingGlyph as error:
                text = text.replace(error.character, replacement)
            else:
                return text

    def _paragraphs(self, text: str, aside: str, style: TextStyle) -> list[_Paragraph]:
        paragraphs: list[_Paragraph] = []
        for source, is_aside in ((tidy(text), False), (tidy(aside), True)):
            if not source:
                continue
            spans = with_links([Span(source)] if style.plain else parse(source, self.icons))
            if style.bold or style.italic or is_aside:
                slant = style.italic or is_aside
                spans = [span._replace(bold=span.bold or style.bold, italic=span.italic != slant) for span in spans]
            for index, line in enumerate(_typed_lines(spans)):
                runs, is_right_to_left = self._finder.runs(line, style.font, style.tracking)
                gap = 0 if not paragraphs else _ASIDE_GAP if is_aside and not index else _PARAGRAPH_GAP
                is_tall = not _LOW_SCRIPTS.issuperset([run.setting.script for run in runs])
                extra_leading = max(0, _TALL_STEP - style.leading) if is_tall else 0
                alignment = float(is_right_to_left) if style.align == "start" else ALIGNMENT[style.align]
                sources = (run.setting.source for run in runs)
                cap_height = next((source.cap_height for source in sources if isinstance(source, Face)), 0.65)
                paragraphs.append(
                    _Paragraph(words_in(tuple(runs)), is_aside, gap, alignment, extra_leading, cap_height)
                )
        return paragraphs


def _shrunk(paragraphs: list[_Paragraph], width: float, height: float, style: TextStyle) -> tuple[list[_Row], Size]:
    """The rows at the largest size that fits, or else at the smallest, and the room that they need."""
    points = style.points
    while True:
        rows, tall = _stack(paragraphs, points, width, style)
        needed = Size(max((row.line.width * row.points for row in rows), default=0) * MM_PER_POINT, tall)
        if _is_within(needed, width, height) or points <= style.smallest:
            return rows, needed
        points = max(style.smallest, points - max(_STEP_POINTS, round(points / 10) / 4))


def _is_within(needed: Size, width: float, height: float) -> bool:
    return needed.width <= width + 0.01 and needed.height <= height + 0.01


def _typed_lines(spans: list[Span]) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for span in spans:
        first, *rest = ([span._replace(text=text)] if text else [] for text in span.text.split("\n"))
        lines[-1] += first
        lines += rest
    return lines


def _stack(paragraphs: list[_Paragraph], points: float, width: float, style: TextStyle) -> tuple[list[_Row], float]:
    rows: list[_Row] = []
    y = 0.0
    for paragraph in paragraphs:
        size = max(style.smallest, points * _ASIDE_SCALE) if paragraph.is_aside else points
        em = size * MM_PER_POINT
        y += paragraph.gap_above * em
        for line in (balance if paragraph.alignment == 0.5 else wrap)(paragraph.words, width / em):
            y += paragraph.extra_leading * em if rows else 0
            rows.append(_Row(line, size, y + style.leading * em / 2, paragraph))
            y += style.leading * em
    return rows, y


def _draw(rows: list[_Row], box: Rect, style: TextStyle) -> list[Part]:
    parts = [part for row in rows for part in _draw_row(row, box, style)]
    if not style.outline:
        return parts
    words = [part for part in parts if isinstance(part, Words)]
    return [*(each._replace(colour=style.outline, halo=2 * style.outline_width) for each in words), *parts]


def _edges(row: _Row, width: float, style: TextStyle) -> tuple[float, float]:
    """Where a row starts and ends, in a box of this width."""
    used = (row.line.width - style.tracking) * row.points * MM_PER_POINT
    left = (width - used) * row.paragraph.alignment
    return left, left + used


def _draw_row(row: _Row, box: Rect, style: TextStyle) -> Iterator[Part]:
    em = row.points * MM_PER_POINT
    x = box.x + _edges(row, box.width, style)[0]
    baseline = box.y + row.middle + row.paragraph.cap_height * em / 2
    colour = style.colour.towards(WHITE, 0.22) if row.paragraph.is_aside else style.colour
    runs = row.line.runs()
    for index in left_to_right([run.setting.level for run in runs]):
        text, setting = runs[index]
        source, link, tracking = setting[:3]
        if isinstance(source, Face):
            shaped = setting.shape(text)
            width, ink = setting.width_of(shaped) * em, (link and style.link_colour) or colour
            inked = width - tracking * em
            yield Words(text, x, baseline, source.name, row.points, ink, tuple(shaped), inked, tracking, link)
            x += width
            continue
        for _ in text:
            side = _ICON_SIDE * em
            yield source.draw(Rect(x, baseline + 0.1 * em - side, ICON_WIDTH * em, side), source.colour or colour)
            x += ICON_WIDTH * em
