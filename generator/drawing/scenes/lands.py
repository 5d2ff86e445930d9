"""The kinds of land that a layer of a scene can be, wild and built."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from generator.drawing import paths
from generator.drawing.shapes import Point, Rect

_FLAG = (-0.15, 1), (-0.15, -4), (4, -3), (0.15, -2), (0.15, 1)
_BROKEN_TOP = (-1.6, 0), (0, 1.6), (0.5, 0.8), (1.6, 3)


@dataclass
class Ground:
    """One layer while it is being drawn. Units are hundredths of the picture's height, and y runs down."""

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
            swell = sum(size * math.sin(x * rate + phase) for rate, phase, size in waves)
            return self.base + swell - height * self.rise(x)

        self.skyline([(x, level(x)) for x in range(int(self.left) - 2, int(self.right) + 4, 2)])
        return level

    def rough(self, start: Point, end: Point, depth: int = 2) -> list[Point]:
        """A broken line from `start` up to, but not including, `end`."""
        if not depth:
            return [start]
        reach = math.dist(start, end) * 0.11
        across, down = self.between(-reach, reach), self.between(-reach, reach)
        middle = (start[0] + end[0]) / 2 + across, (start[1] + end[1]) / 2 + down
        return self.rough(start, middle, depth - 1) + self.rough(middle, end, depth - 1)


def clockwise(points: Sequence[Point]) -> str:
    """A polygon that runs clockwise. Outlines that run the same way merge where they overlap, and leave no holes."""
    area = sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*points, points[0]]))
    return paths.polygon(points if area > 0 else reversed(points))


