"""A table in the tree: its cells for the booklet, and each row as a passage that names its columns."""

import re
from collections.abc import Callable, Iterator, Sequence

from generator.source.readers.markdown.drafts import DraftBlock, DraftPassage
from generator.source.readers.markdown.runs import InlineRun, InlineStyle, bold_terms, plain, quoted, runs_in, styled
from generator.source.readers.markdown.tree import Node

_ALIGNMENTS = {"center": "centre", "right": "right"}


def rows_of(node: Node) -> list[list[Node]]:
    """The cells of each row that holds anything."""
    rows = [list(_cells_of(node))] if node.tag == "tr" else [row for child in node.children for row in rows_of(child)]
    return [row for row in rows if any(cell.has_content() for cell in row)]


def _cells_of(row: Node) -> Iterator[Node]:
    for cell in (child for child in row.children if child.tag in ("td", "th")):
        span = cell.attributes.get("colspan", "")
        yield cell
        yield from [Node(cell.tag, cell.line)] * (int(span) - 1 if re.fullmatch("[0-9]{1,2}", span) else 0)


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
