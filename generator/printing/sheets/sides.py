"""The two sides of a sheet: faces that run past their cuts as far as their neighbours allow, and backs behind them."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from generator.drawing import paths
from generator.drawing.paths import outline
from generator.drawing.shapes import Drawing, Group, Part, Point, Rect, bounds, placed, transform
from generator.printing.document import Document, to_pdf
from generator.printing.paper import Backs, PrintOptions
from generator.printing.sheets.marks import caption
from generator.printing.sheets.placement import FLIP_AXIS, Slot

Bled = Callable[[Drawing, float], Drawing]
"""A face drawn again, with at least so many mm of bleed."""
_SLACK = 1e-3


class PlacedFace(NamedTuple):
    drawing: Drawing
    slot: Slot
    shape: str = "box"


class Sheet(NamedTuple):
    front: Sequence[Part]
    backs: Part
    instruction: str
    used: Rect
    used_behind: Rect
    """The space that the caption keeps clear of, on the front and on the back."""


def back_faces(backs: Sequence[PlacedFace], options: PrintOptions, bled: Bled) -> Part:
    """The backs, moved by the printer's offset. The margin ends their bleed, but never crops a back itself."""
    page, (right, up) = options.page, options.back_offset
    shown = bounds([Rect(-right, up, *page.size).grown(-page.margin), *(back.slot.box for back in backs)])
    return Group(tuple(with_bleeds(backs, options.back_bleed, bled)), transform(right, -up), paths.rectangle(shown))


def sheets_document(sheets: Sequence[Sheet], part: str, contents: str, options: PrintOptions) -> Document:
    size, title, say, fronts, backs = options.paper.size, options.title_of(part), options.locale.say, [], []
    for number, sheet in enumerate(sheets, 1):
        name = say(f"sheets.{part}", number=number, total=len(sheets))
        fronts.append(Drawing(size, (*sheet.front, caption(name, sheet.instruction, sheet.used, options))))
        if options.backs in FLIP_AXIS:
            how = options.backs.instruction(options.locale, is_back=True)
            words = caption(say("sheets.backs", sheet=name), how, sheet.used_behind, options)
            backs.append(Drawing(size, (words, sheet.backs)))  # the caption is underneath, so it cannot mark a card
    if options.backs == Backs.SEPARATE:
        backs_pdf = to_pdf(backs, say("sheets.backs", sheet=title), options)
        return Document(to_pdf(fronts, title, options), len(sheets), contents, backs_pdf)
    pages = [side for sides in zip_longest(fronts, backs) for side in sides if side]
    return Document(to_pdf(pages, title, options, options.backs.edge), len(sheets), contents)


def with_bleeds(faces: Sequence[PlacedFace], bleed: float, bled: Bled) -> Iterator[Part]:
    """The faces in their slots. Where two are nearer than twice the bleed, each has half of the space between."""
    rows: dict[tuple[float, float], list[Rect]] = {}
    for face in faces:
        rows.setdefault((face.slot.box.y, face.slot.box.bottom), []).append(face.slot.box)
    hexagons = {face.slot.box for face in faces if face.shape.endswith("hexagon")}
    for drawing, (box, turn), shape in faces:
        drawing = bled(drawing, bleed) if bleed else drawing
        reach = box.grown(2 * bleed)
        near = [
            other
            for (top, bottom), row in rows.items()
            if top < reach.bottom and bottom > reach.y
            for other in row
            if other is not box and other.x < reach.right and other.right > reach.x
        ]
        centred = transform(-drawing.size.width / 2, -drawing.size.height / 2)
        shaped = Group((Group((drawing,), centred, outline(shape, drawing.size, bleed)),), transform(*box.centre, turn))
        if bleed:
            yield Group((shaped,), clip=paths.polygon(_share(box, bleed, near, hexagons)))
        else:
            yield placed(drawing, box, turn) if shape == "box" else shaped


def _share(box: Rect, bleed: float, near: list[Rect], hexagons: set[Rect]) -> list[Point]:
    """The corners of the part of the sheet that is this face's to print on."""
    outer, (x, y) = box.grown(bleed), box.centre
    corners = [(outer.x, outer.y), (outer.right, outer.y), (outer.right, outer.bottom), (outer.x, outer.bottom)]
    for other in sorted(near, key=lambda other: math.dist(other.centre, box.centre)):
        across, down = other.centre[0] - x, other.centre[1] - y
        gaps = abs(across) - (box.width + other.width) / 2, abs(down) - (box.height + other.height) / 2
        if {box, other} <= hexagons and other[2:] == box[2:] and box.width > box.height:
            # Half way to the other, as measured on a sheet that is squeezed until the hexagons are regular.
            towards = across / box.width**2, 0.75 * down / box.height**2
            corners = _cut_off(corners, (x + across / 2, y + down / 2), towards)
        elif min(gaps) > -_SLACK and not _is_reached(other.grown(max(gaps) / 2), corners):
            continue  # it is beyond a corner, and cutting towards it would spoil a free side
        elif gaps[0] > gaps[1]:
            corners = _cut_off(corners, (x + math.copysign((box.width + gaps[0]) / 2, across), y), (across, 0))
        else:
            corners = _cut_off(corners, (x, y + math.copysign((box.height + gaps[1]) / 2, down)), (0, down))
    return corners


def _is_reached(box: Rect, corners: list[Point]) -> bool:
    across, down = zip(*corners, strict=True)
    return bool(min(max(across) - box.x, box.right - min(across), max(down) - box.y, box.bottom - min(down)) > _SLACK)


def _cut_off(corners: list[Point], point: Point, towards: Point) -> list[Point]:
    """A convex polygon without what lies beyond `point` in that direction."""

    def beyond(corner: Point) -> float:
        return (corner[0] - point[0]) * towards[0] + (corner[1] - point[1]) * towards[1]

    kept = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        if beyond(start) <= 0:
            kept.append(start)
        if beyond(start) * beyond(end) < 0:
            share = beyond(start) / (beyond(start) - beyond(end))
            kept.append((start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])))
    return kept
