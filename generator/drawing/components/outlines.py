"""The line that a piece is cut out on."""

from generator.drawing import paths
from generator.drawing.shapes import Rect
from generator.source.model.sizes import Size

_CORNERS = {
    "hexagon": ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)),
    "pointed-hexagon": ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)),
}


def outline(shape: str, size: Size, outside: float = 0) -> str:
    """For a piece's `shape`, and `outside` mm beyond it. One that its layout draws has only its box."""
    box = Rect(0, 0, *size).grown(outside)
    if shape not in _CORNERS:
        return (paths.ellipse if shape == "circle" else paths.rectangle)(box)
    scale, (x, y) = 1 + 2 * outside / min(size), box.centre
    return paths.polygon(
        (x + (across - 0.5) * size.width * scale, y + (down - 0.5) * size.height * scale)
        for across, down in _CORNERS[shape]
    )
