"""Outlines as PDF path operators."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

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


class PathPen:
    """Records an outline. Its methods have the names that HarfBuzz calls when it draws a glyph."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, Sequence[Point]]] = []
        """Each PDF operator, with its points."""

    def moveTo(self, point: Point) -> None:
        self.steps.append(("m", [point]))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("l", [point]))

    def curveTo(self, *points: Point) -> None:
        self.steps.append(("c", points))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        start, (across, down) = self.steps[-1][1][-1], handle
        self.curveTo(*((x + 2 / 3 * (across - x), y + 2 / 3 * (down - y)) for x, y in (start, end)), end)

    def closePath(self) -> None:
        self.steps.append(("h", []))

    def path(self, placed: Callable[[Point], Point] = lambda point: point) -> str:
        return "".join(
            "".join(f"{x:.2f} {y:.2f} " for x, y in map(placed, points)) + f"{operator} "
            for operator, points in self.steps
        )

    def ink(self) -> Rect:
        """The bounds of the outline itself. A curve's handles may lie outside them."""
        on_outline = [points[-1] for _, points in self.steps if points]
        bounds = Rect.around(on_outline)
        for (_, before), (_, points) in pairwise(self.steps):
            if not all(bounds.x <= x <= bounds.right and bounds.y <= y <= bounds.bottom for x, y in points[:-1]):
                curve = [before[-1], *points]
                on_outline += (_on_curve(curve, share) for axis in zip(*curve, strict=True) for share in _turns(*axis))
        return Rect.around(on_outline)


def _turns(start: float, first: float, second: float, end: float) -> list[float]:
    """How far along a cubic curve it turns back, on one axis: the roots of its derivative."""
    a, b, c = end - start + 3 * (first - second), 2 * (start - 2 * first + second), first - start
    if abs(a) < 1e-9:
        roots = [-c / b] if b else []
    else:
        roots = [(-b + sign * (b * b - 4 * a * c) ** 0.5) / (2 * a) for sign in (-1, 1) if b * b >= 4 * a * c]
    return [root for root in roots if 0 < root < 1]


def _on_curve(points: Sequence[Point], share: float) -> Point:
    while len(points) > 1:
        points = [(x + share * (to_x - x), y + share * (to_y - y)) for (x, y), (to_x, to_y) in pairwise(points)]
    return points[0]


@lru_cache(maxsize=1024)
def from_svg(source: str) -> tuple[str, Rect]:
    """The outline and its bounds. Raises ValueError."""
    try:
        if not re.fullmatch(r"\s*[Mm][-+\d\s.,eEMmLlHhVvCcSsQqTtAaZz]*", source):
            raise ValueError
        pen = _drawn_from_svg(source)
        points = [point for _, points in pen.steps for point in points]
        if not all(abs(value) < 1e6 for point in points for value in point):
            raise ValueError
        return pen.path(), Rect.around(points)
    except (ValueError, LookupError, ArithmeticError, TypeError):
        raise BadValue(f"'{source[:60]}' is not an SVG path. Write one like 'M 0 0 L 10 0 L 5 8 Z'.", source) from None


def _drawn_from_svg(source: str) -> PathPen:
    from svg.path import Arc, Close, CubicBezier, Move, QuadraticBezier, parse_path

    def points(*numbers: complex) -> list[Point]:
        return [(each.real, each.imag) for each in numbers]

    pen = PathPen()
    for segment in parse_path(source):
        if pen.steps and pen.steps[-1][0] == "h" and not isinstance(segment, Move):
            pen.moveTo(*points(segment.start))
        match segment:
            case Move():
                pen.moveTo(*points(segment.end))
            case Close():
                if segment.start != segment.end:  # as 0.2.0 wrote it, so that --changed finds the same drawing
                    pen.lineTo(*points(segment.end))
                pen.closePath()
            case CubicBezier():
                pen.curveTo(*points(segment.control1, segment.control2, segment.end))
            case QuadraticBezier():
                pen.qCurveTo(*points(segment.control, segment.end))
            case Arc() if segment.radius.real and segment.radius.imag and segment.start != segment.end:
                # Each curve covers a quarter turn at most. Its handles run along the radius a quarter turn further on.
                parts = math.ceil(abs(segment.delta) / 90.1)
                reach = 4 / 3 * math.tan(math.radians(segment.delta) / parts / 4)
                for ends in pairwise(part / parts for part in range(parts + 1)):
                    start, end = map(segment.point, ends)
                    first, last = (reach * (segment.point(each + 90 / segment.delta) - segment.center) for each in ends)
                    pen.curveTo(*points(start + first, end - last, end))
            case _:
                pen.lineTo(*points(segment.end))
    return pen
