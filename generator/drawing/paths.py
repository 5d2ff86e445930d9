"""Outlines as PDF path operators."""

import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from fontTools.pens.basePen import BasePen

from generator.common.problems import BadValue
from generator.drawing.shapes import Point, Rect

_KAPPA = 0.5523  # where a Bézier curve's handles go to make a quarter circle


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}" for value in values])


def polyline(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if index else 'm'}" for index, (x, y) in enumerate(points))


def polygon(points: Iterable[Point]) -> str:
    return f"{polyline(points)} h "


def lines(segments: Iterable[Sequence[Point]]) -> str:
    return " ".join(f"{numbers(*start)} m {numbers(*end)} l" for start, end in segments)


@lru_cache(maxsize=1024)
def rectangle(box: Rect, radius: float = 0) -> str:
    if radius <= 0:
        return f"{numbers(*box)} re "
    radius = min(radius, box.width / 2, box.height / 2)
    return _rounded(box, radius, radius)


def ellipse(box: Rect) -> str:
    return _rounded(box, box.width / 2, box.height / 2)


def circle(x: float, y: float, radius: float) -> str:
    return ellipse(Rect(x, y, 0, 0).grown(radius))


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """The point at a bearing, clockwise from straight up."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def star(x: float, y: float, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return polygon(polar(x, y, inner if i % 2 else outer, turn + i * 180 / points) for i in range(2 * points))


def _rounded(box: Rect, rx: float, ry: float) -> str:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        f"{numbers(left + rx, top)} m {numbers(right - rx, top)} l "
        f"{numbers(right - hx, top, right, top + hy, right, top + ry)} c {numbers(right, bottom - ry)} l "
        f"{numbers(right, bottom - hy, right - hx, bottom, right - rx, bottom)} c {numbers(left + rx, bottom)} l "
        f"{numbers(left + hx, bottom, left, bottom - hy, left, bottom - ry)} c {numbers(left, top + ry)} l "
        f"{numbers(left, top + hy, left + hx, top, left + rx, top)} c h "
    )


class PathPen(BasePen):  # type: ignore[misc]
    """Records what fontTools draws."""

    def __init__(self, glyphs: Any = None) -> None:
        super().__init__(glyphs)
        self.operators: list[str] = []
        self.points: list[Point] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.points += points
        self.operators += [*(f"{x:.2f} {y:.2f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:
        self._add("m", point)

    def _lineTo(self, point: Point) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Point) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")

    @property
    def path(self) -> str:
        return " ".join(self.operators) + " "


@lru_cache(maxsize=1024)
def from_svg(source: str) -> tuple[str, Rect]:
    """The outline and its bounds. Raises ValueError."""
    from fontTools.svgLib.path.parser import parse_path

    pen = PathPen()
    try:
        if not re.fullmatch(r"\s*[Mm][-+\d\s.,eEMmLlHhVvCcSsQqTtAaZz]*", source):
            raise ValueError
        parse_path(source, pen)
        if not all(abs(value) < 1e6 for point in pen.points for value in point):
            raise ValueError
        return pen.path, Rect.around(pen.points)
    except (ValueError, LookupError, ArithmeticError, TypeError):
        raise BadValue(f"'{source[:60]}' is not an SVG path. Write one like 'M 0 0 L 10 0 L 5 8 Z'.", source) from None
