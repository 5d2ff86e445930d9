"""Which row holds the headings, and which rows may be cards."""

from statistics import median_high

from generator.common.wording import first_few, quoted
from generator.source.readers.fields.vocabulary import field_for, is_usual_heading, likely_field, words_of
from generator.source.readers.spreadsheets.advice import can_be_typed
from generator.source.readers.spreadsheets.cells import NUMBER, Row, Table, letter
from generator.source.readers.spreadsheets.heading_groups import join_headings
from generator.source.readers.spreadsheets.recording import Answer

HEADER_WITHIN = 12
"""How many rows that hold something are searched for the headings."""
_LONGEST_HEADING = 60


def split_header(table: Table) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows below it, without repeats of it and section titles."""
    if not table.rows:
        raise table.error(1, "there are no cards here. Put headings such as name and copies above a row for each card.")
    header = (_known_header(table) or _likely_header(table)) if table.options.header else None
    rows = table.rows
    if not table.options.header:
        _ask(table, rows[0], is_header=False)
    if header:
        start, header = join_headings(table, header, only_repeated=table.options.own_layout)
        above = [row for row in rows if row.number < start]
        rows = [row for row in rows if row.number > header.number]
        if above:
            title = quoted(next(iter(above[0].cells.values())))
            table.note_rows([row.number for row in above], f"left out the title above the headings, {title}")
        rows = _without_repeats(table, header, rows)
    titles = {row.number for row in rows if row.number in table.merged and len(row.cells) == 1}
    table.note_rows(sorted(titles), "left out titles in merged cells")
    rows = [row for row in rows if row.number not in titles]
    if not rows:
        cure = f" If this row is a card, add {table.advice.no_header()}." if header else ""
        raise table.error(table.rows[-1].number, f"there are no cards below the headings.{cure}")
    return header, rows


def fields_in(row: Row) -> set[str]:
    return {field for text in row.cells.values() if len(text) <= _LONGEST_HEADING and (field := field_for(text))}


def _is_worded_as_headings(row: Row) -> bool:
    """By looser signs than `fields_in`, which serve only where the row could be nothing else but a card."""
    usual = [text for text in row.cells.values() if len(text) <= _LONGEST_HEADING and is_usual_heading(text)]
    is_named = any(likely_field(text) == "name" for text in usual)
    is_prose = any(text.endswith(".") or len(text) > _LONGEST_HEADING for text in row.cells.values())
    return not is_prose and (is_named or len(usual) > 1)


def _heads_an_earlier_table(row: Row) -> bool:
    """Not 'Title: My game', which says what a cell beside it holds."""
    texts = row.cells.values()
    is_labelled = any(text.endswith(":") or NUMBER.fullmatch(text) for text in texts)
    is_named = any(likely_field(text) == "name" for text in texts)
    is_ample = sum(map(is_usual_heading, texts)) > 1 or len(texts) > 2
    return is_named and is_ample and not is_labelled and _is_worded_as_headings(row)


def _is_no_letter(table: Table, text: str) -> bool:
    """Whether a column that is named so must be meant by its heading."""
    letters = {letter(column) for row in table.rows[:HEADER_WITHIN] for column in row.cells}
    return text.upper() not in {*letters, "NONE"}


def _heading_in(table: Table, row: Row) -> str | None:
    """A cell that makes its row the headings, if an option names it."""
    texts = sorted(row.cells.values(), key=lambda text: bool(NUMBER.fullmatch(text)))
    usable = (text for text in texts if can_be_typed(text) and texts.count(text) == 1 and _is_no_letter(table, text))
    return next(usable, None)


def _ask(table: Table, row: Row, is_header: bool | None) -> None:
    """Among several sheets, no option says that just one has no headings."""
    named = {"name": _heading_in(table, row) or letter(min(row.cells))}
    answers = [Answer("Headings", {"header": True, "columns": named}, is_header is True)]
    answers += [] if table.one_of_several else [Answer("A card", {"header": False, "columns": {}}, is_header is False)]
    table.record.questions[f"What is row {row.number}? It says {first_few(map(quoted, row.cells.values()))}."] = answers


def _known_header(table: Table) -> Row | None:
    """The first row with headings that we know, or that the user names."""
    top = table.rows[:HEADER_WITHIN]
    named = {text.casefold() for text in table.options.columns.values() if _is_no_letter(table, text)}
    for row in top:
        if named & {text.casefold() for text in row.cells.values()}:
            return row
        fields = fields_in(row)
        if _heads_an_earlier_table(row) or (len(fields) > 1 and "name" in fields and len(row.cells) > 2):
            break  # below this, the word that was named is on a card
    best = max(top, key=lambda row: len(fields_in(row)))
    # 'Title: My game' above the headings is narrower than they are. A card called 'Count' below them is not.
    best = next(row for row in top if row is best or (fields_in(row) and len(row.cells) >= len(best.cells) > 2))
    if first := next((row for row in top[: max(0, top.index(best) - 1)] if _heads_an_earlier_table(row)), None):
        return first
    is_below_title = all(len(row.cells) < len(best.cells) for row in top[: top.index(best)])
    is_plain = len(fields_in(best)) > 1 or "name" in map(str.casefold, best.cells.values())
    return best if fields_in(best) and (is_plain or is_below_title) and not _is_like_a_card(best, table.rows) else None


def _likely_header(table: Table) -> Row | None:
    """The first full row, if the rows below show that it is no card."""
    top = table.rows[:HEADER_WITHIN]
    usual = median_high(len(row.cells) for row in table.rows[-200:])
    first = next((row for row in top if len(row.cells) >= max(min(2, usual), usual / 2)), top[0])
    if usual == 1 or _is_like_a_card(first, table.rows):
        _ask(table, top[0], is_header=False)
        heading = _heading_in(table, top[0])
        cure = f"add {table.advice.column('name', heading)}" if heading else "head the column of names 'name'"
        table.note(f"found no headings, so row {top[0].number} is a card. If not, {cure}.")
        return None
    if not (table.options.columns or _numeric_columns(first, table.rows) or _is_worded_as_headings(first)):
        _ask(table, first, is_header=None)
        option = table.advice.column("name", _heading_in(table, first) or letter(min(first.cells)))
        raise table.error(
            first.number,
            f"this row ({first_few(map(quoted, first.cells.values()))}) may be headings or a card. If it is a card, "
            f"add {table.advice.no_header()}. If not, say which column holds the names, as in {option}.",
        )
    _ask(table, first, is_header=True)
    table.note(f"took row {first.number} for the headings. If it is a card, add {table.advice.no_header()}.")
    return first


def _numeric_columns(first: Row, rows: list[Row]) -> list[int]:
    """Those of a row's columns that hold mostly numbers further down."""
    below = [row for row in rows[:200] if row.number > first.number]
    columns = {column: [row.cells[column] for row in below if column in row.cells] for column in first.cells}
    return [
        column for column, cells in columns.items() if sum(bool(NUMBER.fullmatch(c)) for c in cells) > len(cells) * 0.7
    ]


