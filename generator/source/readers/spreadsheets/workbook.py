"""The cells of an .xlsx workbook."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell

# The public readers either load every sheet whole, or lose merged cells and hidden rows.
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from generator.common import limits
from generator.source.readers.spreadsheets.cell_text import cell_text, plain_number
from generator.source.readers.spreadsheets.sheets import Worksheet
from generator.source.readers.spreadsheets.table import NO_RESULT, WIDEST_ROW, Broken, Run, Table, formatted

_YES = ("1", "true")
_UNUSUAL_FORMAT = "the plain value prints for {}, whose format is unusual. To print something else, type it as text."
# Built-in formats that openpyxl has wrong or lacks. 'e' is the year of an era, so East Asian dates print plainly.
_FORMATS = {
    44: '_("$"* #,##0.00_);_("$"* (#,##0.00);_("$"* "-"??_);_(@_)',
    47: "mm:ss.0",
    **dict.fromkeys((*range(27, 37), *range(50, 59)), "e/m/d"),
}


def worksheets(archive: ZipFile) -> Iterator[Worksheet]:
    book = load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False, rich_text=True)  # type: ignore[arg-type]
    is_stale = bool(re.search(rb'fullCalcOnLoad="(1|true)"', archive.read("xl/workbook.xml")))
    for each in book.worksheets:
        yield Worksheet(each.title, each.sheet_state != "visible", partial(_rows, each), partial(_fill, each, is_stale))


class _Parser(WorkSheetParser):
    def __init__(self, sheet: Any, is_stale: bool = False) -> None:
        """A stale workbook was written by a script, which leaves 0 as the result of every formula."""
        super().__init__(sheet._get_source(), sheet._shared_strings, data_only=True, rich_text=True)
        self.sheet, self.is_stale = sheet, is_stale
        self.rows_read = 0

    def parse_row(self, row: Any) -> Any:
        self.rows_read += 1
        if self.rows_read > limits.SHEET_ROWS or len(row) > WIDEST_ROW:
            raise ValueError(f"over the limit of {limits.SHEET_ROWS:,} rows in use, or of {WIDEST_ROW:,} columns")
        return super().parse_row(row)

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        value, kind = cell["value"], cell["data_type"]
        is_missing = (value is None and kind != "str") or (self.is_stale and value == 0)
        if is_missing and element.find(FORMULA_TAG) is not None:
            return cell["column"] - 1, NO_RESULT
        if kind == "e":  # Excel stores a picture in a cell as an error, with a link to the picture
            return cell["column"] - 1, "" if value == "#VALUE!" and element.get("vm") else Broken.formula(value)
        return cell["column"] - 1, self.text_of(cell)

    def text_of(self, cell: dict[str, Any]) -> str:
        value, number_format, is_struck = cell["value"], "yyyy-mm-dd" if cell["data_type"] == "d" else "General", False
        if cell["style_id"]:
            styled: Any = ReadOnlyCell(self.sheet, **cell)
            number_format = _FORMATS.get(styled.style_array.numFmtId) or styled.number_format or "General"
            is_struck = bool(styled.font.strike)
        if isinstance(value, list | tuple):
            return formatted([_run(part, is_struck) for part in value])
        text, is_formatted = cell_text(value, number_format, self.sheet.parent.epoch)
        is_number = cell["data_type"] == "n" and value is not None and number_format != "General"
        number = plain_number(value) if is_number else ""
        return formatted([Run(text, is_struck)], number, "" if is_formatted else _UNUSUAL_FORMAT)


def _run(part: Any, is_struck: bool) -> Run:
    """A part with no font of its own has the cell's."""
    text, _ = cell_text(str(part), "General")
    return Run(text, is_struck) if isinstance(part, str) else Run(text, bool(part.font.strike), part.font.vertAlign)


def _rows(sheet: Any) -> Iterator[list[str]]:
    return ([text for _, text in cells] for _, cells in _Parser(sheet).parse())


def _fill(worksheet: Any, is_stale: bool, table: Table) -> None:
    sheet = _Parser(worksheet, is_stale)
    for number, cells in sheet.parse():
        table.add(number, cells)
    for columns in sheet.column_dimensions.values():
        if columns.get("hidden") in _YES or not float(columns.get("width", 1)):
            first = int(columns["min"])
            table.hidden_columns.update(range(max(first - 1, 0), min(int(columns.get("max", first)), limits.FIELDS)))
    numbers = [row.number for row in table.rows]
    hidden = [number for number in numbers if sheet.row_dimensions.get(str(number), {}).get("hidden") in _YES]
    merged = sheet.merged_cells.mergeCell if sheet.merged_cells else ()
    spans = ((range(each.min_row, each.max_row + 1), range(each.min_col - 1, each.max_col)) for each in merged)
    table.finish(hidden, spans)
