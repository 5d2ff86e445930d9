"""Sizes in millimetres, by name or as typed."""

import re
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.names import suggestion

MM_PER_INCH = 25.4


class Size(NamedTuple):
    width: float
    height: float

    def __str__(self) -> str:
        return f"{self.width:.4g} x {self.height:.4g} mm"

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def fits(self, room: "Size") -> bool:
        return self.width <= room.width + 1e-6 and self.height <= room.height + 1e-6


CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "mini": Size(41, 63),
    "mini-euro": Size(44, 68),
    "tarot": Size(70, 120),
    "square": Size(70, 70),
}
_MM_IN = {"mm": 1, "cm": 10, **dict.fromkeys(("in", "inch", "inches", '"'), MM_PER_INCH)}
_SIDE = rf"(\d+(?:[.,]\d+)?)\s*({'|'.join(_MM_IN)})?"
_TYPED = re.compile(rf"{_SIDE}\s*[x×*]\s*{_SIDE}")


def parse_length(typed: str) -> float | None:
    """In mm, from '3', '2,5 mm' or '.125in'."""
    found = re.fullmatch(_SIDE, re.sub(r"^(?=[.,])", "0", typed.strip().lower()))
    return _in_mm(*found.groups()) if found else None


def _in_mm(length: str, unit: str | None) -> float:
    return float(length.replace(",", ".")) * _MM_IN[unit or "mm"]


def parse_size(typed: Any) -> Size:
    """A size from a name, '63 x 88', '2.5 x 3.5 in' or [63, 88]. Raises ValueError with the end of a sentence."""
    text = " x ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed).strip().lower()
    if named := CARD_SIZES.get(re.sub("[ _]", "-", text)):
        return named
    found = _TYPED.fullmatch(text) or _TYPED.fullmatch(f"{text} x {text}")  # one figure is a square, or a diameter
    if not found:
        raise ValueError(f"must be like '63 x 88' (mm) or a name, not '{text[:60]}'. {suggestion(text, CARD_SIZES)}")
    sides = (found[1], found[2] or found[4]), (found[3], found[4] or found[2])
    size = Size(*(_in_mm(length, unit) for length, unit in sides))
    if max(size) > limits.SIDE_MM:
        raise ValueError(f"is over the limit of {limits.SIDE_MM:,} mm a side.")
    if min(size) < limits.SMALLEST_SIDE_MM:
        raise ValueError(f"must be at least {limits.SMALLEST_SIDE_MM} mm a side. For inches, write '2.5 x 3.5 in'.")
    return size
