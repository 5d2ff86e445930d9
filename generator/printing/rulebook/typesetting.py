"""The booklet's colours, and its text as lines that can go on in the next column."""

from dataclasses import replace
from typing import NamedTuple

from generator.common.problems import Place, error_at
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, Colour, grey, parse_colour
from generator.drawing.composer import Composer
from generator.drawing.ink import thinned
from generator.drawing.shapes import Anchor, Part, Shape, moved
from generator.drawing.text import MissingGlyph, TextLine, TextStyle, joined
from generator.printing.rulebook.template import BookletTemplate
from generator.source.model.markup import linked, unlinked

BODY = TextStyle(10, leading=1.24)
DISC_RADIUS = 2.4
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


def rule_anchor(number: str) -> Anchor:
    return Anchor(f"rule {number}")


def rule_link(number: str) -> str:
    """Markup for a rule's number, which leads to the rule."""
    return linked(number, f"#{rule_anchor(number).name}")


class BookletText:
    def __init__(self, composer: Composer, booklet_template: BookletTemplate) -> None:
        self.composer, self._template = composer, booklet_template
        self.place = Place(booklet_template.file)
        """Of the block that is being set."""
        self.palette = Palette.of(composer)
        self._set: dict[tuple[str, float, TextStyle], list[TextLine]] = {}

    def report(self, culprit: str, text: str) -> Place:
        return self._template.report(culprit, unlinked(text), self.place)

    def lines(self, text: str, width: float, style: TextStyle = BODY) -> list[TextLine]:
        """Each starts at (0, 0). Text that cannot be set is reported, and gives no lines."""
        key = text, width, style
        if key not in self._set:
            self._set[key] = []
            with self.composer.problems.gathering():
                self._set[key] = self._lines(text, width, style)
        return self._set[key]

    def whole(self, text: str, width: float, style: TextStyle = BODY) -> TextLine:
        """All the lines of a short text, as one."""
        return joined(self.lines(text, width, style))

    def disc(self, text: str, x: float, y: float) -> Part:
        """A step's number, which looks the same in a list and on a picture."""
        is_filled = not self.composer.is_low_ink
        style = replace(BODY, points=8.5, bold=True, plain=True, align="centre", colour=WHITE if is_filled else INK)
        words = self.whole(text, 2 * DISC_RADIUS, style)
        fill, rim = (self.palette.main, WHITE) if is_filled else (WHITE, INK)
        disc = Shape(paths.circle(0, 0, DISC_RADIUS), fill, rim, 0.3)
        return moved([disc, moved(words.parts, -DISC_RADIUS, -words.height / 2)], x, y)

    def _lines(self, text: str, width: float, style: TextStyle) -> list[TextLine]:
        for culprit, doubt in self.composer.typesetter.doubts(text, style):
            self.composer.problems.warn(self.report(culprit, text), doubt)
        try:
            lines = self.composer.typesetter.lines(text, width, replace(style, link_colour=self.palette.main))
        except MissingGlyph as error:
            raise error_at(self.report(error.character, text), str(error)) from None
        if self.composer.is_low_ink:
            lines = [line._replace(parts=tuple(thinned(line.parts))) for line in lines]
        if any(line.right > width + 0.01 for line in lines):
            word = max(unlinked(text).split(), key=len)
            message = f"'{word[:60]}' is too wide for its place in the rulebook. Shorten it, or put a space in it."
            raise error_at(self.report(word, text), message)
        return lines
