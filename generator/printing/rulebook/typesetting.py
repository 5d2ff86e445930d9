"""The booklet's colours, and its text as lines that can go on in the next column."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.common.names import suggestion
from generator.common.problems import Place, error_at
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, Colour, grey, parse_colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.ink import thinned
from generator.drawing.shapes import MM_PER_POINT, Part, Rect, Shape, Words, moved
from generator.drawing.text.runs import MissingGlyph
from generator.drawing.text.typesetter import TextLine, TextStyle, joined
from generator.printing.rulebook.catalogue import Catalogue
from generator.printing.rulebook.template import BookletTemplate, rule_numbers
from generator.source.files.locate import is_markdown
from generator.source.model.game import PlayedRule
from generator.source.model.game_looks import LOOKS
from generator.source.model.markup import TextLook, linked, unlinked
from generator.source.model.rules import RULE_REFERENCE, rule_anchor_name

BODY = TextStyle(10, leading=1.24)
DISC_RADIUS = 2.4
_LIGHTEST_TYPE = 0.4
_ENDLESS_MM = 100_000
_WORD = re.compile(r"\ufdd0[^\ufdd1]*\ufdd1|\[[^\[\]\s]+\]|((?:\\.|[^\s*\[\ufdd0-\ufdd2])+)")
"""Its group is a stretch of letters that is no part of any markup."""
_SHADES = {"code": grey(0.92), "mark": Colour(1, 0.93, 0.6)}
_LINE_RISE = {"under": -0.14, "through": 0.26}
_LIGHTEST = 0.55
"""A colour that suited a dark screen is darkened to this, so that it can be read on paper."""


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


def rule_link(number: str) -> str:
    """Markup for a rule's number, which leads to the rule."""
    return linked(number, f"#{rule_anchor_name(number)}")


class BookletText:
    def __init__(self, catalogue: Catalogue, booklet_template: BookletTemplate, rules: Sequence[PlayedRule]) -> None:
        self.catalogue, self.drawer, self._template = catalogue, catalogue.drawer, booklet_template
        self._rule_numbers = rule_numbers(rules)
        self.place = Place(booklet_template.file)
        """Where the block that is being set was written."""
        self.palette = BookletColours.of(self.drawer)
        self._set: dict[tuple[str, float, TextStyle], list[TextLine]] = {}
        self.extent = cache(self._extent)

    def report(self, culprit: str, text: str) -> Place:
        return self._template.report(culprit, unlinked(text), self.place)

    def with_rule_numbers(self, text: str) -> str:
        def number(reference: re.Match[str]) -> str:
            if reference[1] not in self._rule_numbers and self.catalogue.is_whole:
                advice = suggestion(reference[1], self._rule_numbers)
                message = f"there is no rule with the id '{reference[1]}'. {advice}"
                self.drawer.problems.error(self.report(reference[0], text), message)
            return rule_link(self._rule_numbers.get(reference[1], ""))

        return RULE_REFERENCE.sub(number, text.replace(" ([rule:", "\u00a0([rule:"))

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
        lines = [line._replace(parts=tuple(_with_looks(line.parts, link_colour))) for line in lines]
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


def _with_looks(parts: Iterable[Part], link_colour: Colour) -> Iterator[Part]:
    """Gives placed words the look that their markup asked for: a colour, a line or a shade."""
    for part in parts:
        if not (isinstance(part, Words) and part.link):
            yield part
            continue
        look, em = TextLook.of(part.link), part.points * MM_PER_POINT
        colour = link_colour if look.link else part.colour
        with suppress(ValueError):  # a browser ignores a colour that it does not know, too
            colour = parse_colour(look.colour).no_lighter_than(_LIGHTEST) if look.colour else colour
        if shade := _SHADES.get(look.shade):
            box = Rect(part.x - 0.2, part.y - 0.82 * em, part.width + 0.4, 1.08 * em)
            yield Shape(paths.rectangle(box, 0.5), shade)
        yield part._replace(colour=colour, link=look.link)
        if (rise := _LINE_RISE.get(look.line)) is not None:
            y = part.y - rise * em
            yield Shape(paths.lines([((part.x, y), (part.x + part.width, y))]), stroke=colour, line=0.045 * em)
