"""One layer of landscape while it is being drawn."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from generator.drawing import paths
from generator.drawing.shapes import Point, Rect


@dataclass
class Ground:
    """Units are hundredths of the picture's height, and y runs down."""

    random: Random
    left: float
    right: float
    base: float
    """The level that things stand on."""
    floor: float
    body: list[str] = field(default_factory=list)
    lit: list[str] = field(default_factory=list)
    """Faces that catch the light."""
    lamps: list[str] = field(default_factory=list)

    def between(self, low: float, high: float) -> float:
        return self.random.uniform(low, high)

    def spots(self, least: float, most: float) -> Iterator[float]:
        x = self.left + self.between(0, least)
        while x < self.right:
            yield x
            x += self.between(least, most)

    def rise(self, x: float) -> float:
        """Things grow taller towards the sides, which frames the emblem."""
        return 0.5 + 0.85 * math.pow(min(1, abs(2 * (x - self.left) / (self.right - self.left) - 1) * 1.25), 1.5)

    def inward(self, x: float) -> int:
        return 1 if x < (self.left + self.right) / 2 else -1

    def solid(self, *points: Point) -> None:
        self.body.append(clockwise(points))

    def block(self, centre: float, top: float, width: float) -> None:
        self.body.append(paths.rectangle(Rect(centre - width / 2, top, width, self.floor - top)))

    def disc(self, x: float, y: float, radius: float) -> None:
        self.body.append(paths.circle(x, y, radius))

    def skyline(self, points: Sequence[Point]) -> None:
        self.solid((points[0][0], self.floor), *points, (points[-1][0], self.floor))

    def roll(self, height: float) -> Callable[[float], float]:
        """Lay down rolling ground, and give its level at any point."""
        waves = [(self.between(0.035, 0.06) * rate, self.between(0, math.tau), height / rate**1.4) for rate in (1, 2.3)]

        def level(x: float) -> float:
            return (
                self.base
                + sum(size * math.sin(x * rate + phase) for rate, phase, size in waves)
                - height * self.rise(x)
            )

        self.skyline([(x, level(x)) for x in range(int(self.left) - 2, int(self.right) + 4, 2)])
        return level

    def rough(self, start: Point, end: Point, depth: int = 2) -> list[Point]:
        """A broken line from `start` up to, but not including, `end`."""
        if not depth:
            return [start]
        reach = math.dist(start, end) * 0.11
        middle = (
            (start[0] + end[0]) / 2 + self.between(-reach, reach),
            (start[1] + end[1]) / 2 + self.between(-reach, reach),
        )
        return self.rough(start, middle, depth - 1) + self.rough(middle, end, depth - 1)


def clockwise(points: Sequence[Point]) -> str:
    """Outlines that all run the same way merge where they overlap, and leave no holes."""
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*points, points[0]]))
    return paths.polygon(points if area > 0 else reversed(points))