def _is_like_a_card(first: Row, rows: list[Row]) -> bool:
    """It has numbers wherever the rows below it have, or a sentence where a heading would stand."""
    numeric = _numeric_columns(first, rows)
    if numeric:
        return all(NUMBER.fullmatch(first.cells[column]) for column in numeric) and "name" not in fields_in(first)
    is_text = (text.endswith(".") and len(text.split()) > 2 for text in first.cells.values())
    return not fields_in(first) and (any(is_text) or any(map(NUMBER.fullmatch, first.cells.values())))


def _without_repeats(table: Table, header: Row, rows: list[Row]) -> list[Row]:
    headings = {column: words_of(text) for column, text in header.cells.items()}
    corner = min(headings)
    down = [field_for(row.cells.get(corner, "")) not in (None, "name") for row in rows]
    if fields_in(header) == {"name"} and len(headings) > 1 and sum(down) >= max(2, len(rows) / 2):
        raise table.error(header.number, "the headings run down the side. Transpose the sheet: one card to a row.")
    cards, repeats = [], []
    for row in rows:
        if row.cells.keys() == headings.keys() and all(words_of(row.cells[at]) == headings[at] for at in headings):
            repeats.append(row.number)
        else:
            cards.append(row)
    table.note_rows(repeats, "left out the headings where they are repeated")
    return cards
