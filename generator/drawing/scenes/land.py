"""The kinds of land that a layout can name: one for each public function in `nature` and `buildings`."""

from collections.abc import Callable

from generator.drawing.scenes import buildings, nature
from generator.drawing.scenes.ground import Ground

LANDS: dict[str, Callable[[Ground], None]] = {
    name: draw
    for module in (nature, buildings)
    for name, draw in vars(module).items()
    if getattr(draw, "__module__", None) == module.__name__ and not name.startswith("_")
}
