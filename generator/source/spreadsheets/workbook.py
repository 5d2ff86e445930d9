"""The cells of one sheet of an .xlsx workbook."""

import re
import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell

# The public readers either load every sheet whole, or lose merged cells and hidden rows.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from generator.source import limits
from generator.source.names import match_name
from generator.source.problems import Place, Problems, UserError, error_at
from generator.source.spreadsheets.archive import unpack
from generator.source.spreadsheets.cell_text import cell_text
from generator.source.spreadsheets.header import HEADER_WITHIN
from generator.source.spreadsheets.options import SheetOptions
from generator.source.spreadsheets.table import Broken, Table, first_few
from generator.source.vocabulary import field_for

_EXCEL_COLUMNS = 16_384
_NO_RESULT = Broken("is a formula with no saved result. Open the file in a spreadsheet program, and save it again")


def read_workbook(file: Path, options: SheetOptions, problems: Problems) -> Table:
    try:
        with warnings.catch_warnings(action="ignore"), unpack(file) as archive:  # openpyxl warns of what it cannot save
            book = load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False)  # type: ignore[arg-type]
            is_stale = bool(re.search(rb'fullCalcOnLoad="(1|true)"', archive.read("xl/workbook.xml")))
            table = Table(file, problems)
            sheet = _choose_sheet(table, book.worksheets, options.sheet)
            table.sheet = sheet.title if len(book.worksheets) > 1 else None
            _read_sheet(table, _Sheet(sheet, is_stale))
            if any("/media/" in name for name in archive.namelist()):
                table.note("pictures inside a workbook are not printed. Name their files in an 'art' column.")
            return table
    except (UserError, PermissionError):
        raise
    except Exception as error:  # a damaged file can make a zip or XML reader raise almost anything
        cure = "Save it again as .xlsx, without a password. If it is a CSV file, rename it to end in .csv."
        raise error_at(Place(file), f"this cannot be read as a workbook ({str(error)[:100]}). {cure}") from None


class _Sheet(WorkSheetParser):
    def __init__(self, sheet: Any, is_stale: bool = False) -> None:
        """A stale workbook was written by a script, which leaves 0 as the result of every formula."""
        book = sheet.parent
        formats = book._date_formats, book._timedelta_formats
        super().__init__(sheet._get_source(), sheet._shared_strings, True, book.epoch, *formats)
        self.sheet, self.is_stale = sheet, is_stale
        self.rows_read = 0

    def parse_row(self, row: Any) -> Any:
        self.rows_read += 1
        if self.rows_read > limits.SHEET_ROWS or len(row) > _EXCEL_COLUMNS:
            raise ValueError(f"over the limit of {limits.SHEET_ROWS:,} rows in use, or of {_EXCEL_COLUMNS:,} columns")
        return super().parse_row(row)

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        value, kind = cell["value"], cell["data_type"]
        is_missing = (value is None and kind != "str") or (self.is_stale and value == 0)
        if is_missing and element.find(FORMULA_TAG) is not None:
            return cell["column"] - 1, _NO_RESULT
        if kind == "e":
            return cell["column"] - 1, Broken.formula(value)
        is_plain = isinstance(value, str) or not cell["style_id"]
        number_format = "General" if is_plain else ReadOnlyCell(self.sheet, **cell).number_format
        return cell["column"] - 1, cell_text(value, number_format or "General")

    def top_rows(self) -> Iterator[list[str]]:
        rows = ([text for _, text in cells if text.strip()] for _, cells in self.parse())
        return islice(filter(None, rows), HEADER_WITHIN)


def _choose_sheet(table: Table, sheets: list[Any], wanted: str | None) -> Any:
    by_title = {sheet.title: sheet for sheet in sheets}
    if wanted:
        if wanted not in by_title and wanted in map(str, range(1, len(sheets) + 1)):
            return sheets[int(wanted) - 1]
        try:
            return by_title[match_name(wanted, by_title, "sheet")]
        except UserError as error:
            raise table.error(1, str(error)) from None
    tops = {title: rows for title, sheet in by_title.items() if (rows := list(_Sheet(sheet).top_rows()))}
    visible = [title for title in tops if by_title[title].sheet_state == "visible"] or list(tops)
    headed = [title for title in visible if any(field_for(text) for row in tops[title] for text in row)]
    choices = headed or visible or list(by_title)[:1]
    if len(choices) > 1:
        raise table.error(
            1,
            f"more than one sheet may hold cards: {', '.join(visible)}. "
            f"Choose one, as in --sheet \"{choices[0]}\". In a game.yaml, give each a deck with its own 'sheet'.",
        )
    if others := [title + " (hidden)" * (title not in visible) for title in tops if title != choices[0]]:
        table.note(f"read the sheet '{choices[0]}', and not {first_few(others)}. --sheet picks another.")
    return by_title[choices[0]]


def _read_sheet(table: Table, sheet: _Sheet) -> None:
    for number, cells in sheet.parse():
        table.add(number, cells)
    numbers = [row.number for row in table.rows]
    hidden = [number for number in numbers if sheet.row_dimensions.get(str(number), {}).get("hidden") in ("1", "true")]
    table.note_rows(hidden, "hidden rows are printed too, unless their copies are 0")
    for merged in sheet.merged_cells.mergeCell if sheet.merged_cells else ():
        rows = table.rows[bisect_left(numbers, merged.min_row) : bisect_right(numbers, merged.max_row)]
        column = merged.min_col - 1
        if not rows or rows[0].number != merged.min_row or column not in rows[0].cells:
            continue
        if merged.max_col > merged.min_col and len(rows[0].cells) == 1:
            table.merged_titles.add(merged.min_row)
        table.count(merged.min_row, len(rows) - 1)
        for row in rows[1:]:  # a cell that is merged downwards speaks for each row that it spans
            row.cells.setdefault(column, rows[0].cells[column])
