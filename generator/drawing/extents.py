"""How far shapes reach."""

from collections.abc import Iterable
from functools import lru_cache

from generator.drawing.shapes import Group, Part, Picture, Point, Rect, Shape, transformed


def extent(parts: Iterable[Part]) -> Rect | None:
    """Of shapes and pictures. A curve is taken to reach as far as its handles."""
    points = [point for part in parts for point in _points_of(part)]
    return Rect.around(points) if points else None


def _points_of(part: Part) -> Iterable[Point]:
    if isinstance(part, Shape):
        return _points_in(part.path)
    if isinstance(part, Picture):
        return part.box.corners
    return _points_of_group(part) if isinstance(part, Group) else ()


def _points_of_group(group: Group) -> list[Point]:
    points = [point for part in group.shapes for point in _points_of(part)]
    if group.clip and (clip := extent([Shape(group.clip)])):
        points = [(min(max(x, clip.x), clip.right), min(max(y, clip.y), clip.bottom)) for x, y in points]
    return transformed(points, [group.matrix]) if group.matrix else points


@lru_cache(maxsize=1024)
def _points_in(path: str) -> list[Point]:
    points: list[Point] = []
    figures: list[float] = []
    for word in path.split():
        if not word.isalpha():
            figures.append(float(word))
            continue
        points += Rect(*figures).corners if word == "re" else zip(figures[::2], figures[1::2], strict=True)
        figures = []
    return points
