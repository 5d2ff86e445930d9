"""What a scene is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import BadValue
from generator.drawing.colours import BLACK, WHITE, Colour, parse_colour
from generator.drawing.icons.icon_set import Icon
from generator.drawing.scenes import buildings, nature
from generator.drawing.scenes.ground import Ground

LANDS: dict[str, Callable[[Ground], None]] = {
    name: draw
    for module in (nature, buildings)
    for name, draw in vars(module).items()
    if getattr(draw, "__module__", None) == module.__name__ and not name.startswith("_")
}
"""The kinds of land that a layout can name: one for each public function in `nature` and `buildings`."""


@dataclass(frozen=True)
class Scene:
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
    def with_defaults(
        cls,
        seed: str,
        sky: Sequence[Colour],
        light: Colour | None,
        shade: Colour | None,
        land: Sequence[str],
        emblem: Icon | None,
        emblem_colours: Sequence[Colour],
    ) -> "Scene":
        """One sky colour is enough. Raises ValueError for an unknown kind of land, or too many layers."""
        top = sky[0] if sky else parse_colour("steelblue")
        light = light or top.towards(parse_colour("#fff3cf"), 0.9)
        if len(sky) < 2:
            sky = top.towards(BLACK, 0.35), top.towards(light, 0.15), top.towards(light, 0.75)
        layers = tuple(
            tuple(layer.replace("|", " ").split()) for layer in land or ("mountains", "hills pines", "rocks grass")
        )
        if unknown := next((kind for layer in layers for kind in layer if kind not in LANDS), None):
            raise BadValue(f"there is no land called '{unknown}'. {suggestion(unknown, LANDS)}", unknown)
        if len(layers) > limits.SCENE_LAYERS:
            raise ValueError(f"this is over the limit of {limits.SCENE_LAYERS} layers of land. Remove some.")
        face = tuple(emblem_colours) or (WHITE, light, light.towards(top, 0.35))
        shade = shade or top.towards(BLACK, 0.78)
        return cls(seed, tuple(sky), light, shade, tuple(filter(None, layers)), emblem, face)
