"""Single lines in the built-in fonts, for what stands outside any game's design."""

from functools import cache, lru_cache

from generator.drawing.colours import INK, Colour
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import Words, moved
from generator.drawing.text.fonts import Fonts
from generator.drawing.text.typesetter import TextLine, TextStyle, Typesetter

_UNBROKEN_MM = 100_000


@cache
def built_in_typesetter() -> Typesetter:
    return Typesetter(Fonts({}), IconSet())


@lru_cache(maxsize=256)
def plain_line(text: str, points: float, bold: bool = False, colour: Colour = INK) -> TextLine:
    """It starts on its baseline at (0, 0). A character that no font has is left out."""
    typesetter = built_in_typesetter()
    style = TextStyle(points, colour=colour, align="left", bold=bold, plain=True)
    line, *_ = *typesetter.lines(typesetter.printable(text), _UNBROKEN_MM, style), TextLine((), 0, 0)
    baseline = next((part.y for part in line.parts if isinstance(part, Words)), line.height)
    return line._replace(parts=(moved(line.parts, 0, -baseline),))
