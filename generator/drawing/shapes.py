"""A drawing as plain data, in millimetres from the top left. The same data makes PDFs, pictures and previews."""

import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from generator.drawing.colours import Colour
from generator.source.model.sizes import MM_PER_INCH, Size

if TYPE_CHECKING:
    from generator.drawing.text.typeface import ShapedWord

MM_PER_POINT = MM_PER_INCH / 72

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        """There must be at least one."""
        across, down = zip(*points, strict=True)
        return cls(min(across), min(down), max(across) - min(across), max(down) - min(down))

    @property
    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.x, self.right) for y in (self.y, self.bottom)]

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


Matrix = tuple[float, float, float, float, float, float]


def transform(x: float = 0, y: float = 0, turn: float = 0, across: float = 1, down: float | None = None) -> Matrix:
    """Scale, then turn clockwise by degrees, then move to (x, y)."""
    down = across if down is None else down
    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    return across * cos, across * sin, -down * sin, down * cos, x, y


def transformed(points: Iterable[Point], matrices: Iterable[Matrix]) -> list[Point]:
    """By each matrix in turn, which is the innermost group's first."""
    for a, b, c, d, e, f in matrices:
        points = [(a * x + c * y + e, b * x + d * y + f) for x, y in points]
    return list(points)


def bounds(boxes: Iterable[Rect]) -> Rect:
    return Rect.around(corner for box in boxes for corner in box.corners)


class Gradient(NamedTuple):
    """Evenly spaced colours from `start` to `end`, along a line or outwards."""

    colours: tuple[Colour, ...]
    start: tuple[float, float]
    end: tuple[float, float]
    is_radial: bool = False


class Shape(NamedTuple):
    path: str
    """PDF path operators, as made in paths.py."""
    fill: Colour | Gradient | None = None
    stroke: Colour | None = None
    line: float = 0.2
    dash: tuple[float, ...] = ()
    opacity: float = 1
    is_reused: bool = False
    """Stored once in a PDF however often it is drawn, as icons are."""


class Words(NamedTuple):
    """A run of text in one face and direction, with its left end on its baseline at (x, y)."""

    text: str
    x: float
    y: float
    font: str
    points: float
    colour: Colour
    shaped: tuple["ShapedWord", ...]
    """From left to right."""
    width: float
    tracking: float = 0
    link: str = ""
    """Where a click on it leads: '#' and an anchor's name, or a web address."""
    opacity: float = 1
    halo: float = 0
    """The width in mm of a stroke round it, if it only sets the same words off from what is behind them."""


@dataclass(frozen=True)
class Bitmap:
    digest: str
    data: bytes = field(repr=False, compare=False)
    """A JPEG or PNG file."""
    aspect: float
    is_tinted: bool = False
    """It is a shape in one colour."""

    @property
    def has_alpha(self) -> bool:
        return self.data.startswith(b"\x89PNG") and self.data[25] == 6  # its colour type is RGBA


class Picture(NamedTuple):
    bitmap: Bitmap
    box: Rect
    opacity: float = 1


class Anchor(NamedTuple):
    """A place on a page that links can lead to. With a title, it is also a bookmark."""

    name: str
    title: str = ""
    level: int = 0
    """How deep its bookmark is. 0 is a chapter's."""


class Group(NamedTuple):
    shapes: tuple["Part", ...]
    matrix: Matrix | None = None
    clip: str | None = None
    anchor: Anchor | None = None
    """At the group's origin."""
    keeps_ink: bool = False
    """Its colour is its meaning, so low ink leaves it alone."""


class Stamp(Group):
    """Something that prints but is no reason to print again, such as a version number."""


@dataclass(frozen=True, eq=False)
class Drawing:
    """A whole component or page. As a part of another drawing it is stored once, however often it appears."""

    size: Size
    shapes: tuple["Part", ...]
    bleed: float = 0
    """How far it carries on past each edge."""
    source: str = field(default="", repr=False)
    """A digest of what a component was made from."""

    def fingerprint(self, with_stamps: bool = True) -> str:
        """The same for drawings that look the same."""
        text = repr(self)
        if not with_stamps and f"{Stamp.__name__}(" in text:  # the search is much quicker than the walk
            text = repr(replace(self, shapes=_without_stamps(self.shapes)))
        return hashlib.sha256(text.encode()).hexdigest()[:24]


Part = Shape | Words | Picture | Group | Drawing


def _without_stamps(parts: Iterable[Part]) -> tuple[Part, ...]:
    kept: list[Part] = []
    for part in parts:
        if isinstance(part, Drawing):
            kept.append(replace(part, shapes=_without_stamps(part.shapes)))
        elif not isinstance(part, Stamp):
            kept.append(part._replace(shapes=_without_stamps(part.shapes)) if isinstance(part, Group) else part)
    return tuple(kept)


def moved(parts: Iterable[Part], across: float, down: float) -> Group:
    return Group(tuple(parts), transform(across, down))


def placed(drawing: Drawing, box: Rect, turn: int = 0) -> Group:
    """A drawing turned about its centre, which is put on the centre of `box`."""
    centred = Group((drawing,), transform(-drawing.size.width / 2, -drawing.size.height / 2))
    return Group((centred,), transform(*box.centre, turn))
