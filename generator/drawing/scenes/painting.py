"""Puts a scene together, from the back to the front."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from generator.drawing import paths
from generator.drawing.colours import BLACK, WHITE, grey
from generator.drawing.icons.icon_set import SQUARE, Icon
from generator.drawing.ink import thinned
from generator.drawing.scenes.ground import Ground
from generator.drawing.scenes.scene import LANDS, Scene
from generator.drawing.scenes.sky import paint_sky
from generator.drawing.shapes import Gradient, Group, Part, Rect, Shape, transform

_OVERSCAN = 14
"""Painted past each edge, for bleed. It is the same with or without, so the picture is too."""
_EMBLEM_SIDE = 66
_DEPTH_STEPS = 7
_HUE_RANGE = 15
_WIDEST = 1200


def paint_scene(scene: Scene, box: Rect, is_low_ink: bool) -> Group:
    """Shapes that cover the box and spill over it. They are kept for the preview's next save."""
    has_file = scene.emblem and scene.emblem.picture  # which may have changed
    return (_paint.__wrapped__ if has_file else _paint)(scene, box, is_low_ink)


@lru_cache(maxsize=256)
def _paint(scene: Scene, box: Rect, is_low_ink: bool) -> Group:
    unit = max(min(box.height, box.width / 1.15) / 100, max(box[2:]) / _WIDEST)
    width, height = box.width / unit, box.height / unit
    random = Random(scene.seed)
    turn = random.uniform(-_HUE_RANGE, _HUE_RANGE)  # so that no two skies of a faction are quite alike
    scene = replace(scene, sky=(*(colour.with_hue_turned(turn) for colour in scene.sky[:-1]), scene.sky[-1]))
    view = Rect(0, 0, width, height).grown(_OVERSCAN)
    emblem = Rect(width / 2, height * 0.48, 0, 0).grown(_EMBLEM_SIDE / 2)
    layers = []
    for index, kinds in enumerate(scene.land):
        nearness = (index + 1) / len(scene.land)
        ground = Ground(random, view.x, view.right, height - 34 + 30 * nearness, view.bottom)
        LANDS[random.choice(kinds)](ground)
        layers.append(list(_outlined(ground) if is_low_ink else _painted(scene, ground, nearness)))
    parts: list[Part] = []
    if not is_low_ink:
        # With no emblem, the sun keeps to one side and leaves the middle for lettering.
        sun = emblem.centre if scene.emblem else (width * random.choice((0.12, 0.88)), height - 46)
        parts += paint_sky(scene, random, view, sun, height - 22)
    parts += [part for layer in layers[:-1] for part in layer]
    if scene.emblem and is_low_ink:
        parts += thinned([scene.emblem.draw(emblem, WHITE)], scale=unit)
    elif scene.emblem:
        parts += _emblem(scene, scene.emblem, emblem, random)
    parts += [part for layer in layers[-1:] for part in layer]
    return Group(tuple(parts), transform(box.x, box.y, across=unit))


def _painted(scene: Scene, ground: Ground, nearness: float) -> Iterator[Part]:
    """Far land takes the colour of the sky, and mist lies at the foot of each layer."""
    haze = scene.sky[len(scene.sky) // 2]
    colour = haze.towards(scene.shade, 0.1 + 0.9 * nearness)
    mist = colour.towards(scene.sky[-1], 0.85 * (1 - nearness))
    yield Shape("".join(ground.body), Gradient((colour, mist), (0, ground.base - 16), (0, ground.base + 10)))
    if ground.lit:
        yield Shape("".join(ground.lit), scene.sky[-1], opacity=0.42 - 0.22 * nearness)
    if ground.lamps:
        yield Shape("".join(ground.lamps), scene.light, opacity=0.9)


def _outlined(ground: Ground) -> Iterator[Part]:
    body = "".join(ground.body)
    yield Shape(body, stroke=grey(0.66), line=0.7)
    yield Shape(body, WHITE)


def _emblem(scene: Scene, icon: Icon, box: Rect, random: Random) -> Iterator[Part]:
    """Cut from a thick plate: a glow, a dark side, a bright rim and a face."""
    if icon.picture:
        yield icon.draw(box, None)
        return
    dark, lean = scene.shade.towards(BLACK, 0.3), random.choice((-1, 1))
    side = scene.emblem_colours[-1].towards(dark, 0.62)

    def layer(step: float, shape: Shape) -> Group:
        shift = box.x + lean * step * 0.26, box.y + step * 0.38
        return Group((shape._replace(is_reused=True),), transform(*shift, across=box.width / SQUARE))

    for spread in (15, 9):
        yield layer(_DEPTH_STEPS / 2, Shape(icon.path, stroke=scene.light, line=spread, opacity=0.13))
    if icon.is_hollow:  # the landscape would show through it
        yield from (layer(_DEPTH_STEPS / 2, shape) for shape in icon.filled(scene.sky[0]))
    for step in (_DEPTH_STEPS, _DEPTH_STEPS / 2, 0):
        yield layer(step, Shape(icon.path, stroke=dark, line=3.4))
    for step in range(_DEPTH_STEPS, 0, -1):
        yield layer(step, Shape(icon.path, side.towards(dark, step / _DEPTH_STEPS * 0.6)))
    yield layer(0, Shape(icon.path, stroke=dark, line=1.1))
    yield layer(0, Shape(icon.path, WHITE))
    colours = scene.emblem_colours * (2 if len(scene.emblem_colours) == 1 else 1)
    face = Group(
        (Shape(icon.path, Gradient(colours, (50 - lean * 18, 0), (50 + lean * 18, SQUARE))),),
        transform(lean * 0.55, 0.75),
    )
    yield Group((face,), transform(box.x, box.y, across=box.width / SQUARE), clip=icon.path)
    sparks = [paths.polar(*box.centre, random.uniform(36, 52), random.uniform(-120, 120)) for _ in range(5)]
    yield Shape("".join(paths.star(*spark, random.uniform(1.4, 3), 0.45, 4) for spark in sparks), WHITE, opacity=0.85)
