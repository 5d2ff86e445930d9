"""Flowing items into columns, and choosing where the pages break. Plain geometry, in millimetres."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from generator.drawing.shapes import Anchor, Group, Part, Rect, moved
from generator.source.model.sizes import Size

_SIDE, _TOP, _FOOT = 15, 14, 18
_GUTTER = 8
_NARROWEST_COLUMN = 80
_SHORTEST_COLUMN = 22
_STRETCH_IN_COLUMN, _STRETCH_IN_PAGE = 0.5, 0.6
"""How much a gap may grow, as a share of itself, to bring a column or a page down to its foot."""
ZOOMS = (1, 0.94, 1.07, 0.88, 1.14, 0.82, 1.2)
"""How much a page may scale its pictures and its white space. Text is always at full size."""

# Costs, beside that of a hole, which is its height in mm squared, over 25.
_PAGE = 60
_ZOOM = 120
_SPLIT_CHAPTER = 25
_SCRAP = 150
_EMPTY_LAST_PAGE = 160
_SCRAP_MM = 42

_Zoomed = Mapping[float, Sequence["FlowItem"]]


class FlowItem(NamedTuple):
    """What cannot be broken: a line, a heading, a row of pictures."""

    parts: Sequence[Part]
    height: float
    gap: float = 0
    """Above it, unless it is at the top."""
    keeps: bool = False
    """It stays with the next item."""
    is_wide: bool = False
    opens_chapter: bool = False
    header: "FlowItem | None" = None
    """What goes above it if it starts a column or a page: its table's headings."""


def anchored(items: Sequence[FlowItem], anchor: Anchor) -> list[FlowItem]:
    """The items, with an anchor at the top of the first."""
    return [*(item._replace(parts=(Group((), anchor=anchor), *item.parts)) for item in items[:1]), *items[1:]]


def _under_its_header(item: FlowItem) -> FlowItem:
    if not (header := item.header):
        return item
    parts = *header.parts, moved(item.parts, 0, header.height)
    return item._replace(parts=parts, height=header.height + item.height)


class Frame(NamedTuple):
    box: Rect
    columns: int

    @classmethod
    def on(cls, page: Size) -> "Frame":
        box = Rect(_SIDE, _TOP, page.width - 2 * _SIDE, page.height - _TOP - _FOOT)
        return cls(box, max(1, int((box.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER))))

    @property
    def column_width(self) -> float:
        return (self.box.width + _GUTTER) / self.columns - _GUTTER


class Band:
    """Columns side by side, or one that is as wide as the page."""

    def __init__(self, columns: list[Sequence[FlowItem]]) -> None:
        self.columns = columns
        self.length = sum(map(len, columns))

    @property
    def gap(self) -> float:
        return self.columns[0][0].gap

    @cached_property
    def height(self) -> float:
        return max(map(height_of, self.columns))

    @property
    def keeps(self) -> bool:
        return self.columns[-1][-1].keeps


def height_of(items: Sequence[FlowItem] | Sequence[Band]) -> float:
    return sum(item.gap + item.height for item in items) - items[0].gap


def _fill_page(items: Sequence[FlowItem], start: int, frame: Frame) -> list[Band]:
    """As much as fits from `start` on. An item that is taller than the frame has a page to itself."""
    bands: list[Band] = []
    while start < len(items):
        is_wide = items[start].is_wide
        room = frame.box.height - (height_of(bands) + items[start].gap if bands else 0)
        count = 1 if is_wide else frame.columns
        band = _fill_band(items, start, count, room, all(band.keeps for band in bands), is_at_top=not bands)
        if not (bands or band.columns):
            return [Band([items[start : start + 1]])]
        end = start + band.length
        is_whole = is_wide or end == len(items) or items[end].is_wide
        if bands and not (band.columns and (is_whole or (len(band.columns) == count and room >= _SHORTEST_COLUMN))):
            break
        bands.append(_balanced(items[start:end], count, band, is_at_top=not bands) if is_whole else band)
        start = end
        if not is_whole:
            break
    kept = len(bands)
    while start < len(items) and kept and bands[kept - 1].keeps:  # a heading goes over with what it heads
        kept -= 1
    return bands[:kept] or bands


