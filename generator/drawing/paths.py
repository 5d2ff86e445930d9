"""Outlines as PDF path operators."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

from generator.common.problems import BadValue
from generator.drawing.shapes import Point, Rect
from generator.source.model.sizes import Size

_KAPPA = 0.5523  # where a Bézier curve's handles go to make a quarter circle
_CORNERS = {
    "hexagon": ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)),
    "pointed-hexagon": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
}


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}" for value in values])


def as_points(*numbers: complex) -> list[Point]:
    return [(each.real, each.imag) for each in numbers]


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
    """Records an outline. Its methods have the names that HarfBuzz calls when it draws a glyph.

    A card's look on record is a hash of its paths as text, so any change to this text makes `--changed` reprint it.
    """

    def __init__(self, placed: Callable[[Point], Point] = lambda point: point) -> None:
        self._placed = placed
        self.steps: list[tuple[str, Sequence[Point]]] = []
        """Each PDF operator, with its points."""

    def moveTo(self, point: Point) -> None:
        self.steps.append(("m", [self._placed(point)]))

    def lineTo(self, point: Point) -> None:
        self.steps.append(("l", [self._placed(point)]))

    def curveTo(self, *points: Point) -> None:
        self.steps.append(("c", list(map(self._placed, points))))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        start, (across, down), end = self.steps[-1][1][-1], self._placed(handle), self._placed(end)
        handles = [(x + 2 / 3 * (across - x), y + 2 / 3 * (down - y)) for x, y in (start, end)]
        self.steps.append(("c", [*handles, end]))

    def closePath(self) -> None:
        self.steps.append(("h", []))

    @property
    def path(self) -> str:
        return "".join("".join(f"{x:.2f} {y:.2f} " for x, y in points) + f"{step} " for step, points in self.steps)

    def extent(self, axis: int) -> tuple[float, float]:
        """The least and most that the outline itself reaches, across or down. A curve's handles may go further."""
        reached = [points[-1][axis] for _, points in self.steps if points]
        least, most = min(reached), max(reached)
        for (_, before), (_, points) in pairwise(self.steps):
            if not all(least <= handle[axis] <= most for handle in points[:-1]):
                reached += _turning_values(*(point[axis] for point in (before[-1], *points)))
        return min(reached), max(reached)


def _turning_values(start: float, first: float, second: float, end: float) -> list[float]:
    """Where one coordinate of a cubic curve stops rising or falling."""
    a, b, c = end - start + 3 * (first - second), 3 * (start - 2 * first + second), 3 * (first - start)
    if abs(a) < 1e-9:
        shares = [-c / (2 * b)] if b else []
    else:
        shares = [(-b + sign * math.sqrt(max(0, b * b - 3 * a * c))) / (3 * a) for sign in (1, -1)]
    return [((a * share + b) * share + c) * share + start for share in shares if 0 < share < 1]


@lru_cache(maxsize=1024)
def from_svg(source: str) -> tuple[str, Rect]:
    """An SVG path as an outline, and its bounds. Raises ValueError."""
    try:
        if not re.fullmatch(r"\s*[Mm][-+\d\s.,eEMmLlHhVvCcSsQqTtAaZz]*", source):
            raise ValueError
        pen = _drawn_from_svg(source)
        points = [point for _, points in pen.steps for point in points]
        if not all(abs(value) < 1e6 for point in points for value in point):
            raise ValueError
        return pen.path, Rect.around(points)
    except (ValueError, LookupError, ArithmeticError, TypeError):
        raise BadValue(f"'{source[:60]}' is not an SVG path. Write one like 'M 0 0 L 10 0 L 5 8 Z'.", source) from None


def _drawn_from_svg(source: str) -> PathPen:
    from svg.path import Arc, Close, CubicBezier, Move, QuadraticBezier, parse_path

    pen = PathPen()
    for segment in parse_path(source):
        if pen.steps and pen.steps[-1][0] == "h" and not isinstance(segment, Move):
            pen.moveTo(*as_points(segment.start))
        match segment:
            case Move():
                pen.moveTo(*as_points(segment.end))
            case Close():
                if segment.start != segment.end:
                    pen.lineTo(*as_points(segment.end))
                pen.closePath()
            case CubicBezier():
                pen.curveTo(*as_points(segment.control1, segment.control2, segment.end))
            case QuadraticBezier():
                pen.qCurveTo(*as_points(segment.control, segment.end))
            case Arc() if segment.radius.real and segment.radius.imag and segment.start != segment.end:
                # Each curve covers a quarter turn at most. Its handles run along the radius a quarter turn further on.
                parts = math.ceil(abs(segment.delta) / 90.1)
                reach = 4 / 3 * math.tan(math.radians(segment.delta) / parts / 4)
                for ends in pairwise(part / parts for part in range(parts + 1)):
                    start, end = map(segment.point, ends)
                    first, last = (reach * (segment.point(each + 90 / segment.delta) - segment.center) for each in ends)
                    pen.curveTo(*as_points(start + first, end - last, end))
            case _:
                pen.lineTo(*as_points(segment.end))
    return pen


def outline(shape: str, size: Size, outside: float = 0) -> str:
    """The line that a piece is cut on, moved `outside` mm outwards. A shape that its layout draws is cut as a box."""
    box = Rect(0, 0, *size).grown(outside)
    if shape not in _CORNERS:
        return ellipse(box) if shape == "circle" else rectangle(box)
    scale, (x, y) = 1 + 2 * outside / min(size), box.centre
    return polygon(
        (x + (across - 0.5) * size.width * scale, y + (down - 0.5) * size.height * scale)
        for across, down in _CORNERS[shape]
    )
