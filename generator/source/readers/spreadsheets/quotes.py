"""Quote marks in delimited text: those that wrap a cell, and those that are part of its words."""

import re
from collections.abc import Iterator

from generator.source.readers.spreadsheets.cells import WIDEST_ROW

_LINE = re.compile(r'([^"\n]*+)(?:\n|\Z)')
_WRAPPED = re.compile(r' *"((?:[^"]++|"")*+)" *(\t|\n|\Z)')
_TYPED = re.compile(r"([^\t\n]*)(\t|\n|\Z)")


def swallowed_rows(cell: str, column: int, delimiter: str, is_spaced: bool = False) -> int:
    """How many rows a quoted cell seems to have run on into: its later lines are divided as rows are.

    A comma before a space or inside 1,000 is prose, unless the file `is_spaced` throughout.
    """
    later = [line for line in cell.split("\n")[1:] if line.strip()]
    prose = "" if is_spaced or delimiter == "\t" else r"(?! |(?<=[0-9],)[0-9]{3}\b)"
    divisions = len(re.findall(re.escape(delimiter) + prose, cell)) if later else 0
    return cell.count("\n") if later and divisions >= len(later) * max(1, column) else 0


def tab_rows(text: str) -> Iterator[list[str]]:
    """Tab-separated text has no one rule. Some programs wrap a cell in quotes where it needs them, and some never."""
    wraps_all = bool(_WRAPPED.match(text.lstrip())) and all(
        not cell or _WRAPPED.fullmatch(cell) for cell in text.lstrip().partition("\n")[0].split("\t", WIDEST_ROW)
    )
    # Excel also wraps a cell that holds a comma, but never leaves a quote mark unwrapped.
    is_typed = '"' in text and any(
        '"' in cell and (inside is None or not re.search('[",;\t\n]|^$', inside))
        for row in _cells(text)
        for cell, inside in row
    )
    needs_wrapping = re.compile("" if wraps_all else '["\t\n]|^$' if is_typed else '[",;\t\n]|^$')
    for row in _cells(text):
        yield [
            cell if inside is None or not needs_wrapping.search(inside) else inside.replace('""', '"')
            for cell, inside in row
        ]


def _cells(text: str) -> Iterator[list[tuple[str, str | None]]]:
    """Each cell as it is written, with what is inside its quotes if they could be wrapping it."""
    at = 0
    while at < len(text):
        if line := _LINE.match(text, at):
            at = line.end()
            yield [(cell, None) for cell in line[1].split("\t", WIDEST_ROW)]
            continue
        row: list[tuple[str, str | None]] = []
        ending = "\t"
        while ending == "\t" and len(row) <= WIDEST_ROW:
            found = _WRAPPED.match(text, at)
            if found and not swallowed_rows(found[1], len(row), "\t"):
                row.append((f'"{found[1]}"', found[1]))
            else:
                found = _TYPED.match(text, at)
                assert found
                row.append((found[1], None))
            at, ending = found.end(), found[2]
        yield row
        if len(row) > WIDEST_ROW:
            return  # the file is refused at this row
