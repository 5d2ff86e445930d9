"""The report's tables, as a block for each row so that they run on over pages."""

from collections.abc import Sequence

from generator.drawing import paths
from generator.drawing.colours import INK
from generator.drawing.shapes import Part, Rect, Shape
from generator.drawing.text.flow import FlowItem
from referee.playtest import findings
from referee.playtest.card_figures import CardFigures
from referee.playtest.report.charts import VERDICT_COLOURS
from referee.playtest.report.page import MUTED, NAVY, PALE, WIDTH, box, label, line, stacked

_ROW = 4.7
_MIDDLE, _HALF = 143, 19


def table(rows: findings.Rows, edges: Sequence[float], extras: Sequence[list[Part]] = ()) -> list[FlowItem]:
    """`edges` are where the columns end, and `extras` are drawn over the rows. The first column is set left."""
    if not rows:
        return []
    blocks = []
    for index, row in enumerate(rows):
        parts: list[Part] = [box(Rect(0, 0, WIDTH, _ROW), PALE)] if index % 2 else []
        for cell, start, end in zip(row, [0, *edges], edges, strict=False):
            area = Rect(start + 1, 0, end - start - 2, _ROW)
            parts += label(cell, area, 8.5, "right" if start else "left", INK if index else NAVY, bold=not index)
        blocks.append(FlowItem(parts + (extras[index] if extras else []), _ROW))
    headings, first, *rest = blocks
    return [stacked(headings, first), *(row._replace(header=headings) for row in rest), FlowItem([], 3)]


def card_table(cards: Sequence[CardFigures], reach: float) -> list[FlowItem]:
    """Cards of one kind, with each one's edge drawn on a scale from -reach to +reach."""

    def across(edge: float) -> float:
        return _MIDDLE + _HALF * max(-1, min(1, edge / reach))

    extras: list[list[Part]] = [[]]
    is_compared = any(card["edge"] for card in cards)
    for tick in (-reach, 0, reach) if is_compared else ():
        area = Rect(across(tick) - 5, 0, 10, _ROW)
        extras[0] += label(f"{tick * 100:+.0f}" if tick else "0", area, 7.5, "centre", MUTED)
    for card in cards:
        y, colour = _ROW / 2, VERDICT_COLOURS[card["verdict"]]
        parts = label(card["verdict"] or "", Rect(WIDTH - 15, 0, 14, _ROW), 8.5, "right", colour, bold=True)
        if is_compared:
            parts.append(line(_MIDDLE, 0, _MIDDLE, _ROW, MUTED))
        if edge := card["edge"]:
            parts.append(line(across(edge["low"]), y, across(edge["high"]), y, colour, 0.35))
            parts.append(Shape(paths.circle(across(edge["value"]), y, 1 if card["verdict"] else 0.7), fill=colour))
        extras.append(parts)
    return table([row[:-1] for row in findings.card_rows(cards)], (43, 53, 66, 83, 101, 120), extras)
