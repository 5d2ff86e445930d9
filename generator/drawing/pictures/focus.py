"""Which part of a picture stays in view when its box crops it."""

import re

from generator.common.problems import BadValue
from generator.drawing.shapes import Point, Rect
from generator.source.model.sizes import Size

CENTRE = 0.5, 0.5
_ACROSS, _DOWN = {"left": 0, "right": 1}, {"top": 0, "bottom": 1}
_MIDDLE = {"centre", "center", "middle"}


def parse_focus(typed: str) -> Point:
    """As shares of the picture's width and height. Raises ValueError with advice."""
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
