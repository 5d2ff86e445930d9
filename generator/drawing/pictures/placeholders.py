"""What stands in for a picture that is not drawn yet."""

from contextlib import suppress
from pathlib import PureWindowsPath

from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, grey
from generator.drawing.shapes import Part, Rect, Shape
from generator.drawing.text import MissingGlyph, TextStyle, TooLong, Typesetter

_LABEL_HEIGHT = 7


def placeholder(typed: str, box: Rect, bled: Rect, typesetter: Typesetter) -> list[Part]:
    """A crossed box, with the file's name where that fits."""
    cross = paths.lines([((box.x, box.y), (box.right, box.bottom)), ((box.right, box.y), (box.x, box.bottom))])
    parts: list[Part] = [Shape(paths.rectangle(bled), grey(0.88)), Shape(cross, stroke=grey(0.68), line=0.25)]
    height = min(_LABEL_HEIGHT, box.height * 0.8)
    strip = Rect(box.x + box.width * 0.12, box.centre[1] - height / 2, box.width * 0.76, height)
    style = TextStyle(9, colour=INK, align="centre", valign="middle", plain=True)
    with suppress(TooLong, MissingGlyph):
        words = typesetter.fit(PureWindowsPath(typed).name, strip, style)  # which splits at either kind of slash
        parts += [Shape(paths.rectangle(strip, 1), WHITE), *words]
    return parts
