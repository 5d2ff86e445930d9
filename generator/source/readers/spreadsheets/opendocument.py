"""The cells of an .ods workbook, which stores each one's text as it is shown."""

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
from generator.source.readers.spreadsheets.cells import LONGEST_CELL, NO_RESULT, Broken, Table, checked
from generator.source.readers.spreadsheets.number_format import plain_number
from generator.source.readers.spreadsheets.sheets import Worksheet, read_tables

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_STORED = ("value", "string-value", "date-value", "boolean-value")


class _Cell(NamedTuple):
    columns: range
    """A file writes neighbours that are alike only once."""
    text: str
    number: str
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
    height: int = 0
    width: int = 0


def read_opendocument(file: Path, options: ReadingOptions, problems: Problems) -> list[Table]:
    with open_workbook(file) as archive, archive.open("content.xml") as content:
        sheets = [
            Worksheet(each.title, each.is_hidden, partial(_texts, each), partial(_fill, each))
            for each in _sheets(content)
        ]
        return read_tables(file, sheets, options, problems, archive.namelist())


def _sheets(content: IO[bytes]) -> list[_Written]:
    sheets: list[_Written] = []
    hiding_styles, depth = set(), 0
    for event, element in iterparse(content, ("start", "end")):
        tag = element.tag
        if tag == f"{_TABLE}table":
            depth += 1 if event == "start" else -1  # a chart or a frame may hold a table of its own
            if event == "start" and depth == 1:
                title = element.get(f"{_TABLE}name") or str(len(sheets) + 1)
                sheets.append(_Written(title, element.get(f"{_TABLE}style-name", "") in hiding_styles))
        elif event == "start":
            continue
        elif tag == f"{_STYLE}style" and any(part.get(f"{_TABLE}display") == "false" for part in element):
            hiding_styles.add(element.get(f"{_STYLE}name"))
        elif tag == f"{_TABLE}table-column" and depth == 1:
            sheet = sheets[-1]
            first, sheet.width = sheet.width, sheet.width + _count(element, "columns-repeated")
            sheet.hidden_columns.update(range(first, min(sheet.width, limits.FIELDS)) if _is_hidden(element) else ())
        elif tag == f"{_TABLE}table-row" and depth == 1:
            sheet = sheets[-1]
            first, sheet.height = sheet.height, sheet.height + _count(element, "rows-repeated")
            if cells := list(_cells(element)):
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


def _cells(row: Element) -> Iterator[_Cell]:
    end = 0
    for cell in row:
        start, end = end, end + _count(cell, "columns-repeated")
        if cell.tag == f"{_TABLE}table-cell" and (text := _shown(cell)).strip():  # a covered cell shows nothing
            value = cell.get(f"{_OFFICE}value") if cell.get(f"{_OFFICE}value-type") == "float" else None
            number = plain_number(float(value)) if value and value != text else ""
            yield _Cell(range(start, end), text, number, _count(cell, "columns-spanned"), _count(cell, "rows-spanned"))


def _shown(cell: Element) -> str:
    """A comment is not among a cell's own paragraphs. A script may have written a value and no paragraph."""
    text = "\n".join(map(_words, cell.iterfind(f"{_TEXT}p")))
    if cell.get(f"{_CALC}value-type") == "error":
        return Broken.formula(text)
    if text.strip("#"):
        return checked(text)
    stored = next((value for key in _STORED if (value := cell.get(_OFFICE + key)) is not None), None)
    if stored is None and f"{_TABLE}formula" in cell.attrib and not len(cell):
        return NO_RESULT
    return (stored or text).removesuffix(".0")


def _words(element: Element) -> str:
    """Spaces beyond the second are dropped, since a card shows none and a file may ask for billions."""
    parts = [element.text or ""]
    for inner in element:
        parts += [_SPACES.get(inner.tag) or (_words(inner) if inner.tag.startswith(_TEXT) else ""), inner.tail or ""]
    return "".join(parts)[: LONGEST_CELL + 1]


def _texts(sheet: _Written) -> Iterator[list[str]]:
    return ([cell.text for cell in rows.cells] for rows in sheet.rows)


def _fill(sheet: _Written, table: Table) -> None:
    table.hidden_columns = sheet.hidden_columns
    hidden, merged = [], []
    for rows in sheet.rows:
        for number in rows.numbers:
            table.add(number, rows.texts())
            hidden += [number] * rows.is_hidden
            if not table.rows or table.rows[-1].number != number:
                break  # these hold only invisible characters, however often they are repeated
            for cell in rows.cells:
                first = cell.columns[0]
                if cell.number:
                    table.numbers.update({(number, column): cell.number for column in cell.columns[: limits.FIELDS]})
                if cell.wide > 1 or cell.tall > 1:
                    merged.append((range(number, number + cell.tall), range(first, first + cell.wide)))
    table.finish(hidden, merged)
