"""Which sheets of a workbook to read, whatever its file format."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator.common.names import match_name, suggestion
from generator.common.problems import Place, Problems, UserError, error_at
from generator.source.readers.spreadsheets.advice import Advice, can_be_typed
from generator.source.readers.spreadsheets.cells import Table, first_few
from generator.source.readers.spreadsheets.header import HEADER_WITHIN
from generator.source.readers.spreadsheets.options import SheetOptions
from generator.source.readers.vocabulary import field_for


class Sheet(NamedTuple):
    title: str
    is_hidden: bool
    rows: Callable[[], Iterable[Iterable[str]]]
    """Its text, which is read only as far as it is asked for."""
    fill: Callable[[Table], None]


def read_tables(file: Path, sheets: list[Sheet], options: SheetOptions, problems: Problems) -> list[Table]:
    """A table for each sheet that the user names, or else for the one that holds cards."""
    book = Table(file, problems, options)
    named = {sheet.title: sheet for sheet in (_named(file, sheets, typed) for typed in options.sheets)}
    chosen = list(named.values()) or [_sheet_of_cards(book, sheets)]
    columns = _columns_by_sheet(file, sheets, chosen, options.columns)
    tables = []
    for sheet in chosen:
        own = replace(options, columns=columns[sheet.title])
        table = Table(file, problems, own, sheet.title, _as_typed(sheets, sheet) if len(chosen) > 1 else "")
        sheet.fill(table)
        tables.append(table)
    return tables


def _named(file: Path, sheets: list[Sheet], typed: str) -> Sheet:
    by_title = {sheet.title: sheet for sheet in sheets}
    if typed not in by_title and typed in map(str, range(1, len(sheets) + 1)):
        return sheets[int(typed) - 1]
    try:
        return by_title[match_name(typed, by_title, "sheet")]
    except UserError as error:
        raise error_at(Place(file), str(error)) from None


def _as_typed(sheets: list[Sheet], sheet: Sheet) -> str:
    is_plain = can_be_typed(sheet.title) and "=" not in sheet.title and sheet.title == sheet.title.strip()
    return sheet.title if is_plain else str(sheets.index(sheet) + 1)


def _top_rows(sheet: Sheet) -> Iterator[list[str]]:
    rows = ([text for text in row if text.strip()] for row in sheet.rows())
    return islice(filter(None, rows), HEADER_WITHIN)


def _sheet_of_cards(book: Table, sheets: list[Sheet]) -> Sheet:
    advice = Advice(book.options.on_command_line)
    tops = {sheet: rows for sheet in sheets if (rows := list(_top_rows(sheet)))}
    visible = [sheet for sheet in tops if not sheet.is_hidden]
    if tops and not visible:
        option = advice.sheets(_as_typed(sheets, next(iter(tops))))
        raise book.error(1, f"only hidden sheets hold anything. To print one, add {option}.")
    headed = [sheet for sheet in visible if any(field_for(text) for row in tops[sheet] for text in row)]
    first, *rivals = headed or visible or sheets[:1]
    if rivals:
        option = advice.sheets(*(_as_typed(sheets, sheet) for sheet in (first, rivals[0])))
        titles = ", ".join(sheet.title for sheet in visible)
        raise book.error(1, f"more than one sheet may hold cards: {titles}. Name those to print, as in {option}.")
    if others := [sheet for sheet in tops if sheet is not first]:
        titles = first_few(sheet.title + " (hidden)" * sheet.is_hidden for sheet in others)
        option = advice.sheets(_as_typed(sheets, others[0]))
        book.note(f"read the sheet '{first.title}', and not {titles}. To read another, add {option}.")
    return first


def _columns_by_sheet(
    file: Path, sheets: list[Sheet], chosen: list[Sheet], columns: dict[str, str]
) -> dict[str, dict[str, str]]:
    """What is said of one sheet, as in 'Items:copies', overrules what is said of all."""
    by_sheet: dict[str, dict[str, str]] = {sheet.title: {} for sheet in chosen}
    for key, column in sorted(columns.items(), key=lambda item: ":" in item[0]):
        typed, _, field = key.rpartition(":")
        for title in [_named(file, sheets, typed).title] if typed else by_sheet:
            if title not in by_sheet:
                cure = suggestion(title, by_sheet)
                raise error_at(Place(file), f"'{key}' is for the sheet '{title}', which is not being read. {cure}")
            own = by_sheet[title]
            own[field] = f"{own[field]},{column}" if field == "skip" and field in own else column
    return by_sheet
