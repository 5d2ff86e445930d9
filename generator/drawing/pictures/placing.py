"""Putting a picture in its box: the part that stays in view, bleed of its own, and a stand-in if it is missing."""

import re
from contextlib import suppress
from pathlib import PureWindowsPath

from generator.common.problems import BadValue
from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, grey
from generator.drawing.shapes import Part, Point, Rect, Shape
from generator.drawing.text.runs import MissingGlyph
from generator.drawing.text.typesetter import TextStyle, TooLong, Typesetter
from generator.source.model.sizes import Size

CENTRE = 0.5, 0.5
_ACROSS, _DOWN = {"left": 0, "right": 1}, {"top": 0, "bottom": 1}
_MIDDLE = {"centre", "center", "middle"}
_DPI = (300, 600, 800, 1200)
"""The resolutions of print shops' templates."""
_EXCESS_MM = 5.8, 7.4
"""From 3 mm of bleed on each side to 1/8 in, on a poker card that is printed at 63 x 88."""
_SMALLEST_FACE_MM = 40
"""On a token, ordinary pictures such as 300 x 300 would match by chance."""
_LABEL_HEIGHT = 7


def parse_focus(typed: str) -> Point:
    """A point, as shares of the picture's width and height. Raises ValueError with advice."""
    if found := re.fullmatch(r"(\d+(?:\.\d+)?) ?%[, ]*(\d+(?:\.\d+)?) ?%", typed.strip()):
        return float(found[1]) / 100, float(found[2]) / 100
    words = set(re.findall(r"[^\s,-]+", typed.lower())) - _MIDDLE
    across, down = ([sides[word] for word in words & sides.keys()] for sides in (_ACROSS, _DOWN))
    if len(across[:1] + down[:1]) != len(words):
        advice = "Write top, bottom, left or right, or how far across and down it is: 30% 20%."
        raise BadValue(f"'{typed[:60]}' is not a point in a picture. {advice}", typed)
    return next(iter(across), 0.5), next(iter(down), 0.5)


def kept_in_view(size: Size, box: Rect, focus: Point) -> Rect:
    """Where a picture goes so that its focus is as near the middle of the box as it can be without leaving a gap."""

    def start(length: float, edge: float, room: float, share: float) -> float:
        wanted = edge + room / 2 - length * (share if length > room else 0.5)
        return min(edge, max(edge + room - length, wanted)) if length > room and share != 0.5 else wanted

    return Rect(start(size.width, box.x, box.width, focus[0]), start(size.height, box.y, box.height, focus[1]), *size)


def size_with_own_bleed(shown: Size, dpi: float, face: Size) -> Size | None:
    """The true size of a picture that has bleed round this face. It has `dpi` when it is of the size `shown`."""
    for made_at in _DPI if min(face) >= _SMALLEST_FACE_MM else ():
        size = Size(*(round(side * dpi / made_at, 2) for side in shown))
        if all(_EXCESS_MM[0] <= side - cut <= _EXCESS_MM[1] for side, cut in zip(size, face, strict=True)):
            return size
    return None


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
