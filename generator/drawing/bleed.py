"""Carrying things on past the cut, without moving anything inside it."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from generator.drawing import paths
from generator.drawing.shapes import Group, Matrix, Part, Picture, Rect, Words, extent, rewritten, transform
from generator.source.model.sizes import Size

_OVERLAP = 0.05  # mm; without it a renderer can leave a hairline where two things meet
_RIM = 0.25  # mm; a picture's outermost pixels are often part transparent, so its reflection starts under them
_TOUCHING = 0.1
_SLACK = 1e-6

_Reflection = tuple[float, float]
"""Along one axis, a point p goes to shift + scale * p."""


class Edges(NamedTuple):
    """Where a component is cut and where its bleed ends, in the coordinates of the element being drawn."""

    cut: Rect
    outer: Rect

    @classmethod
    def of(cls, size: Size, bleed: float) -> "Edges | None":
        return cls(cut := Rect(0, 0, *size), cut.grown(bleed)) if bleed else None

    def inside(self, matrix: Matrix) -> "Edges | None":
        """These edges in the coordinates of an element with this matrix. None if that element is at a slant."""
        a, b, c, d, left, top = matrix
        if min(abs(a * d), abs(b * c)) > _SLACK or abs(area := a * d - b * c) < _SLACK:
            return None

        def undone(box: Rect) -> Rect:
            corners = (box.x - left, box.y - top), (box.right - left, box.bottom - top)
            x, right = sorted((d * x - c * y) / area for x, y in corners)
            y, bottom = sorted((a * y - b * x) / area for x, y in corners)
            return Rect(x, y, right - x, bottom - y)

        return Edges(undone(self.cut), undone(self.outer))

    def bled(self, box: Rect) -> Rect:
        """The box, with each side that touches the cut moved out to the end of the bleed."""
        cut, outer = self
        left = min(box.x, outer.x) if box.x <= cut.x + _SLACK else box.x
        top = min(box.y, outer.y) if box.y <= cut.y + _SLACK else box.y
        right = max(box.right, outer.right) if box.right >= cut.right - _SLACK else box.right
        bottom = max(box.bottom, outer.bottom) if box.bottom >= cut.bottom - _SLACK else box.bottom
        is_touching = (left, top, right, bottom) != (box.x, box.y, box.right, box.bottom)
        return Rect(left, top, right - left, bottom - top) if is_touching else box

    def are_filled_by(self, box: Rect) -> bool:
        return box.width >= self.cut.width - _SLACK and box.height >= self.cut.height - _SLACK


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


def past_the_cut(parts: list[Part], edges: Edges) -> Group:
    """Just as much of `parts` as lies in the bleed."""
    cut, outer = edges
    wide, deep = cut.x - outer.x + _OVERLAP, cut.y - outer.y + _OVERLAP
    strips = (
        *(Rect(outer.x, y, outer.width, deep) for y in (outer.y, outer.bottom - deep)),
        *(Rect(x, outer.y, wide, outer.height) for x in (outer.x, outer.right - wide)),
    )
    return Group(tuple(parts), clip=" ".join(map(paths.rectangle, strips)))


def mirrored_past_the_cut(parts: list[Part], edges: Edges) -> Iterator[Part]:
    """The bleed of parts that cannot simply be made larger: their reflection in each edge that they stop at."""
    cut, outer = edges
    if not (box := extent(parts)):
        return
    across = _mirrors((box.x, box.right), (cut.x, cut.right), (outer.x, outer.right))
    down = _mirrors((box.y, box.bottom), (cut.y, cut.bottom), (outer.y, outer.bottom))
    for ((x, wide), left, right), ((y, tall), top, bottom) in product(across, down):
        if min(wide, tall) < 0:
            wordless = rewritten(parts, lambda part: None if isinstance(part, Words) else part)
            mirrored = Group(wordless, transform(x, y, across=wide, down=tall))
            yield Group((mirrored,), clip=paths.rectangle(Rect(left, top, right - left, bottom - top)))


def _mirrors(
    reach: tuple[float, float], cut: tuple[float, float], outer: tuple[float, float]
) -> Iterator[tuple[_Reflection, float, float]]:
    """The reflections along one axis, each with where it starts and ends. The first leaves things where they are."""
    yield (0, 1), *outer
    for outwards, end, edge, limit in zip((-1, 1), reach, cut, outer, strict=True):
        if outwards * (end - edge) > -_OVERLAP and outwards * (limit - end) > _TOUCHING:
            mirror = edge - outwards * _TOUCHING
            yield (2 * mirror, -1), min(mirror, limit), max(mirror, limit)


def _reflections(whole: tuple[float, float], box: tuple[float, float], bled: tuple[float, float]) -> list[_Reflection]:
    found = []
    for outwards, edge, box_edge, bled_edge in zip((-1, 1), whole, box, bled, strict=True):
        gap = outwards * (bled_edge - edge)
        if bled_edge != box_edge and gap > 0 and outwards * (box_edge - edge) < _TOUCHING:
            stretch = max(1, (gap + _RIM) / (whole[1] - whole[0]))  # a thin strip has to cover the gap too
            found.append((edge * (1 + stretch) - outwards * _RIM, -stretch))
    return found