def _fill_band(items: Sequence[FlowItem], start: int, count: int, room: float, may_part: bool, is_at_top: bool) -> Band:
    """`may_part` lets items that keep together be parted, when they are too tall for a column."""
    columns: list[Sequence[FlowItem]] = []
    is_wide, total = items[start].is_wide, len(items)
    while len(columns) < count and start < total:
        end = good_end = start
        first = _under_its_header(items[start]) if columns or is_at_top else items[start]
        used = first.height - items[start].height
        while end < total and (item := items[end]).is_wide == is_wide and not (is_wide and good_end > start):
            used += item.height + (item.gap if end > start else 0)
            if used > room + 1e-6:
                break
            end += 1
            if not item.keeps or end == total or items[end].is_wide != is_wide:
                good_end = end
        end = end if may_part and good_end == start else good_end
        if end == start:
            break
        columns.append([first, *items[start + 1 : end]])
        start = end
    return Band(columns)


def _balanced(items: Sequence[FlowItem], count: int, band: Band, is_at_top: bool) -> Band:
    """The same items in columns that are as short as they can be."""
    too_short = 0.0
    while count > 1 and (height := band.height) - too_short > 0.5:
        room = (too_short + height) / 2
        if (shorter := _fill_band(items, 0, count, room, False, is_at_top)).length == len(items):
            band = shorter
        else:
            too_short = room
    return band


def _tops(items: Sequence[FlowItem] | Sequence[Band], room: float, most: float) -> Iterator[float]:
    gaps = sum(item.gap for item in items[1:])
    stretch = 1 + min(most, max(0, room - height_of(items)) / gaps if gaps else 0)
    top = -items[0].gap * stretch
    for item in items:
        yield (top := top + item.gap * stretch)
        top += item.height


def positions(bands: Sequence[Band], frame: Frame) -> Iterator[tuple[float, float, FlowItem]]:
    """Each item of a page, with its left and its top."""
    for band, band_top in zip(bands, _tops(bands, frame.box.height, _STRETCH_IN_PAGE), strict=True):
        for index, column in enumerate(band.columns):
            left = frame.box.x + index * (frame.column_width + _GUTTER)
            for item, top in zip(column, _tops(column, band.height, _STRETCH_IN_COLUMN), strict=True):
                yield left, frame.box.y + band_top + top, item


def page_parts(bands: Sequence[Band], frame: Frame) -> list[Part]:
    return [moved(item.parts, x, y) for x, y, item in positions(bands, frame) if item.parts]


def paginate(zoomed: _Zoomed, frame: Frame) -> list[list[Band]]:
    """Pages that are full and cut no chapter near its start or end. `zoomed` has the same items at each zoom."""
    total = len(zoomed[1])
    best: dict[int, tuple[float, list[list[Band]]]] = {0: (0, [])}
    while (start := min(best)) < total:
        cost, pages = best.pop(start)
        for zoom, bands in _choices(zoomed, start, frame):
            end = start + sum(band.length for band in bands)
            new_cost = cost + _PAGE + _ZOOM * abs(zoom - 1) + _ugliness(bands, zoomed[zoom], end, frame)
            if end not in best or new_cost < best[end][0]:
                best[end] = new_cost, [*pages, bands]
    return best[total][1]


def _choices(zoomed: _Zoomed, start: int, frame: Frame) -> Iterator[tuple[float, list[Band]]]:
    for zoom, items in zoomed.items():
        bands = _fill_page(items, start, frame)
        yield zoom, bands
        if not any(band.columns[0][0].is_wide for band in bands):
            return  # a page of plain text: trying more would make a long book slow
        if last := _last_chapter(bands):
            yield zoom, bands[:last]


def _last_chapter(bands: Sequence[Band]) -> int:
    return max((index for index, band in enumerate(bands) if band.columns[0][0].opens_chapter), default=0)


def _ugliness(bands: Sequence[Band], items: Sequence[FlowItem], end: int, frame: Frame) -> float:
    ragged = sum((band.height - min(map(height_of, band.columns))) ** 2 for band in bands) / 100
    empty = frame.box.height - height_of(bands)
    if end == len(items):
        return ragged + _EMPTY_LAST_PAGE * (empty / frame.box.height) ** 2
    hole = empty**2 / 25
    if items[end].opens_chapter:
        return ragged + hole
    rest = takewhile(lambda item: not item.opens_chapter, items[end : end + 60])
    after = sum((item.gap + item.height) / (1 if item.is_wide else frame.columns) for item in rest)
    is_scrap = min(height_of(bands[_last_chapter(bands) :]), after) < _SCRAP_MM
    return ragged + hole + (_SCRAP if is_scrap else _SPLIT_CHAPTER)
