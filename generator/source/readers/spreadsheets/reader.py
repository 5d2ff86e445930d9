"""Cards from a spreadsheet, or from JSON or YAML whose keys are read as a sheet's headings are."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common import limits
from generator.common.problems import ContentError, Problems
from generator.common.wording import as_text, quoted
from generator.source.files.locate import WORKBOOK_SUFFIXES, check_size
from generator.source.files.located import Entries, Items, NamedItems
from generator.source.readers.fields import field_for, plain_heading
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.field_mapping import choose_columns
from generator.source.readers.spreadsheets.header import tables_in, without_section_titles
from generator.source.readers.spreadsheets.rows import card_entries, without_totals
from generator.source.readers.spreadsheets.sheets import read_workbook
from generator.source.readers.spreadsheets.table import Row, Table

_ONE_VALUE = ("name", "copies", "type", "faction", "colour", "art", "front", "back", "layout")
_PARAGRAPHS = ("text", "flavour", "back_text")


def read_sheets(file: Path, options: ReadingOptions, problems: Problems) -> list[NamedItems]:
    """For each sheet, its cards, whose lines are their rows."""
    check_size(file)
    sheets, decks = [Table(file, problems, options)], []
    if file.suffix.lower() in WORKBOOK_SUFFIXES:
        if file.suffix.lower() == ".xlsx":
            from generator.source.readers.spreadsheets.workbook import worksheets
        else:
            from generator.source.readers.spreadsheets.opendocument import worksheets
        sheets = read_workbook(sheets[0], worksheets)
    else:
        from generator.source.readers.spreadsheets.delimited import fill_from_text

        fill_from_text(sheets[0])
    for sheet in sheets:
        with problems.gathering():
            cards: list[Entries] = []
            for table, header, rows in tables_in(sheet):
                rows = without_totals(table, rows)
                chosen = choose_columns(table, header, rows)
                cards += card_entries(table, without_section_titles(table, rows, chosen), chosen).values()
            decks.append(NamedItems(sheet.at(1), ((card, card.place) for card in cards)))
        sheet.record.options = _own_options(sheet)
    # A column that is named for several sheets need only be on one of them.
    found = {typed for sheet in sheets for typed, message in sheet.named_columns.items() if not message}
    for sheet in sheets:
        for typed in sheet.named_columns.keys() - found:
            problems.error(sheet.at(1), sheet.named_columns[typed])
    if not decks:
        raise ContentError(*problems)
    return decks


def _own_options(table: Table) -> ReadingOptions:
    """The options that would read this sheet alone."""
    columns, absent = {}, {typed for typed, message in table.named_columns.items() if message}
    for field, typed in table.options.columns.items():
        parts = [part for part in typed.split(",") if part.strip() not in absent]
        if parts and typed not in absent:
            columns[field] = ",".join(parts)
    return replace(table.options, sheets=(table.sheet,) if table.options.sheets or table.sheet else (), columns=columns)


def read_records(items: Items, options: ReadingOptions, problems: Problems) -> NamedItems:
    """Cards that were written for another program. Each key is taken for a column, and each card for a row."""
    spellings: dict[str, str] = {}
    records = []
    for item, place in items.placed():
        if item and isinstance(item, Entries):
            # 'Qty' on one card and 'qty' on the next are one column, under its first spelling.
            keys = {spellings.setdefault(plain_heading(key), key): key for key in item}
            records.append(item.renamed({key: first for first, key in keys.items() if first not in item}))
        elif item:
            cure = 'Write it as {"name": "..."}.' if place.file.suffix.lower() == ".json" else "Add '- name: '."
            problems.error(place, f"a card is made of keys and values. {cure}")
    table = Table(items.place.file, problems, options, lines=[record.place.line for record in records] or [1])
    columns: dict[str, int] = {}
    if not options.own_layout:
        _leave_out_nested(records, options, problems)
    for number, record in enumerate(records, 1):
        cells = {key: value for key, value in record.items() if not _is_effects(key, value, options)}
        table.add(number, ((columns.setdefault(key, len(columns)), as_text(value)) for key, value in cells.items()))
        if len(columns) > limits.FIELDS:
            raise table.error(number, f"the cards are over the limit of {limits.FIELDS} fields. Remove some.")
    if not table.rows:
        return NamedItems(items.place)
    chosen = choose_columns(table, Row(1, {column: key for key, column in columns.items()}), table.rows)
    cards = card_entries(table, table.rows, chosen)
    table.record.options = table.options
    for number, card in cards.items():
        record = records[number - 1]
        for key, value in record.items():
            if _is_effects(key, value, options):
                card.put("effects", value, record.at(key))
            elif (field := chosen.keys.get(columns[key], "")) in card:
                card.put(field, _with_structure(field, value, card[field]), record.at(key))
    return NamedItems(table.at(1), ((card, card.place) for card in cards.values()))


def _leave_out_nested(records: list[Entries], options: ReadingOptions, problems: Problems) -> None:
    """Keys within keys are data for a program. The built-in card can print only the text that stands among them."""
    nested = {
        key: record.place
        for record in reversed(records)
        for key, value in record.items()
        if _depth(value) > 1 and not _is_effects(key, value, options)
    }
    for key, place in nested.items():
        cure = "For the rest, give the cards a layout of your own."
        problems.warn(place, f"{quoted(key)} holds nested data, of which only a 'text' is printed. {cure}")
        for record in records:
            if _depth(value := record.get(key)):
                parts = value if isinstance(value, Items) else [value]
                pairs = (pair for part in parts if isinstance(part, Entries) for pair in part.items())
                record[key] = "\n".join(as_text(text) for inner, text in pairs if field_for(inner) == "text")


def _depth(value: Any) -> int:
    """How many mappings stand one inside another."""
    inner = value.values() if isinstance(value, Entries) else value if isinstance(value, Items) else ()
    return isinstance(value, Entries) + max(map(_depth, inner), default=0)


def _is_effects(key: str, value: Any, options: ReadingOptions) -> bool:
    """Whether it is effects as data. In a bare file it is not, since only a game.yaml has the phrases to word them."""
    return key == "effects" and isinstance(value, Entries | Items) and not options.is_whole_game


def _with_structure(field: str, value: Any, text: Any) -> Any:
    """A list or a mapping stays one wherever the field can hold it, for layouts to go through."""
    if not isinstance(value, Entries | Items) or field in _ONE_VALUE:
        return text
    if field in _PARAGRAPHS:
        return "\n".join(map(as_text, value)) if isinstance(value, Items) else text
    is_flat = isinstance(value, Items) and all(isinstance(item, str) for item in value)
    return value if is_flat or field not in ("cost", "points") else text
