"""Kinds of built landscape."""

from generator.drawing import paths
from generator.drawing.scenes.ground import Ground
from generator.drawing.shapes import Rect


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
        ground.solid(
            (x - width / 2 - 1, top), (x + width / 2 + 1, top), (x + width / 2, top + 2.4), (x - width / 2, top + 2.4)
        )
        if ground.random.random() < 0.5:
            _battlements(ground, x, top, width + 2, 3)
            continue
        tip = top - width * 1.3
        ground.solid((x - width / 2 - 1, top + 0.1), (x, tip), (x + width / 2 + 1, top + 0.1))
        ground.solid(
            (x - 0.15, tip + 1), (x - 0.15, tip - 4), (x + 4, tip - 3), (x + 0.15, tip - 2), (x + 0.15, tip + 1)
        )


def temples(ground: Ground) -> None:
    ground.roll(1)
    for x in ground.spots(7, 14):
        is_minaret = ground.random.random() < 0.45
        width = ground.between(2.4, 3.4) if is_minaret else ground.between(8, 13)
        top = ground.base - (ground.between(15, 26) if is_minaret else ground.between(6, 13)) * ground.rise(x)
        radius = width * (0.68 if is_minaret else 0.42)
        ground.block(x, top, width)
        ground.disc(x, top - radius * 0.4, radius)
        ground.solid(
            (x - radius * 0.45, top - radius * 1.25),
            (x, top - radius * 1.5 - 3.5),
            (x + radius * 0.45, top - radius * 1.25),
        )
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
            ground.solid(
                (x - 1.8, ground.floor),
                (x - 1.6, top),
                (x, top + 1.6),
                (x + 0.5, top + 0.8),
                (x + 1.6, top + 3),
                (x + 1.8, ground.floor),
            )
            continue
        for pillar in (x - 3.4, x + 3.4):
            ground.block(pillar, top, 2.6)
            _lit_side(ground, pillar, top + 1, 2.6)
        ground.solid((x - 6, top + 0.5), (x - 6, top - 2.2), (x + 4, top - 2.2), (x + 6.5, top + 0.5))
