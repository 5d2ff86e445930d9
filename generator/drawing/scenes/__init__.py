"""Pictures painted from a seed: a sky, layers of landscape and an emblem."""

from generator.drawing.scenes.painting import paint_scene
from generator.drawing.scenes.scene import Scene

__all__ = ["Scene", "paint_scene"]
