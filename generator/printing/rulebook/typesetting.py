"""The booklet's colours, and its text as lines that can go on in the next column."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.common.problems import Place, error_at
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, Colour, grey, parse_colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.ink import thinned
from generator.drawing.shapes import Anchor, Part, Rect, Shape, moved
from generator.drawing.text import MissingGlyph, TextLine, TextStyle, joined
from generator.printing.rulebook.looks import with_looks
from generator.printing.rulebook.template import BookletTemplate
from generator.source.files.locate import is_markdown
from generator.source.model.game_looks import LOOKS
from generator.source.model.markup import linked, unlinked
from generator.source.model.rules import rule_anchor_name

BODY = TextStyle(10, leading=1.24)
DISC_RADIUS = 2.4
_LIGHTEST_TYPE = 0.4
_ENDLESS_MM = 100_000
_WORD = re.compile(r"\ufdd0[^\ufdd1]*\ufdd1|\[[^\[\]\s]+\]|((?:\\.|[^\s*\[\ufdd0-\ufdd2])+)")
"""Its group is a stretch of letters that is no part of any markup."""


class BookletColours(NamedTuple):
    main: Colour
    accent: Colour
    panel: Colour | None
    muted: Colour = grey(0.38)

    @classmethod
    def of(cls, drawer: ComponentDrawer) -> "BookletColours":
        if drawer.is_low_ink:
            return cls(INK, grey(0.55), None)

        def themed(key: str, default: str) -> Colour:
            try:
                return parse_colour(str(drawer.theme.get(key) or LOOKS[drawer.game.look].theme.get(key, default)))
            except ValueError as error:
                raise error_at(drawer.game.theme_places[key], str(error)) from None

        main, accent = themed("colour", "#26384d"), themed("accent", "#c9a24b")
        return cls(main.no_lighter_than(_LIGHTEST_TYPE), accent, accent.towards(WHITE, 0.86))


def rule_anchor(number: str) -> Anchor:
    return Anchor(rule_anchor_name(number))


def rule_link(number: str) -> str:
    """Markup for a rule's number, which leads to the rule."""
    return linked(number, f"#{rule_anchor(number).name}")


class BookletText:
    def __init__(self, drawer: ComponentDrawer, booklet_template: BookletTemplate) -> None:
        self.drawer, self._template = drawer, booklet_template
        self.place = Place(booklet_template.file)
        """Of the block that is being set."""
        self.palette = BookletColours.of(drawer)
        self._set: dict[tuple[str, float, TextStyle], list[TextLine]] = {}
        self.extent = cache(self._extent)

    def report(self, culprit: str, text: str) -> Place:
        return self._template.report(culprit, unlinked(text), self.place)

    def lines(self, text: str, width: float, style: TextStyle = BODY) -> list[TextLine]:
        """Each starts at (0, 0). Text that cannot be set is reported, and gives no lines."""
        key = text, width, style
        if key not in self._set:
            self._set[key] = []
            with self.drawer.problems.gathering():
                self._set[key] = self._lines(text, width, style)
        return self._set[key]

    def whole(self, text: str, width: float, style: TextStyle = BODY) -> TextLine:
        """All the lines of a short text, as one."""
        return joined(self.lines(text, width, style))

    def _extent(self, text: str, style: TextStyle) -> tuple[float, float]:
        """The width of its longest word, and of its longest line if none is broken."""
        style, typesetter = replace(style, align="left"), self.drawer.typesetter
        with suppress(MissingGlyph):  # setting the text reports it
            word, line = (
                max((line.right for line in typesetter.lines(text, width, style)), default=0)
                for width in (0.01, _ENDLESS_MM)
            )
            return word, line
        return 0, 0

    def icon(self, name: str, box: Rect) -> tuple[Part, ...]:
        parts = [self.drawer.typesetter.icons.get(name).draw(box, INK)]
        return tuple(thinned(parts) if self.drawer.is_low_ink else parts)

    def disc(self, text: str, x: float, y: float) -> Part:
        """A step's number, which looks the same in a list and on a picture."""
        is_filled = not self.drawer.is_low_ink
        style = replace(BODY, points=8.5, bold=True, plain=True, align="centre", colour=WHITE if is_filled else INK)
        words = self.whole(text, 2 * DISC_RADIUS, style)
        fill, rim = (self.palette.main, WHITE) if is_filled else (WHITE, INK)
        disc = Shape(paths.circle(0, 0, DISC_RADIUS), fill, rim, 0.3)
        return moved([disc, moved(words.parts, -DISC_RADIUS, -words.height / 2)], x, y)

    def _lines(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        for culprit, doubt in self.drawer.typesetter.doubts(text, style):
            self.drawer.problems.warn(self.report(culprit, text), doubt)
        try:
            lines = self._broken(text, width, replace(style, link_colour=None))
        except MissingGlyph as error:
            raise error_at(self.report(error.character, text), str(error)) from None
        link_colour = style.link_colour or self.palette.main
        lines = [line._replace(parts=tuple(with_looks(line.parts, link_colour))) for line in lines]
        if self.drawer.is_low_ink:
            lines = [line._replace(parts=tuple(thinned(line.parts))) for line in lines]
        if any(line.right > width + 0.01 for line in lines) and not is_markdown(self.place.file):
            word = max(unlinked(text).split(), key=len)
            message = f"'{word[:60]}' is too wide for its place in the rulebook. Shorten it, or put a space in it."
            raise error_at(self.report(word, text), message)
        return lines

    def _broken(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        """Markdown was written for a wider screen, so a word that is too long, often an address, is broken."""
        lines = self.drawer.typesetter.lines(text, width, style)
        if not is_markdown(self.place.file) or all(line.right <= width + 0.01 for line in lines):
            return lines

        def fitted(found: re.Match[str]) -> str:
            if not found[1] or (own := self.extent(found[1], replace(style, bold=True))[0]) <= width:
                return found[0]
            letters = re.findall(r"\\.|.", found[1])
            step = max(1, int(0.8 * len(letters) * width / own))
            return "\n".join("".join(letters[start : start + step]) for start in range(0, len(letters), step))

        return self.drawer.typesetter.lines(_WORD.sub(fitted, text), width, style)
