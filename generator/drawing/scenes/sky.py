"""The sky and its light."""

from collections.abc import Iterator
from random import Random

from generator.drawing import paths
from generator.drawing.scenes.scene import Scene
from generator.drawing.shapes import Gradient, Part, Point, Rect, Shape


def paint_sky(scene: Scene, random: Random, view: Rect, sun: Point, horizon: float) -> Iterator[Part]:
    hour = random.uniform(-0.3, 0.25)
    colours = [colour.towards(scene.shade if hour < 0 else scene.light, abs(hour) * 0.7) for colour in scene.sky[:-1]]
    yield Shape(paths.rectangle(view), Gradient((*colours, scene.sky[-1]), (0, 0), (0, horizon)))
    yield from _stars(scene, random, view, horizon)
    yield from random.choice((_rays, _rays, _rings, _burst))(scene, random, view, sun)
    radius = random.uniform(27, 34) if scene.emblem else 13
    for halo in range(4, 0, -1):
        yield Shape(paths.circle(*sun, radius * (1 + halo * 0.13)), scene.light, opacity=0.07)
    yield Shape(paths.circle(*sun, radius), scene.light, opacity=0.3 if scene.emblem else 0.9)
    if scene.emblem and random.random() < 0.6:
        yield from _moon(scene, random, sun)
    yield from _streaks(scene, random, view, horizon)


def _stars(scene: Scene, random: Random, view: Rect, horizon: float) -> Iterator[Part]:
    count = int(view.width * horizon / 260)
    spots = [(random.uniform(view.x, view.right), horizon * 0.75 * random.random() ** 1.6) for _ in range(count)]
    dots = [
        paths.star(*spot, 1.7, 0.35, 4) if index % 7 == 0 else paths.star(*spot, 0.42, 0.42, 3)
        for index, spot in enumerate(spots)
    ]
    if dots:
        yield Shape("".join(dots), scene.light, opacity=0.7)


def _rays(scene: Scene, random: Random, view: Rect, sun: Point) -> Iterator[Part]:
    count, turn, reach = random.randint(11, 19), random.uniform(0, 360), view.width + view.height
    beams = []
    for ray in range(count):
        bearing, spread = turn + ray * 360 / count, random.uniform(60, 190) / count
        beams.append(
            paths.polygon([sun, paths.polar(*sun, reach, bearing), paths.polar(*sun, reach, bearing + spread)])
        )
    yield Shape("".join(beams), scene.light, opacity=0.11)


def _rings(scene: Scene, random: Random, view: Rect, sun: Point) -> Iterator[Part]:
    for ring in range(4):
        dash = (random.uniform(0.4, 9), random.uniform(1.5, 3)) if ring % 2 else ()
        line = random.uniform(1, 3.5) if dash else 0.45
        yield Shape(paths.circle(*sun, 41 + ring * 7.5), None, scene.light, line, dash, opacity=0.18 if dash else 0.35)


def _burst(scene: Scene, random: Random, view: Rect, sun: Point) -> Iterator[Part]:
    points = random.choice((8, 12, 16))
    for reach, turn in ((78, 0), (58, 180 / points)):
        yield Shape(paths.star(*sun, reach, 30, points, turn), scene.light, opacity=0.11)


def _moon(scene: Scene, random: Random, sun: Point) -> Iterator[Part]:
    side = random.choice((-1, 1))
    x, y, radius = sun[0] + side * random.uniform(43, 52), sun[1] - random.uniform(4, 22), random.uniform(3, 6)
    outer = [paths.polar(x, y, radius, side * bearing) for bearing in range(0, 181, 12)]
    fullness = random.uniform(-0.6, 0.45)
    yield Shape(paths.circle(x, y, radius), scene.light, opacity=0.15)
    yield Shape(
        paths.polygon([*outer, *((x + (px - x) * fullness, py) for px, py in reversed(outer))]),
        scene.light,
        opacity=0.85,
    )


def _streaks(scene: Scene, random: Random, view: Rect, horizon: float) -> Iterator[Part]:
    for _ in range(random.randint(2, 4) + int(view.width * horizon / 9000)):
        x, y, length = random.uniform(view.x, view.right), horizon * random.uniform(0.3, 0.8), random.uniform(18, 36)
        bars = [
            Rect(x + random.uniform(-9, 9) - length / 2, y + bar * 1.9, length * random.uniform(0.5, 1), 2.2)
            for bar in range(3)
        ]
        yield Shape(
            "".join(paths.rectangle(bar, 1.1) for bar in bars), scene.sky[-1].towards(scene.light, 0.5), opacity=0.3
        )
