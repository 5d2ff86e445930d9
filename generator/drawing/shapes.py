"""A drawing as plain data, in millimetres from the top left. The same data makes PDFs, pictures and previews."""

import hashlib
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from generator.drawing.colours import Colour
from generator.drawing.text.typeface import ShapedWord
from generator.source.model.sizes import MM_PER_INCH, Size

MM_PER_POINT = MM_PER_INCH / 72

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> "Rect":
        """The smallest box that holds these points, of which there must be at least one."""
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
    """The points after each matrix in turn. The innermost group's matrix comes first."""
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
    shaped: tuple[ShapedWord, ...]
    """From left to right."""
    width: float
    tracking: float = 0
    link: str = ""
    """Where a click on it leads: '#' and an anchor's name, or a web address."""
    opacity: float = 1
    halo: float = 0
    """If these words are only an outline behind the same words, the width of that outline in mm."""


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
        """A digest that is the same for drawings that look the same."""
        text = repr(self)
        if not with_stamps and f"{Stamp.__name__}(" in text:  # the search is much quicker than the walk
            text = repr(_without_stamps(self))
        return hashlib.sha256(text.encode()).hexdigest()[:24]


Part = Shape | Words | Picture | Group | Drawing


def walk(
    parts: Iterable[Part], matrices: tuple[Matrix, ...] = (), into_clipped: bool = True
) -> Iterator[tuple[Part, tuple[Matrix, ...]]]:
    """Every part at any depth of groups, with the matrices of the groups around it."""
    for part in parts:
        yield part, matrices
        if isinstance(part, Group) and (into_clipped or not part.clip):
            yield from walk(part.shapes, (part.matrix, *matrices) if part.matrix else matrices, into_clipped)


def rewritten(parts: Iterable[Part], change: Callable[[Part], Part | None]) -> tuple[Part, ...]:
    """Every part at any depth of groups is replaced by what `change` gives for it. None removes it."""
    return tuple(
        part._replace(shapes=rewritten(part.shapes, change)) if isinstance(part, Group) else part
        for part in filter(None, map(change, parts))
    )


def _without_stamps(part: Part) -> Part | None:
    if isinstance(part, Drawing):
        return replace(part, shapes=rewritten(part.shapes, _without_stamps))
    return None if isinstance(part, Stamp) else part


def moved(parts: Iterable[Part], across: float, down: float) -> Group:
    return Group(tuple(parts), transform(across, down))


def placed(drawing: Drawing, box: Rect, turn: int = 0) -> Group:
    """A drawing turned about its centre, which is put on the centre of `box`."""
    centred = Group((drawing,), transform(-drawing.size.width / 2, -drawing.size.height / 2))
    return Group((centred,), transform(*box.centre, turn))


def extent(parts: Iterable[Part]) -> Rect | None:
    """The box round the shapes and pictures. A curve is taken to reach as far as its handles."""
    points = [point for part in parts for point in _points_of(part)]
    return Rect.around(points) if points else None


def _points_of(part: Part) -> Iterable[Point]:
    if isinstance(part, Shape):
        return _points_in(part.path)
    if isinstance(part, Picture):
        return part.box.corners
    if not isinstance(part, Group):
        return ()
    points = [point for inner in part.shapes for point in _points_of(inner)]
    if part.clip and (clip := extent([Shape(part.clip)])):
        points = [(min(max(x, clip.x), clip.right), min(max(y, clip.y), clip.bottom)) for x, y in points]
    return transformed(points, [part.matrix]) if part.matrix else points


@lru_cache(maxsize=1024)
def _points_in(path: str) -> list[Point]:
    points: list[Point] = []
    figures: list[float] = []
    for word in path.split():
        if not word.isalpha():
            figures.append(float(word))
            continue
        points += Rect(*figures).corners if word == "re" else zip(figures[::2], figures[1::2], strict=True)
        figures = []
    return points