def mountains(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(17, 30):
        height = ground.between(20, 33) * ground.rise(x)
        peak, foot, reach = (x, ground.base - height), ground.base + 6, height * ground.between(0.95, 1.3)
        side = ground.inward(x)
        sunny = [*ground.rough(peak, (x + side * reach, foot), 3), (x + side * reach, foot)]
        ground.solid(*ground.rough((x - side * reach, foot), peak, 3), *sunny)
        ridge = x + side * 1.5, peak[1] + height * 0.45
        ground.lit.append(clockwise([*sunny[:6], *ground.rough(sunny[6], ridge), ridge]))


def hills(ground: Ground) -> None:
    ground.roll(5)


def pines(ground: Ground) -> None:
    level = ground.roll(3)
    for x in ground.spots(3, 7.5):
        height = ground.between(11, 20) * ground.rise(x)
        for tier in range(4):
            top, half = level(x) + 2 - height * (1 - tier * 0.2), height * (0.1 + tier * 0.045)
            ground.solid((x, top), (x + half, top + height * 0.36), (x - half, top + height * 0.36))


def grove(ground: Ground) -> None:
    level = ground.roll(3)
    for x in ground.spots(11, 21):
        height = ground.between(14, 22) * ground.rise(x)
        top = level(x) - height
        girth, foot = height * 0.09, level(x) + 2
        ground.solid((x - girth, foot), (x - 0.4, top + 3), (x + 0.4, top + 3), (x + girth, foot))
        for leaf in range(9):
            bearing = leaf * 27 - 108 + ground.between(-8, 8)
            across, down = paths.polar(0, 0, height * ground.between(0.18, 0.3), bearing)
            ground.disc(x + across * 1.35, top + height * 0.3 + down * 0.8, height * ground.between(0.13, 0.19))
        ground.disc(x, top + height * 0.28, height * 0.22)


def deadwood(ground: Ground) -> None:
    def bough(start: Point, bearing: float, length: float, girth: float, forks: int) -> None:
        end = paths.polar(*start, length, bearing)
        near = [paths.polar(*start, girth, bearing + turn) for turn in (-90, 90)]
        ground.solid(*near, *(paths.polar(*end, girth * 0.62, bearing + turn) for turn in (60, -60)))
        for side in (-1, 1) if forks else ():
            turn = side * ground.between(12, 42)
            bough(end, bearing + turn, length * ground.between(0.55, 0.8), girth * 0.6, forks - 1)

    level = ground.roll(2.5)
    for x in ground.spots(17, 30):
        size = ground.between(8, 12) * ground.rise(x)
        bough((x, level(x) + 2), ground.between(-12, 12), size, size * 0.13, 4)


def spires(ground: Ground) -> None:
    ground.roll(2)
    for x in ground.spots(5, 13):
        height = ground.between(10, 34) * ground.rise(x)
        half, side, foot = height * ground.between(0.11, 0.18) + 1, ground.inward(x), ground.base + 6
        tip = (x + side * height * ground.between(-0.08, 0.22), ground.base - height)
        shoulder = (tip[0] * 0.6 + x * 0.4 + side * half * 0.7, ground.base - height * 0.68)
        back = (x - side * half * 0.6, ground.base - height * 0.5)
        ground.solid((x - side * half, foot), back, tip, shoulder, (x + side * half, foot))
        ground.lit.append(clockwise([tip, shoulder, (x + side * half * 0.8, ground.base - height * 0.1)]))


def rocks(ground: Ground) -> None:
    level = ground.roll(2)
    for x in ground.spots(8, 19):
        size = ground.between(4, 9) * ground.rise(x)
        bearings = -100, -55, -12, 35, 100
        ring = [paths.polar(x, level(x) + 1, size * ground.between(0.8, 1.2), bearing) for bearing in bearings]
        ground.solid(*ring, (x, level(x) + 5))
        ground.lit.append(clockwise([*(ring[2:] if ground.inward(x) > 0 else ring[:3]), (x, level(x) - size * 0.3)]))


def grass(ground: Ground) -> None:
    level = ground.roll(2.5)
    for x in ground.spots(0.7, 2.2):
        height, lean = ground.between(2, 9) * ground.rise(x) ** 1.5, ground.between(-0.45, 0.45)
        y = level(x) + 1
        bend, tip = x + lean * height * 0.3, (x + lean * height, y - height)
        ground.solid((x - 0.7, y), (bend - 0.45, y - height * 0.6), tip, (bend + 0.45, y - height * 0.55), (x + 0.7, y))
        if ground.random.random() < 0.07:
            ground.lamps.append(paths.circle(*tip, 0.7))


def waves(ground: Ground) -> None:
    length, height, phase = ground.between(13, 20), ground.between(4, 6), ground.between(0, 1)
    across = [ground.left + step * 0.7 for step in range(int((ground.right - ground.left) / 0.7) + 2)]
    crest = [
        (x, ground.base - height * ground.rise(x) * (1 - abs(math.sin(math.pi * (x / length + phase)))) - 2)
        for x in across
    ]
    ground.skyline(crest)
    ground.lit.append(clockwise([*crest, *((x + 1, y + 1.1) for x, y in reversed(crest))]))


def clouds(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(5, 10):
        radius = ground.between(5, 10) * ground.rise(x)
        y = ground.base - radius * ground.between(0, 0.7)
        ground.disc(x, y, radius)


def _windows(ground: Ground, x: float, top: float, width: float) -> None:
    columns = max(1, int(width / 3.6))
    for row in range(int((ground.base - top - 2) / 4.6)):
        for column in range(columns):
            if ground.random.random() < 0.45:
                left = x + (column - (columns - 1) / 2) * 2.8 - 0.5
                ground.lamps.append(paths.rectangle(Rect(left, top + 2.2 + row * 4.6, 1, 1.9)))


def _lit_side(ground: Ground, x: float, top: float, width: float) -> None:
    left = x + width * 0.22 if ground.inward(x) > 0 else x - width / 2
    ground.lit.append(paths.rectangle(Rect(left, top, width * 0.28, max(0.1, ground.base - top - 3))))


def _battlements(ground: Ground, x: float, top: float, width: float, count: int) -> None:
    step = width / (2 * count - 1)
    for merlon in range(count):
        ground.body.append(paths.rectangle(Rect(x - width / 2 + 2 * merlon * step, top - 1.5, step, 2)))


def castle(ground: Ground) -> None:
    middle, span = (ground.left + ground.right) / 2, ground.right - ground.left
    ground.block(middle, ground.base - 4, span)
    _battlements(ground, middle, ground.base - 4, span, int(span / 3.4))
    for x in ground.spots(11, 22):
        width, top = ground.between(5.5, 8.5), ground.base - 3 - ground.between(10, 21) * ground.rise(x)
        ground.block(x, top, width)
        _lit_side(ground, x, top + 2, width)
        _windows(ground, x, top + 2, width * 0.6)
        left, right = x - width / 2, x + width / 2
        ground.solid((left - 1, top), (right + 1, top), (right, top + 2.4), (left, top + 2.4))
        if ground.random.random() < 0.5:
            _battlements(ground, x, top, width + 2, 3)
            continue
        tip = top - width * 1.3
        ground.solid((left - 1, top + 0.1), (x, tip), (right + 1, top + 0.1))
        ground.solid(*((x + across, tip + down) for across, down in _FLAG))


def temples(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(7, 14):
        is_minaret = ground.random.random() < 0.45
        width = ground.between(2.4, 3.4) if is_minaret else ground.between(8, 13)
        top = ground.base - (ground.between(15, 26) if is_minaret else ground.between(6, 13)) * ground.rise(x)
        radius = width * (0.68 if is_minaret else 0.42)
        ground.block(x, top, width)
        ground.disc(x, top - radius * 0.4, radius)
        half, crown = radius * 0.45, top - radius * 1.25
        ground.solid((x - half, crown), (x, top - radius * 1.5 - 3.5), (x + half, crown))
        ground.body.append(paths.rectangle(Rect(x - width / 2 - 0.8, top + (4 if is_minaret else 0), width + 1.6, 0.9)))
        if not is_minaret:
            _lit_side(ground, x, top + 1, width)
            _windows(ground, x, top, width)


def _gear(ground: Ground, x: float, y: float, radius: float) -> None:
    teeth, turn = int(radius * 0.7) + 6, ground.between(0, 30)
    profile = ((0, 0.82), (0.14, 1), (0.42, 1), (0.56, 0.82))
    rim = [
        paths.polar(x, y, radius * reach, turn + (tooth + part) * 360 / teeth)
        for tooth in range(teeth)
        for part, reach in profile
    ]
    ground.solid(*rim)
    ground.lit += [
        paths.circle(*paths.polar(x, y, radius * 0.48, turn + hole * 60), radius * 0.15) for hole in range(6)
    ]


def gears(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(13, 22):
        radius = ground.between(7, 13) * ground.rise(x)
        _gear(ground, x, ground.base + radius * ground.between(-0.3, 0.2), radius)


def works(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(8, 14):
        width, top = ground.between(8, 13), ground.base - ground.between(6, 15) * ground.rise(x)
        ground.block(x, top, width)
        _windows(ground, x, top, width)
        for tooth in range(3):
            left = x - width / 2 + tooth * width / 3
            ground.solid((left, top + 0.1), (left, top - 2.2), (left + width / 3, top + 0.1))
        if ground.random.random() < 0.7:
            stack, mouth = x + ground.between(-3, 3), top - ground.between(8, 17) * ground.rise(x)
            ground.solid((stack - 1.6, top + 1), (stack - 1, mouth), (stack + 1, mouth), (stack + 1.6, top + 1))
            ground.body.append(paths.rectangle(Rect(stack - 1.5, mouth, 3, 1)))
            ground.lit += [
                paths.circle(stack + puff**1.6, mouth - 2 - puff * 2.4, 1.2 + puff * 0.6) for puff in range(4)
            ]


def ruins(ground: Ground) -> None:
    level = ground.roll(2)
    for x in ground.spots(9, 20):
        top = level(x) - ground.between(8, 22) * ground.rise(x)
        if ground.random.random() < 0.5:
            broken = [(x + across, top + down) for across, down in _BROKEN_TOP]
            ground.solid((x - 1.8, ground.floor), *broken, (x + 1.8, ground.floor))
            continue
        for pillar in (x - 3.4, x + 3.4):
            ground.block(pillar, top, 2.6)
            _lit_side(ground, pillar, top + 1, 2.6)
        ground.solid((x - 6, top + 0.5), (x - 6, top - 2.2), (x + 4, top - 2.2), (x + 6.5, top + 0.5))


_WILD = mountains, hills, pines, grove, deadwood, spires, rocks, grass, waves, clouds
LANDS = {draw.__name__: draw for draw in (*_WILD, castle, temples, gears, works, ruins)}
