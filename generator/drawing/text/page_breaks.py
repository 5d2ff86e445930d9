"""Choosing where the pages break, so that they are full and no chapter is cut near its start or its end."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from generator.drawing.text.flow import Band, FlowItem, Frame, fill_page, height_of

ZOOMS = (1, 0.94, 1.07, 0.88, 1.14, 0.82, 1.2)
"""How much a page may scale its pictures and its white space. Text is always at full size."""

# Costs, beside that of a hole, which is its height in mm squared, over 25.
_PAGE = 60
_ZOOM = 120
_SPLIT_CHAPTER = 25
_SCRAP = 150
_EMPTY_LAST_PAGE = 160
_SCRAP_MM = 42


def paginate(zoomed: Mapping[float, Sequence[FlowItem]], frame: Frame) -> list[list[Band]]:
    """The cheapest run of pages. Each list of `zoomed` holds the same items."""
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


def _choices(
    zoomed: Mapping[float, Sequence[FlowItem]], start: int, frame: Frame
) -> Iterator[tuple[float, list[Band]]]:
    for zoom, items in zoomed.items():
        bands = fill_page(items, start, frame)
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
