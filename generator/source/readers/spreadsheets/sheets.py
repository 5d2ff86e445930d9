"""Opening a workbook within limits, and choosing the sheets to read, whatever its file format."""

import io
import re
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.common import limits
from generator.common.names import match_name, suggestion
from generator.common.problems import UserError
from generator.source.readers.fields import NOT_CARDS, field_for, is_statistic, likely_field, side_of, words_of
from generator.source.readers.spreadsheets.columns import LISTS
from generator.source.readers.spreadsheets.header import HEADER_WITHIN
from generator.source.readers.spreadsheets.table import TYPABLE, Answer, Table

_CHUNK = 4_000_000
_PICTURE_PART = re.compile(r"/media/|/richData/|^Pictures/.*[^/]$")
# A sheet that was formatted by whole columns may list a million rows of these.
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')
_EMPTY_ROW = re.compile(rb'<row r="[^<>]*(?:/>|></row>)')
# Strict Open XML is the usual format under other namespaces, and openpyxl knows only the usual ones.
_STRICT = re.compile(rb'="http://purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/')


class Worksheet(NamedTuple):
    title: str
    is_hidden: bool
    rows: Callable[[], Iterable[Iterable[str]]]
    """Its text, which is read only as far as it is asked for."""
    fill: Callable[[Table], None]

    def top_rows(self) -> list[list[str]]:
        filled = filter(None, ([text for text in row if text.strip()] for row in self.rows()))
        return list(islice(filled, HEADER_WITHIN))


def read_workbook(book: Table, worksheets: Callable[[ZipFile], Iterable[Worksheet]]) -> list[Table]:
    """A table for each sheet that the user names, or else for each that holds cards. `book` is the whole file's."""
    try:
        with warnings.catch_warnings(action="ignore"), _unpack(book) as archive:  # openpyxl warns a great deal
            if not (sheets := list(worksheets(archive))):
                raise ValueError("it has no sheets")
            tables = _read_tables(book, sheets)
    except (UserError, PermissionError):
        raise
    except Exception as error:  # a damaged file can make a zip or XML reader raise almost anything
        cure = f"Save it again as {book.file.suffix}, with no password. If it is a CSV file, rename it to end in .csv."
        raise book.error(1, f"this cannot be read as a workbook ({str(error)[:100]}). {cure}") from None
    if any(map(_PICTURE_PART.search, archive.namelist())):
        book.note("pictures inside a workbook are not printed. Name their files in an 'art' column.")
    return tables


def _read_tables(book: Table, sheets: list[Worksheet]) -> list[Table]:
    _ask_which(book, sheets, [])
    named = {sheet.title: sheet for sheet in (_named(book, sheets, typed) for typed in book.options.sheets)}
    chosen = list(named.values()) or _sheets_of_cards(book, sheets)
    columns = _columns_by_sheet(book, sheets, chosen)
    tables: list[Table] = []
    for sheet in chosen:
        own = replace(book.options, columns=columns[sheet.title])
        table = Table(book.file, book.problems, own, sheet.title, _as_typed(sheets, sheet) if len(chosen) > 1 else "")
        table.values = tables[-1].values if tables else 0
        _ask_which(table, sheets, [each.title for each in chosen])
        sheet.fill(table)
        tables.append(table)
        if sum(len(each.rows) for each in tables) > 2 * limits.CARDS:
            raise table.error(1, f"the sheets run on past the limit of {limits.CARDS:,} cards. Split the file up.")
    return tables


def _ask_which(table: Table, sheets: list[Worksheet], chosen: list[str]) -> None:
    """A deck reads one sheet. For a whole game, each answer adds a sheet or takes it away."""
    answers, titles = [], [sheet.title for sheet in sheets]
    for title in titles:
        toggled = tuple(each for each in titles if (each in chosen) != (each == title))
        options = {"sheets": toggled} if table.options.is_whole_game else {"sheets": (title,), "columns": {}}
        answers.append(Answer(title, options, title in chosen))
    table.record.questions |= {"Sheets to print": answers} if titles[1:] else {}


def _named(book: Table, sheets: list[Worksheet], typed: str) -> Worksheet:
    by_title = {sheet.title: sheet for sheet in sheets}
    if typed not in by_title and typed in map(str, range(1, len(sheets) + 1)):
        return sheets[int(typed) - 1]
    try:
        return by_title[match_name(typed, by_title, "sheet")]
    except UserError as error:
        raise book.error(1, str(error)) from None


def _as_typed(sheets: list[Worksheet], sheet: Worksheet) -> str:
    is_plain = TYPABLE.fullmatch(sheet.title) and "=" not in sheet.title and sheet.title == sheet.title.strip()
    return sheet.title if is_plain else str(sheets.index(sheet) + 1)


