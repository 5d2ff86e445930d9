"""The kinds of land that a layout can name."""

from collections.abc import Callable

from generator.drawing.scenes.buildings import castle, gears, ruins, temples, works
from generator.drawing.scenes.ground import Ground
from generator.drawing.scenes.nature import (
    clouds,
    deadwood,
    grass,
    grove,
    hills,
    mountains,
    pines,
    rocks,
    spires,
    waves,
)

_KINDS = (
    mountains,
    hills,
    pines,
    grove,
    deadwood,
    spires,
    rocks,
    grass,
    waves,
    clouds,
    castle,
    temples,
    works,
    gears,
    ruins,
)
LANDS: dict[str, Callable[[Ground], None]] = {draw.__name__: draw for draw in _KINDS}
