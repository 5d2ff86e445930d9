"""Paints a scene from the back to the front: its sky, its layers of land and its emblem."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import BadValue
from generator.common.wording import as_text
from generator.drawing import paths
from generator.drawing.colours import BLACK, WHITE, Colour, grey, parse_colour
from generator.drawing.icons.icon_set import SQUARE, Icon
from generator.drawing.ink import thinned
from generator.drawing.layouts.values import Values
from generator.drawing.scenes.lands import LANDS, Ground
from generator.drawing.shapes import Gradient, Group, Part, Point, Rect, Shape, transform

_OVERSCAN = 14
"""Painted past each edge, for bleed. It is the same with or without, so the picture is too."""
_EMBLEM_SIDE = 66
_DEPTH_STEPS = 7
_HUE_RANGE = 15
_WIDEST = 1200
_USUAL_LAND = ["mountains", "hills pines", "rocks grass"]


class Scene(NamedTuple):
    seed: str
    sky: tuple[Colour, ...]
    """From the top down to the horizon."""
    light: Colour
    shade: Colour
    land: tuple[tuple[str, ...], ...]
    """For each layer from far to near, the kinds that the seed picks from."""
    emblem: Icon | None
    emblem_colours: tuple[Colour, ...]

    @classmethod
    def of(cls, values: Values, emblem: Icon | None) -> "Scene":
        """From a layout's element. One colour of sky is enough to derive the others from."""
        sky, land = tuple(values.colours("sky")), values.value("land")
        top = sky[0] if sky else parse_colour("steelblue")
        light = values.colour("light") or top.towards(parse_colour("#fff3cf"), 0.9)
        shade = values.colour("shade") or top.towards(BLACK, 0.78)
        face = tuple(values.colours("colour")) or (WHITE, light, light.towards(top, 0.35))
        if len(sky) < 2:
            sky = top.towards(BLACK, 0.35), top.towards(light, 0.15), top.towards(light, 0.75)
        typed = [as_text(layer) for layer in (land if isinstance(land, list) else [land]) if layer] or _USUAL_LAND
        layers = [tuple(layer.replace("|", " ").split()) for layer in typed]
        if unknown := next((kind for layer in layers for kind in layer if kind not in LANDS), None):
            message = f"there is no land called '{unknown}'. {suggestion(unknown, LANDS)}"
            raise values.problem("land", BadValue(message, unknown))
        if len(layers) > limits.SCENE_LAYERS:
            raise values.problem(
                "land", f"this is over the limit of {limits.SCENE_LAYERS} layers of land. Remove some."
            )
        return cls(values.text("scene"), sky, light, shade, tuple(filter(None, layers)), emblem, face)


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
    scene = scene._replace(sky=(*(colour.with_hue_turned(turn) for colour in scene.sky[:-1]), scene.sky[-1]))
    view = Rect(0, 0, width, height).grown(_OVERSCAN)
    emblem = Rect(width / 2, height * 0.48, 0, 0).grown(_EMBLEM_SIDE / 2)
    layers = []
    for index, kinds in enumerate(scene.land):
        nearness = (index + 1) / len(scene.land)
        ground = Ground(random, view.x, view.right, height - 34 + 30 * nearness, view.bottom)
        LANDS[random.choice(kinds)](ground)
        layers.append(list(_land(scene, ground, nearness, is_low_ink)))
    parts: list[Part] = []
    if not is_low_ink:
        # With no emblem, the sun keeps to one side and leaves the middle for lettering.
        sun = emblem.centre if scene.emblem else (width * random.choice((0.12, 0.88)), height - 46)
        parts += _sky(scene, random, view, sun, height - 22)
    parts += [part for layer in layers[:-1] for part in layer]
    if scene.emblem and is_low_ink:
        parts += thinned([scene.emblem.draw(emblem, WHITE)], scale=unit)
    elif scene.emblem:
        parts += _emblem(scene, scene.emblem, emblem, random)
    parts += [part for layer in layers[-1:] for part in layer]
    return Group(tuple(parts), transform(box.x, box.y, across=unit))


def _land(scene: Scene, ground: Ground, nearness: float, is_low_ink: bool) -> Iterator[Part]:
    """Far land takes the colour of the sky, and mist lies at the foot of each layer."""
    body = "".join(ground.body)
    if is_low_ink:
        yield from (Shape(body, stroke=grey(0.66), line=0.7), Shape(body, WHITE))
        return
    haze = scene.sky[len(scene.sky) // 2]
    colour = haze.towards(scene.shade, 0.1 + 0.9 * nearness)
    mist = colour.towards(scene.sky[-1], 0.85 * (1 - nearness))
    yield Shape(body, Gradient((colour, mist), (0, ground.base - 16), (0, ground.base + 10)))
    if ground.lit:
        yield Shape("".join(ground.lit), scene.sky[-1], opacity=0.42 - 0.22 * nearness)
    if ground.lamps:
        yield Shape("".join(ground.lamps), scene.light, opacity=0.9)


def _emblem(scene: Scene, icon: Icon, box: Rect, random: Random) -> Iterator[Part]:
    """The icon as if it were cut from a thick plate: a glow, a dark side, a bright rim and a face."""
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
    sheen = Gradient(colours, (50 - lean * 18, 0), (50 + lean * 18, SQUARE))
    face = Group((Shape(icon.path, sheen),), transform(lean * 0.55, 0.75))
    yield Group((face,), transform(box.x, box.y, across=box.width / SQUARE), clip=icon.path)
    sparks = [paths.polar(*box.centre, random.uniform(36, 52), random.uniform(-120, 120)) for _ in range(5)]
    yield Shape("".join(paths.star(*spark, random.uniform(1.4, 3), 0.45, 4) for spark in sparks), WHITE, opacity=0.85)


def _sky(scene: Scene, random: Random, view: Rect, sun: Point, horizon: float) -> Iterator[Part]:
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
    beams = ""
    for ray in range(count):
        bearing, spread = turn + ray * 360 / count, random.uniform(60, 190) / count
        beams += paths.polygon([sun, paths.polar(*sun, reach, bearing), paths.polar(*sun, reach, bearing + spread)])
    yield Shape(beams, scene.light, opacity=0.11)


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
    inner = [(x + (across - x) * fullness, down) for across, down in reversed(outer)]
    yield Shape(paths.polygon([*outer, *inner]), scene.light, opacity=0.85)


def _streaks(scene: Scene, random: Random, view: Rect, horizon: float) -> Iterator[Part]:
    for _ in range(random.randint(2, 4) + int(view.width * horizon / 9000)):
        x, y, length = random.uniform(view.x, view.right), horizon * random.uniform(0.3, 0.8), random.uniform(18, 36)
        bars = [
            Rect(x + random.uniform(-9, 9) - length / 2, y + bar * 1.9, length * random.uniform(0.5, 1), 2.2)
            for bar in range(3)
        ]
        cloud = "".join(paths.rectangle(bar, 1.1) for bar in bars)
        yield Shape(cloud, scene.sky[-1].towards(scene.light, 0.5), opacity=0.3)
