"""The booklet's colours, and its text as lines that can go on in the next column."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.common.problems import Place, error_at
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, Colour, grey, parse_colour
from generator.drawing.composer import Composer
from generator.drawing.ink import thinned
from generator.drawing.shapes import MM_PER_POINT, Group, Part, Picture, Shape, Words, transform
from generator.drawing.text import TextStyle, right_edge
from generator.drawing.wrapping import MissingGlyph
from generator.printing.rulebook.template import BookletTemplate

BODY = TextStyle(10, leading=1.24)
DISC_RADIUS = 2.4
_ICON_RISE = 0.78
_LIGHTEST_TYPE = 0.4


class Palette(NamedTuple):
    main: Colour
    accent: Colour
    panel: Colour | None
    muted: Colour = grey(0.38)

    @classmethod
    def of(cls, composer: Composer) -> "Palette":
        if composer.is_low_ink:
            return cls(INK, grey(0.55), None)

        def themed(key: str, default: str) -> Colour:
            try:
                return parse_colour(str(composer.theme.get(key) or default))
            except ValueError as error:
                raise error_at(composer.game.theme_places[key], str(error)) from None

        main, accent = themed("colour", "#26384d"), themed("accent", "#c9a24b")
        if main.lightness > _LIGHTEST_TYPE:
            main = main.towards(grey(0), 1 - _LIGHTEST_TYPE / main.lightness)
        return cls(main, accent, accent.towards(WHITE, 0.86))


class BookletLine(NamedTuple):
    parts: tuple[Part, ...]
    height: float
    right: float
    """Where its last word ends."""


def moved(parts: Sequence[Part], across: float, down: float) -> Group:
    return Group(tuple(parts), transform(across, down))


class BookletText:
    def __init__(self, composer: Composer, booklet_template: BookletTemplate) -> None:
        self.composer, self._script = composer, booklet_template
        self.place = Place(booklet_template.file)
        """Of the block that is being set."""
        self.palette = Palette.of(composer)
        self._set: dict[tuple[str, float, TextStyle], list[BookletLine]] = {}

    def report(self, culprit: str, text: str) -> Place:
        return self._script.report(culprit, text, self.place)

    def lines(self, text: str, width: float, style: TextStyle = BODY) -> list[BookletLine]:
        """Each starts at (0, 0). Text that cannot be set is reported, and gives no lines."""
        key = text, width, style
        if key not in self._set:
            self._set[key] = []
            with self.composer.problems.gathering():
                self._set[key] = self._lines(text, width, style)
        return self._set[key]

    def whole(self, text: str, width: float, style: TextStyle = BODY) -> BookletLine:
        """All the lines of a short text, as one."""
        parts, top, lines = [], 0.0, self.lines(text, width, style)
        for line in lines:
            parts.append(moved(line.parts, 0, top))
            top += line.height
        return BookletLine(tuple(parts), top, max((line.right for line in lines), default=0))

    def disc(self, text: str, x: float, y: float) -> Part:
        """A step's number, which looks the same in a list and on a picture."""
        is_filled = not self.composer.is_low_ink
        style = replace(BODY, points=8.5, bold=True, plain=True, align="centre", colour=WHITE if is_filled else INK)
        words = self.whole(text, 2 * DISC_RADIUS, style)
        fill, rim = (self.palette.main, WHITE) if is_filled else (WHITE, INK)
        disc = Shape(paths.circle(0, 0, DISC_RADIUS), fill, rim, 0.3)
        return moved([disc, moved(words.parts, -DISC_RADIUS, -words.height / 2)], x, y)

    def _lines(self, text: str, width: float, style: TextStyle) -> list[BookletLine]:
        for culprit, doubt in self.composer.typesetter.doubts(text, style):
            self.composer.problems.warn(self.report(culprit, text), doubt)
        try:
            parts, height = self.composer.typesetter.flow(text, width, style)
        except MissingGlyph as error:
            raise error_at(self.report(error.character, text), str(error)) from None
        parts = list(thinned(parts)) if self.composer.is_low_ink else parts
        lines = _split(parts, height, style.points * MM_PER_POINT)
        if any(line.right > width + 0.01 for line in lines):
            word = max(text.split(), key=len)
            message = f"'{word[:60]}' is too wide for its place in the rulebook. Shorten it, or put a space in it."
            raise error_at(self.report(word, text), message)
        return lines


def _end(part: Part, em: float) -> tuple[float, float]:
    """Where a run of words or an icon ends, on its baseline."""
    if isinstance(part, Words):
        return right_edge(part), part.y
    if isinstance(part, Picture):
        return part.box.right, part.box.centre[1] + _ICON_RISE * em / 2
    left, top = part.matrix[4:] if isinstance(part, Group) and part.matrix else (0, 0)
    return left + _ICON_RISE * em, top + _ICON_RISE * em


def _split(parts: Sequence[Part], height: float, em: float) -> list[BookletLine]:
    rows: list[tuple[float, list[Part]]] = []
    for part in parts:
        _, baseline = _end(part, em)
        if not rows or baseline - rows[-1][0] > em / 2:
            rows.append((baseline, []))
        rows[-1][1].append(part)
    tops = [baseline - rows[0][0] for baseline, _ in rows]
    return [
        BookletLine((moved(row, 0, -top),), bottom - top, _end(row[-1], em)[0])
        for (_, row), top, bottom in zip(rows, tops, [*tops[1:], height], strict=False)
    ]
