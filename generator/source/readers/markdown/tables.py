"""A table in the tree: its cells for the booklet, and each row as a passage that names its columns."""

import re
from collections.abc import Callable, Iterator, Sequence

from generator.common import limits
from generator.source.readers.markdown.outline import DraftBlock, DraftPassage
from generator.source.readers.markdown.paragraphs import (
    InlineRun,
    InlineStyle,
    bold_terms,
    plain,
    quoted,
    runs_in,
    styled,
)
from generator.source.readers.markdown.tree import Node

_ALIGNMENTS = {"center": "centre", "right": "right"}
_LONGEST_LABEL = 100


def rows_of(node: Node) -> list[list[Node]]:
    """The cells of each row that holds anything, each in its own column."""
    rows: list[list[Node]] = []
    from_above: dict[int, list[Node]] = {}
    for child in node.children:
        if child.tag != "tr":
            rows += rows_of(child)
            continue
        cells = [cell for cell in child.children if cell.tag in ("td", "th")]
        row = _in_columns(cells, child.line, from_above)
        if any(cell.has_content() for cell in cells):
            rows.append(row)
    return rows


def outside_cells(node: Node) -> Iterator[Node]:
    """A table's caption, and any words that stand between its rows."""
    for child in (child for child in node.children if child.tag not in ("td", "th")):
        is_frame = any(each.tag == "tr" for each in (child, *child.descendants()))
        yield from outside_cells(child) if is_frame else [child]


def _in_columns(cells: list[Node], line: int, from_above: dict[int, list[Node]]) -> list[Node]:
    """`from_above` holds, by column, what each `rowspan` leaves for the rows to come, and is updated."""
    placed = {column: waiting.pop() for column, waiting in from_above.items() if waiting}
    column = 0
    for cell in cells:
        while column in placed:
            column += 1
        blank = Node(cell.tag, cell.line)
        for part in (cell, *[blank] * (_span(cell, "colspan") - 1)):
            placed[column] = part
            if column < limits.TABLE_COLUMNS:  # a wider table is refused
                from_above[column] = [part if _is_label(part) else blank] * (_span(cell, "rowspan") - 1)
            column += 1
    return [placed.get(column) or Node("td", line) for column in range(max(placed, default=-1) + 1)]


def _span(cell: Node, name: str) -> int:
    span = cell.attributes.get(name, "")
    return int(span) if re.fullmatch("[0-9]{1,2}", span) else 1


def _is_label(cell: Node) -> bool:
    """A short cell is repeated in each row that it spans, so that the referee can quote any of them alone."""
    return sum(1 + len(node.text) for node in cell.descendants()) <= _LONGEST_LABEL


class TableCells:
    def __init__(self, rows: list[list[Node]], style: InlineStyle) -> None:
        self.rows = rows if all(cell.tag == "th" for cell in rows[0]) else [[], *rows]
        self.runs = [[list(runs_in(cell.children, styled(cell, style))) for cell in row] for row in self.rows]

    def cells(self, markup: Callable[[Sequence[InlineRun]], str]) -> list[list[str]]:
        return [list(map(markup, row)) for row in self.runs]

    def alignments(self) -> list[str]:
        return [_ALIGNMENTS.get(cell.style("text-align") or cell.style("align"), "left") for cell in self.rows[-1]]

    def passages(self, draft: DraftBlock) -> Iterator[DraftPassage]:
        """Headings with no rows under them are the only passage."""
        first = int(len(self.runs) > 1)
        names = [plain(cell) for cell in self.runs[0]] if first else []
        for index, row in enumerate(self.runs[first:], first):
            texts = (quoted(run for run in cell if run.kind != "img") or quoted(cell) for cell in row)
            named = zip([*names, *[""] * len(row)], texts, strict=False)
            words = "; ".join(f"{name}: {text}" if name else text for name, text in named if text)
            terms = [plain(row[0]), *(term for cell in row for term in bold_terms(cell))]
            yield DraftPassage(self.rows[index][0].line, words, terms, [(draft, index)], marker="•")
