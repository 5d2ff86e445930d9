"""The picture that `referee league --chart` writes."""

from collections.abc import Sequence

from generator.drawing.colours import INK, WHITE
from generator.drawing.shapes import Drawing, Rect
from generator.drawing.text.flow import FlowItem
from generator.printing.raster import pixels_at, render, to_png
from generator.source.model.sizes import Size
from referee.playtest import findings
from referee.playtest.league import League, most_even_first
from referee.playtest.report.page import (
    BLUE,
    MUTED,
    NAVY,
    ORANGE,
    PALE,
    at,
    beside,
    box,
    label,
    paragraph,
    stacked,
)

_CELL = Size(14, 9)
_NAMES, _BORDER, _GAP = 20, 7, 10
_DPI, _LONGEST_SIDE = 170, 4000


def league_chart(leagues: Sequence[League]) -> bytes:
    """Who beats whom. After a search, the game without its rules stands beside the most even set of them."""
    shown = [leagues[0], *most_even_first(leagues[1:])[:1]]
    pitch = max(80, _NAMES + _CELL.width * len(shown[0]["beats"])) + _GAP
    width = pitch * len(shown) - _GAP
    key = f"How often the row's bot beats the column's, in {shown[0]['games']:,} games a pair. A draw counts half."
    chart = stacked(beside([_grid(league, pitch - _GAP) for league in shown], pitch), paragraph(key, 8.5, MUTED, width))
    size = Size(width + 2 * _BORDER, chart.height + 2 * _BORDER - 2)
    (image,) = render([(Drawing(size, (at(chart, _BORDER, _BORDER),)), pixels_at(size, _DPI, _LONGEST_SIDE))])
    return to_png(image)


def _grid(league: League, width: float) -> FlowItem:
    beats = league["beats"]
    parts = label(league["game"], Rect(0, 0, width, 7), 13, colour=NAVY, bold=True)
    for row, bot in enumerate(beats):
        y = 14 + row * _CELL.height
        parts += label(bot, Rect(_NAMES + row * _CELL.width, 8, _CELL.width - 0.6, 6), 9, "centre")
        parts += label(bot, Rect(0, y, _NAMES - 2, _CELL.height), 9, bold=bot == league["leader"])
        for column, other in enumerate(beats):
            cell = Rect(_NAMES + column * _CELL.width, y, *_CELL).grown(-0.3)
            if other != bot:
                share = beats[bot][other]["value"]
                fill = PALE.towards(ORANGE if share > 0.5 else BLUE, abs(2 * share - 1))
                ink = INK if fill.lightness > 0.56 else WHITE
                parts += [box(cell, fill, 1), *label(f"{share:.0%}", cell, 10, "centre", ink, bold=True)]
    grid = FlowItem(parts, 17 + len(beats) * _CELL.height)
    return stacked(grid, paragraph(findings.league_verdict(league), width=width))
