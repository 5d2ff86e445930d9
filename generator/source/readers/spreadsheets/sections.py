"""Rows that divide a sheet and are no cards: rules, section titles, and the headings of a further table."""

import re
import unicodedata
from dataclasses import replace
from itertools import pairwise

from generator.common.wording import first_few, quoted
from generator.source.readers.fields.vocabulary import likely_field, words_of
from generator.source.readers.spreadsheets.cells import NUMBER, Row, Table
from generator.source.readers.spreadsheets.column_names import Columns
from generator.source.readers.spreadsheets.header import fields_in, split_header

_DECORATED = re.compile(r"(#+ |//|[-=*_~—]{2}).*|.*:")


def tables_in(table: Table) -> list[tuple[Table, Row | None, list[Row]]]:
    """Each of the tables that stand one below another, with its headings and its rows."""
    if marks := [row.number for row in table.rows if not any(map(_says_something, row.cells.values()))]:
        table.note_rows(marks, "left out rows with no letter or digit")
        table.rows = [row for row in table.rows if any(map(_says_something, row.cells.values()))]
    header, rows = split_header(table)
    starts = [at for at, row in enumerate(rows) if header and 0 < at < len(rows) - 1 and _heads_a_table(row, header)]
    if not starts:
        return [(table, header, rows)]
    starts = [at - (at > 1 and len(rows[at - 1].cells) == 1) for at in starts]  # with the title above it
    table.is_stacked = True
    table.note_rows([rows[at].number for at in starts], "read a further table, with other headings, from")
    tables = [(table, header, rows[: starts[0]])]
    for start, end in pairwise([*starts, len(rows)]):
        if end - start > 1:
            part = replace(table, rows=rows[start:end])
            tables.append((part, *split_header(part)))
    return tables


def _says_something(text: str) -> bool:
    """A suit or an emoji may be a whole card. The characters that draw boxes are symbols too."""
    return any(each.isalnum() or (unicodedata.category(each) == "So" and not "─" <= each <= "▟") for each in text)


def _heads_a_table(row: Row, header: Row) -> bool:
    """It heads a column of names, and either another field or a column that the first table has too."""
    if len(row.cells) < 2 or any(map(NUMBER.fullmatch, row.cells.values())):
        return False
    names = [column for column, text in row.cells.items() if likely_field(text) == "name"]
    if not names:
        return False
    shared = {column for column, text in row.cells.items() if words_of(text) == words_of(header.cells.get(column, ""))}
    is_prose = any(text.endswith(".") for text in row.cells.values())
    return not is_prose and (len(fields_in(row)) > 1 or bool(shared - {*names}))


def without_section_titles(table: Table, rows: list[Row], columns: Columns) -> list[Row]:
    """A lone cell above fuller rows may also be a card that needs only its name, so something must set it apart."""
    name, copies = (column and column.number for column in map(columns.giving, ("name", "copies")))
    fuller = [row for row in rows if len(row.cells) > 1]
    corner = min((min(row.cells) for row in fuller), default=0)
    lone = [
        row
        for row, below in pairwise(rows)
        if len(row.cells) == 1 < len(below.cells)
        and min(row.cells) in (corner, name)
        and not NUMBER.fullmatch(_text(row))
    ]
    numbers = {row.number for row in table.rows}
    are_names_capitals = sum(row.cells.get(name or 0, "").isupper() for row in fuller) > len(fuller) / 4
    are_all_counted = all(copies in row.cells for row in fuller)
    opens_the_table = len(lone) > 1 and lone[0] is rows[0]
    titles = {
        row.number: _text(row)
        for row in lone
        if _DECORATED.fullmatch(_text(row))
        or (_text(row).isupper() and len(_text(row)) > 3 and not are_names_capitals)
        or (opens_the_table and (are_all_counted or all(each.number - 1 not in numbers for each in lone[1:])))
    }
    table.note_rows(list(titles), f"left out section titles ({first_few(map(quoted, titles.values()))})")
    return [row for row in rows if row.number not in titles]


def _text(row: Row) -> str:
    return next(iter(row.cells.values()))
