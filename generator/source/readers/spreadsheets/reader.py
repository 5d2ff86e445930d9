"""Cards from a spreadsheet: each sheet's cells, then its header, its columns and its rows."""

from dataclasses import replace
from pathlib import Path

from generator.common.problems import ContentError, Problems
from generator.source.files.locate import check_size
from generator.source.files.located import NamedItems
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.cells import Table
from generator.source.readers.spreadsheets.field_mapping import choose_columns
from generator.source.readers.spreadsheets.rows import card_entries, without_totals
from generator.source.readers.spreadsheets.sections import tables_in, without_section_titles


def read_sheets(file: Path, options: ReadingOptions, problems: Problems) -> list[NamedItems]:
    """For each sheet, its cards, whose lines are their rows."""
    tables, sheets = _tables(file, options, problems), []
    for table in tables:
        with problems.gathering():
            sheets.append(_cards_on(table))
        table.record.options = _own_options(table)
    # A column that is named for several sheets need only be on one of them.
    found = {typed for table in tables for typed, message in table.named_columns.items() if not message}
    for table in tables:
        for typed in table.named_columns.keys() - found:
            problems.error(table.at(1), table.named_columns[typed])
    if not sheets:
        raise ContentError(*problems)
    return sheets


def read_spreadsheet(file: Path, options: ReadingOptions, problems: Problems) -> NamedItems:
    """The one sheet of a deck."""
    (cards,) = read_sheets(file, options, problems)
    return cards


def _cards_on(sheet: Table) -> NamedItems:
    cards = NamedItems(sheet.at(1))
    for table, header, rows in tables_in(sheet):
        rows = without_totals(table, rows)
        chosen = choose_columns(table, header, rows)
        for card in card_entries(table, without_section_titles(table, rows, chosen), chosen):
            cards.add(card, card.place.line)
    return cards


def _own_options(table: Table) -> ReadingOptions:
    columns, absent = {}, {typed for typed, message in table.named_columns.items() if message}
    for field, typed in table.options.columns.items():
        parts = [part for part in typed.split(",") if part.strip() not in absent]
        if parts and typed not in absent:
            columns[field] = ",".join(parts)
    return replace(table.options, sheets=(table.sheet,) if table.options.sheets or table.sheet else (), columns=columns)


def _tables(file: Path, options: ReadingOptions, problems: Problems) -> list[Table]:
    check_size(file)
    if file.suffix.lower() == ".xlsx":
        from generator.source.readers.spreadsheets.workbook import read_workbook

        return read_workbook(file, options, problems)
    if file.suffix.lower() == ".ods":
        from generator.source.readers.spreadsheets.opendocument import read_opendocument

        return read_opendocument(file, options, problems)
    from generator.source.readers.spreadsheets.delimited import read_delimited

    return [read_delimited(file, options, problems)]
