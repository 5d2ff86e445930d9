"""The cells of an .ods workbook, which stores each one's text as it is shown."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from generator.common import limits
from generator.common.problems import Problems
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.archive import open_workbook
from generator.source.readers.spreadsheets.cells import NO_RESULT, Broken, Formatted, Run, Table, checked, formatted
from generator.source.readers.spreadsheets.number_format import plain_number
from generator.source.readers.spreadsheets.sheets import Worksheet, read_tables

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_STORED = ("value", "string-value", "date-value", "boolean-value")
_STRIKE, _LINE, _POSITION = (f"{_STYLE}text-{name}" for name in ("line-through-type", "line-through-style", "position"))
_PROPERTIES = (_STRIKE, _LINE, _POSITION, f"{_TABLE}display")

_Styles = dict[str, dict[str, str]]
"""The properties of each style, by its name."""


class _Cell(NamedTuple):
    columns: range
    """A file writes neighbours that are alike only once."""
    text: str
    wide: int
    tall: int


class _Rows(NamedTuple):
    numbers: range
    cells: list[_Cell]
    is_hidden: bool

    def texts(self) -> Iterator[tuple[int, str]]:
        return ((column, cell.text) for cell in self.cells for column in cell.columns[: limits.FIELDS + 1])


@dataclass
class _Written:
    title: str
    is_hidden: bool
    rows: list[_Rows] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    column_styles: list[str] = field(default_factory=list)
    """For the cells that name no style of their own."""
    height: int = 0


def read_opendocument(file: Path, options: ReadingOptions, problems: Problems) -> list[Table]:
    with open_workbook(file) as archive:
        parts = [archive.open(name) for name in ("styles.xml", "content.xml") if name in archive.namelist()]
        sheets = [
            Worksheet(each.title, each.is_hidden, partial(_texts, each), partial(_fill, each))
            for each in _sheets(parts)
        ]
        return read_tables(file, sheets, options, problems, archive.namelist())


def _sheets(parts: list[IO[bytes]]) -> list[_Written]:
    sheets: list[_Written] = []
    styles: _Styles = defaultdict(dict)
    depth = 0
    for event, element in (found for part in parts for found in iterparse(part, ("start", "end"))):
        tag = element.tag
        if tag == f"{_TABLE}table":
            depth += 1 if event == "start" else -1  # a chart or a frame may hold a table of its own
            if event == "start" and depth == 1:
                title = element.get(f"{_TABLE}name") or str(len(sheets) + 1)
                style = styles[element.get(f"{_TABLE}style-name", "")]
                sheets.append(_Written(title, style.get(f"{_TABLE}display") == "false"))
        elif event == "start":
            continue
        elif tag == f"{_STYLE}style":
            own = {key: value for part in element for key, value in part.items() if key in _PROPERTIES}
            styles[element.get(f"{_STYLE}name", "")] = styles[element.get(f"{_STYLE}parent-style-name", "")] | own
        elif tag == f"{_TABLE}table-column" and depth == 1:
            sheet = sheets[-1]
            first = len(sheet.column_styles)
            columns = range(first, min(first + _count(element, "columns-repeated"), limits.FIELDS))
            sheet.column_styles += [element.get(f"{_TABLE}default-cell-style-name", "")] * len(columns)
            sheet.hidden_columns.update(columns if _is_hidden(element) else ())
        elif tag == f"{_TABLE}table-row" and depth == 1:
            sheet = sheets[-1]
            first, sheet.height = sheet.height, sheet.height + _count(element, "rows-repeated")
            if cells := list(_cells(element, styles, sheet.column_styles)):
                sheet.rows.append(_Rows(range(first + 1, sheet.height + 1), cells, _is_hidden(element)))
            if len(sheet.rows) > limits.SHEET_ROWS:
                raise ValueError(f"over the limit of {limits.SHEET_ROWS:,} rows in use")
            element.clear()
    if not sheets:
        raise ValueError("it has no sheets")
    return sheets


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _cells(row: Element, styles: _Styles, column_styles: list[str]) -> Iterator[_Cell]:
    end = 0
    for cell in row:
        start, end = end, end + _count(cell, "columns-repeated")
        if cell.tag == f"{_TABLE}table-cell":  # a covered cell shows nothing
            style = styles[cell.get(f"{_TABLE}style-name") or "".join(column_styles[start : start + 1])]
            if (text := _shown(cell, styles, style)).strip() or isinstance(text, Formatted):
                yield _Cell(range(start, end), text, _count(cell, "columns-spanned"), _count(cell, "rows-spanned"))


def _shown(cell: Element, styles: _Styles, style: dict[str, str]) -> str:
    """A comment is not among a cell's own paragraphs. A script may have written a value and no paragraph."""
    runs = [run for line in cell.iterfind(f"{_TEXT}p") for run in (Run("\n"), *_runs(line, styles, style))][1:]
    text = "".join(run.text for run in runs)
    if cell.get(f"{_CALC}value-type") == "error" or isinstance(checked(text), Broken):
        return Broken.formula(text)
    if text.strip("#"):
        value = cell.get(f"{_OFFICE}value") if cell.get(f"{_OFFICE}value-type") == "float" else None
        return formatted(runs, plain_number(float(value)) if value and value != text else "")
    stored = next((value for key in _STORED if (value := cell.get(_OFFICE + key)) is not None), None)
    if stored is None and f"{_TABLE}formula" in cell.attrib and not len(cell):
        return NO_RESULT
    return (stored or text).removesuffix(".0")


def _runs(element: Element, styles: _Styles, outer: dict[str, str]) -> Iterator[Run]:
    """Spaces beyond the second are dropped, since a card shows none and a file may ask for billions."""
    style = outer | styles[element.get(f"{_TEXT}style-name", "")]
    height = style.get(_POSITION, "0")  # 'super', 'sub', or a percentage above the line
    position = "subscript" if height.startswith(("sub", "-")) else "" if height.startswith("0") else "superscript"
    look = style.get(_STRIKE, style.get(_LINE, "none")) != "none", position
    yield Run(_SPACES.get(element.tag) or element.text or "", *look)
    for inner in element:
        yield from _runs(inner, styles, style) if inner.tag.startswith(_TEXT) else ()
        yield Run(inner.tail or "", *look)


def _texts(sheet: _Written) -> Iterator[list[str]]:
    return ([cell.text for cell in rows.cells] for rows in sheet.rows)


def _fill(sheet: _Written, table: Table) -> None:
    table.hidden_columns = sheet.hidden_columns
    hidden, merged = [], []
    for rows in sheet.rows:
        for number in rows.numbers:
            values_before = table.values
            table.add(number, rows.texts())
            if table.values == values_before:
                break  # these hold only invisible characters, however often they are repeated
            hidden += [number] * rows.is_hidden
            for columns, _, wide, tall in rows.cells:
                if wide > 1 or tall > 1:
                    merged.append((range(number, number + tall), range(columns.start, columns.start + wide)))
    table.finish(hidden, merged)