def _has_card_headings(rows: list[list[str]]) -> bool:
    """Whether a row above the last heads names, copies or a card's front, or has several headings that cards use."""
    for row in rows[:-1]:
        row = row[: limits.FIELDS]
        is_first = row == rows[0]
        if is_first and len(row) > 1 and any(side[1] == "front" for side in map(side_of, row) if side):
            return True
        fields = {field_for(text) for text in row}
        if {"name", "copies"} & fields or (is_first and any(likely_field(text) in ("name", "text") for text in row)):
            return True
        if sum(bool(field_for(text) or side_of(text) or is_statistic(text)) for text in row) > max(1, len(row) / 3):
            return True
    return False


def _sheets_of_cards(book: Table, sheets: list[Worksheet]) -> list[Worksheet]:
    tops = {sheet: rows for sheet in sheets if (rows := sheet.top_rows())}
    visible = [sheet for sheet in tops if not sheet.is_hidden]
    if tops and not visible:
        option = book.sheet_option(_as_typed(sheets, next(iter(tops))))
        raise book.error(1, f"only hidden sheets hold anything. To print one, add {option}.")
    headed = [sheet for sheet in visible if any(field_for(text) for row in tops[sheet] for text in row)]
    cards = [sheet for sheet in visible if _has_card_headings(tops[sheet])]
    cards = [sheet for sheet in cards if {*words_of(sheet.title)[-1:]}.isdisjoint(NOT_CARDS)] or cards
    if len(headed) == 1 and not book.options.is_whole_game:
        cards = headed
    chosen = cards or headed or visible or sheets[:1]
    if len(chosen) > 1 and not (cards and book.options.is_whole_game):
        option = book.sheet_option(*(_as_typed(sheets, sheet) for sheet in chosen[:2]))
        titles = ", ".join(sheet.title for sheet in visible)
        raise book.error(1, f"more than one sheet may hold cards: {titles}. Name those to print, as in {option}.")
    read = f"read the sheet{'s' * (len(chosen) > 1)} {', '.join(repr(sheet.title) for sheet in chosen)}"
    if others := [sheet for sheet in tops if sheet not in chosen]:
        titles = ", ".join(sheet.title + " (hidden)" * sheet.is_hidden for sheet in others)
        option = book.sheet_option(_as_typed(sheets, others[0]))
        book.note(f"{read}, and not {titles}. To choose, name each that you want, as in {option}.")
    elif len(chosen) > 1:
        book.note(f"{read}, each as a deck. For one alone, add {book.sheet_option(_as_typed(sheets, chosen[0]))}.")
    return chosen


def _columns_by_sheet(book: Table, sheets: list[Worksheet], chosen: list[Worksheet]) -> dict[str, dict[str, str]]:
    """What is said of one sheet, as in 'Items:copies', overrules what is said of all."""
    by_sheet: dict[str, dict[str, str]] = {sheet.title: {} for sheet in chosen}
    for key, column in sorted(book.options.columns.items(), key=lambda item: ":" in item[0]):
        typed, _, field = key.rpartition(":")
        for title in [_named(book, sheets, typed).title] if typed else by_sheet:
            if title not in by_sheet:
                cure = suggestion(title, by_sheet)
                raise book.error(1, f"'{key}' is for the sheet '{title}', which is not being read. {cure}")
            own = by_sheet[title]
            own[field] = f"{own[field]},{column}" if field in LISTS and field in own else column
    return by_sheet


def _unpack(book: Table) -> ZipFile:
    """A copy in memory, without pictures or empty rows, that is small enough to read in seconds."""
    limit = f"{limits.WORKBOOK_BYTES // 10**6} MB or {limits.WORKBOOK_TAGS:,} XML tags"
    cure = "Copy the rows that hold cards into a new workbook, or save them as CSV."
    too_large = book.error(1, f"unpacked, this workbook is over the limit of {limit}. {cure}")
    copy, tags, other_tags = io.BytesIO(), 0, 0
    with ZipFile(book.file) as packed, ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        size = sum(part.file_size for part in parts.values())
        if len(parts) > limits.WORKBOOK_PARTS or size > limits.WORKBOOK_BYTES:
            raise too_large
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
                raise ValueError("it is compressed in a way that no spreadsheet program uses")
            with packed.open(part) as source, unpacked.open(name, "w") as target:
                while not _PICTURE_PART.search(name) and (chunk := source.read(_CHUNK)):
                    chunk = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", chunk))
                    chunk = _STRICT.sub(rb'="http://schemas.openxmlformats.org/\1/2006/', chunk)
                    tags += chunk.count(b"<")
                    other_tags += chunk.count(b"<") if name in ("xl/styles.xml", "xl/workbook.xml") else 0
                    if tags > limits.WORKBOOK_TAGS or other_tags > limits.WORKBOOK_STYLE_TAGS:
                        raise too_large
                    target.write(chunk)
    return ZipFile(copy)
