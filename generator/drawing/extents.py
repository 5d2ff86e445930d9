"""How far shapes reach."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from generator.drawing.paths import Point
from generator.drawing.shapes import Group, Part, Picture, Rect, Shape


def extent(parts: Iterable[Part]) -> Rect | None:
    """Of shapes and pictures. A curve is taken to reach as far as its handles."""
    return _around([point for part in parts for point in _points_of(part)])


def _around(points: Iterable[Point]) -> Rect | None:
    if not (sides := list(zip(*points, strict=True))):
        return None
    across, down = sides
    return Rect(min(across), min(down), max(across) - min(across), max(down) - min(down))


def _corners(box: Rect) -> list[Point]:
    return [(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]


def _points_of(part: Part) -> Iterable[Point]:
    if isinstance(part, Shape):
        return _points_in(part.path)
    if isinstance(part, Picture):
        return _corners(part.box)
    return _points_of_group(part) if isinstance(part, Group) else ()


def _points_of_group(group: Group) -> Iterator[Point]:
    a, b, c, d, left, top = group.matrix or (1, 0, 0, 1, 0, 0)
    clip = _around(_points_in(group.clip)) if group.clip else None
    for x, y in (point for part in group.shapes for point in _points_of(part)):
        across, down = (min(max(x, clip.x), clip.right), min(max(y, clip.y), clip.bottom)) if clip else (x, y)
        yield a * across + c * down + left, b * across + d * down + top


@lru_cache(maxsize=1024)
def _points_in(path: str) -> list[Point]:
    points: list[Point] = []
    figures: list[float] = []
    for word in path.split():
        if not word.isalpha():
            figures.append(float(word))
            continue
        points += _corners(Rect(*figures)) if word == "re" else zip(figures[::2], figures[1::2], strict=True)
        figures = []
    return points
