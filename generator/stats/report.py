"""Charts and chances as lines for a terminal."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate

from rich.cells import cell_len, set_cell_size

from generator.common.console import printable
from generator.stats.chances import percent
from generator.stats.charts import Chart, DeckSummary

_LONGEST_BAR = 20
_LONGEST_VALUE = 40
_LONGEST_FRACTION = 24


def summary_lines(summary: DeckSummary, width: int, block: str) -> Iterator[str]:
    """`block` is the character that bars are made of."""
    for chart in summary.charts:
        yield ""
        yield from _chart_lines(chart, summary.hand, width, block)


def chance_lines(chances: Sequence[Fraction], block: str) -> list[str]:
    at_least = list(accumulate(reversed(chances)))[::-1]
    rows, likeliest = [["drawn", "exactly", "at least", "fraction", ""]], max(chances)
    is_short = all(chance.denominator < 10 ** (_LONGEST_FRACTION // 2) for chance in chances)
    for hits, chance in enumerate(chances):
        if chance:
            figures = percent(chance, 2), percent(at_least[hits], 2), str(chance) if is_short else ""
            rows.append([str(hits), *figures, block * round(_LONGEST_BAR * chance / likeliest)])
    return _table(rows, left={4})


def _chart_lines(chart: Chart, hand: int, width: int, block: str) -> list[str]:
    most = max(row.copies for row in chart.rows)
    rows = [[chart.field, "", "cards", "share", "designs", f"in {hand}", "cost"]]
    for row in chart.rows:
        bar = block * max(bool(row.copies), round(_LONGEST_BAR * row.copies / most))
        figures = [str(row.copies), row.share, str(row.designs), row.chance, row.average_cost]
        rows.append([row.value, bar, *(figures if row.copies else ["0", "", "", "", ""])])
    lines = _table(rows, left={0, 1})
    if not chart.is_curve and any(any(row.by_cost) for row in chart.rows):
        split = [chart.costs, *([str(copies or ".") for copies in row.by_cost] for row in chart.rows)]
        beside = _table(split, left=set(), gap=" ")
        for left in (lines, _table([[row[0], *row[2:]] for row in rows], left={0})):  # the bars give way first
            edge = max(map(cell_len, left))
            if edge + 2 + max(map(cell_len, beside)) < width:
                lines = [f"{set_cell_size(line, edge)}  |{more[1:]}" for line, more in zip(left, beside, strict=True)]
                break
    return [*lines, *([f"  {chart.note}"] if chart.note else [])]


def _table(rows: Sequence[Sequence[str]], left: set[int], gap: str = "  ") -> list[str]:
    """A column with nothing under its heading is left out."""
    columns = []
    for at, column in enumerate(zip(*rows, strict=True)):
        if any(column[1:]):
            cells = [_shortened(" ".join(printable(cell).split())) for cell in column]
            width = max(map(cell_len, cells))
            columns.append([set_cell_size(cell, width) if at in left else cell.rjust(width) for cell in cells])
    return [f"  {gap.join(row)}".rstrip() for row in zip(*columns, strict=True)]


def _shortened(text: str) -> str:
    return text if cell_len(text) <= _LONGEST_VALUE else f"{set_cell_size(text, _LONGEST_VALUE - 3)}..."
