"""The cells of an .ods workbook, which stores each one's text as it is shown."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from generator.common import limits
from generator.source.readers.spreadsheets.cell_text import plain_number
from generator.source.readers.spreadsheets.sheets import Worksheet
from generator.source.readers.spreadsheets.table import NO_RESULT, Broken, Formatted, Run, Table, checked, formatted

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


def worksheets(archive: ZipFile) -> Iterator[Worksheet]:
    parts = [fromstring(archive.read(name)) for name in ("styles.xml", "content.xml") if name in archive.namelist()]
    styles: _Styles = defaultdict(dict)
    for style in (each for part in parts for each in part.iter(f"{_STYLE}style")):
        own = {key: value for group in style for key, value in group.items() if key in _PROPERTIES}
        styles[style.get(f"{_STYLE}name", "")] = styles[style.get(f"{_STYLE}parent-style-name", "")] | own
    for number, sheet in enumerate(parts[-1].iterfind(f"{_OFFICE}body/*/{_TABLE}table"), 1):
        title = sheet.get(f"{_TABLE}name") or str(number)
        is_hidden = styles[sheet.get(f"{_TABLE}style-name", "")].get(f"{_TABLE}display") == "false"
        yield Worksheet(title, is_hidden, partial(_texts, sheet, styles), partial(_fill, sheet, styles))


def _texts(sheet: Element, styles: _Styles) -> Iterator[list[str]]:
    return ([_shown(cell, styles, {}) for cell in row] for row in _lines(sheet, "row"))


def _fill(sheet: Element, styles: _Styles, table: Table) -> None:
    columns = {at: each for span, each in _numbered(_lines(sheet, "column"), "columns", 0) for at in _readable(span)}
    table.hidden_columns = {at for at, column in columns.items() if _is_hidden(column)}
    usual_styles = {at: column.get(f"{_TABLE}default-cell-style-name", "") for at, column in columns.items()}
    hidden, merged = [], []
    for numbers, row in _numbered(_lines(sheet, "row"), "rows", 1):
        cells: dict[int, str] = {}
        for span, cell in _numbered(row, "columns", 0):
            style = styles[cell.get(f"{_TABLE}style-name") or usual_styles.get(span.start, "")]
            if (text := _shown(cell, styles, style)) or isinstance(text, Formatted):
                cells |= dict.fromkeys(_readable(span) or span[:1], text)
                tall, wide = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if tall > 1 or wide > 1:
                    merged.append((range(numbers.start, numbers.start + tall), range(span.start, span.start + wide)))
        for number in numbers:
            values_before = table.values
            table.add(number, cells.items())
            if table.values == values_before:
                break  # these rows are empty, however often they are repeated
            hidden += [number] * _is_hidden(row)
    table.finish(hidden, merged)


def _lines(parent: Element, kind: str) -> Iterator[Element]:
    """A sheet's rows or columns, which may stand in groups."""
    for child in parent:
        if child.tag == f"{_TABLE}table-{kind}":
            yield child
        elif child.tag.endswith((f"-{kind}s", f"-{kind}-group")):
            yield from _lines(child, kind)


def _numbered(elements: Iterable[Element], kind: str, start: int) -> Iterator[tuple[range, Element]]:
    """A file writes neighbours that are alike only once, so each element stands for a range of rows or columns."""
    for element in elements:
        yield (span := range(start, start + _count(element, f"{kind}-repeated"))), element
        start = span.stop


def _readable(columns: range) -> range:
    """Those within the limit, and one more by which a row is known to be too wide."""
    return range(columns.start, min(columns.stop, limits.FIELDS + 1))


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _shown(cell: Element, styles: _Styles, style: dict[str, str]) -> str:
    """A comment is not among a cell's own paragraphs. A script may have written a value and no paragraph."""
    if cell.tag != f"{_TABLE}table-cell":  # it is covered by a merged cell
        return ""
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
