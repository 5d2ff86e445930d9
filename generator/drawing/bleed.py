"""Carrying things on past the cut, without moving anything inside it."""

from itertools import product

from generator.drawing import paths
from generator.drawing.shapes import Group, Part, Picture, Rect, transform
from generator.source.sizes import Size

_OVERLAP = 0.05  # mm; without it a renderer can leave a hairline where two things meet
_RIM = 0.25  # mm; a picture's outermost pixels are often part transparent, so its reflection starts under them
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


def past_the_cut(parts: list[Part], size: Size, bleed: float) -> Group:
    """Just as much of `parts` as lies in the bleed."""
    outer, depth = Rect(0, 0, *size).grown(bleed), bleed + _OVERLAP
    strips = (
        *(Rect(outer.x, y, outer.width, depth) for y in (outer.y, outer.bottom - depth)),
        *(Rect(x, outer.y, depth, outer.height) for x in (outer.x, outer.right - depth)),
    )
    return Group(tuple(parts), clip=" ".join(map(paths.rectangle, strips)))


def _reflections(whole: tuple[float, float], box: tuple[float, float], bled: tuple[float, float]) -> list[_Reflection]:
    found = []
    for outwards, edge, box_edge, bled_edge in zip((-1, 1), whole, box, bled, strict=True):
        gap = outwards * (bled_edge - edge)
        if bled_edge != box_edge and gap > 0 and outwards * (box_edge - edge) < _TOUCHING:
            stretch = max(1, (gap + _RIM) / (whole[1] - whole[0]))  # a thin strip has to cover the gap too
            found.append((edge * (1 + stretch) - outwards * _RIM, -stretch))
    return found
