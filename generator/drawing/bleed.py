"""Carrying a picture on past the cut, without moving any of it."""

from itertools import product

from generator.drawing import paths
from generator.drawing.shapes import Group, Picture, Rect, transform

_OVERLAP = 0.05  # mm; without it a renderer can leave a hairline between a picture and its reflection
_TOUCHING = 0.1

_Reflection = tuple[float, float]
"""Along one axis, a point p goes to shift + scale * p."""


def with_bleed(picture: Picture, box: Rect, bled: Rect) -> Group:
    """What `box` crops off the picture fills the bleed first, and then its reflection."""
    whole = picture.box
    across = _reflections((whole.x, whole.right), (box.x, box.right), (bled.x, bled.right))
    down = _reflections((whole.y, whole.bottom), (box.y, box.bottom), (bled.y, bled.bottom))
    reflected = [
        Group((picture,), transform(x, y, across=wide, down=tall))
        for (x, wide), (y, tall) in product([*across, (0, 1)], [*down, (0, 1)])
        if min(wide, tall) < 0
    ]
    return Group((*reflected, picture), clip=paths.rectangle(bled))


def _reflections(whole: tuple[float, float], box: tuple[float, float], bled: tuple[float, float]) -> list[_Reflection]:
    found = []
    for outwards, edge, box_edge, bled_edge in zip((-1, 1), whole, box, bled, strict=True):
        gap = outwards * (bled_edge - edge)
        if bled_edge != box_edge and gap > 0 and outwards * (box_edge - edge) < _TOUCHING:
            stretch = max(1, (gap + _OVERLAP) / (whole[1] - whole[0]))  # a thin strip has to cover the gap too
            found.append((edge * (1 + stretch) - outwards * _OVERLAP, -stretch))
    return found
