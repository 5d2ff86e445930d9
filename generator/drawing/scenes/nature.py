"""Kinds of wild landscape."""

import math

from generator.drawing import paths
from generator.drawing.scenes.ground import Ground, clockwise
from generator.drawing.shapes import Point


def mountains(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(17, 30):
        height = ground.between(20, 33) * ground.rise(x)
        peak, foot, reach = (x, ground.base - height), ground.base + 6, height * ground.between(0.95, 1.3)
        side = ground.inward(x)
        sunny = [*ground.rough(peak, (x + side * reach, foot), 3), (x + side * reach, foot)]
        ground.solid(*ground.rough((x - side * reach, foot), peak, 3), *sunny)
        ground.lit.append(
            clockwise(
                [
                    *sunny[:6],
                    *ground.rough(sunny[6], (x + side * 1.5, peak[1] + height * 0.45)),
                    (x + side * 1.5, peak[1] + height * 0.45),
                ]
            )
        )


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
        ground.solid(
            (x - height * 0.09, level(x) + 2), (x - 0.4, top + 3), (x + 0.4, top + 3), (x + height * 0.09, level(x) + 2)
        )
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
            bough(
                end, bearing + side * ground.between(12, 42), length * ground.between(0.55, 0.8), girth * 0.6, forks - 1
            )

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
        ground.solid(
            (x - side * half, foot),
            (x - side * half * 0.6, ground.base - height * 0.5),
            tip,
            shoulder,
            (x + side * half, foot),
        )
        ground.lit.append(clockwise([tip, shoulder, (x + side * half * 0.8, ground.base - height * 0.1)]))


def rocks(ground: Ground) -> None:
    level = ground.roll(2)
    for x in ground.spots(8, 19):
        size = ground.between(4, 9) * ground.rise(x)
        ring = [
            paths.polar(x, level(x) + 1, size * ground.between(0.8, 1.2), bearing)
            for bearing in (-100, -55, -12, 35, 100)
        ]
        ground.solid(*ring, (x, level(x) + 5))
        ground.lit.append(clockwise([*(ring[2:] if ground.inward(x) > 0 else ring[:3]), (x, level(x) - size * 0.3)]))


def grass(ground: Ground) -> None:
    level = ground.roll(2.5)
    for x in ground.spots(0.7, 2.2):
        height, lean = ground.between(2, 9) * ground.rise(x) ** 1.5, ground.between(-0.45, 0.45)
        y = level(x) + 1
        bend = x + lean * height * 0.3
        ground.solid(
            (x - 0.7, y),
            (bend - 0.45, y - height * 0.6),
            (x + lean * height, y - height),
            (bend + 0.45, y - height * 0.55),
            (x + 0.7, y),
        )
        if ground.random.random() < 0.07:
            ground.lamps.append(paths.circle(x + lean * height, y - height, 0.7))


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
