"""Which rows hold headings, titles or a further table, and which may be cards."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median_high

from generator.common.wording import first_few, quoted
from generator.source.readers.fields import field_for, is_usual_heading, likely_field, words_of
from generator.source.readers.spreadsheets.columns import Columns
from generator.source.readers.spreadsheets.table import NUMBER, TYPABLE, Answer, Row, Table, letter

_DECORATED = re.compile(r"(#+ |//|[-=*_~—]{2}).*|.*:")
HEADER_WITHIN = 12
"""How many rows that hold something are searched for the headings."""
_LONGEST_HEADING = 60
_LONGEST_PART = 40


def tables_in(table: Table) -> list[tuple[Table, Row | None, list[Row]]]:
    """Each of the tables that stand one below another, with its headings and its rows."""
    marks = [row for row in table.rows if not any(map(_says_something, row.cells.values()))]
    table.rows = table.leave_out(table.rows, marks, "rows with no letter or digit")
    header, rows = _split_header(table)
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
            tables.append((part, *_split_header(part)))
    return tables


def _says_something(text: str) -> bool:
    """A suit or an emoji may be a whole card. The characters that draw boxes are symbols too."""
    return any(each.isalnum() or (unicodedata.category(each) == "So" and not "─" <= each <= "▟") for each in text)


def _heads_a_table(row: Row, header: Row) -> bool:
    """It heads a column of names, and either another field or a column that the first table has too."""
    if len(row.cells) < 2 or any(map(NUMBER.fullmatch, row.cells.values())):
        return False
    names = [column for column, text in row.cells.items() if likely_field(text) == "name"]
    if not names or any(text.endswith(".") for text in row.cells.values()):
        return False
    return len(_fields_in(row)) > 1 or bool(_alike(row, header) - {*names})


def _alike(row: Row, header: Row) -> set[int]:
    """The columns in which the row repeats the heading."""
    return {column for column, text in row.cells.items() if words_of(text) == words_of(header.cells.get(column, ""))}


def without_section_titles(table: Table, rows: list[Row], columns: Columns) -> list[Row]:
    """A lone cell above fuller rows may also be a card that needs only its name, so something must set it apart."""
    name, copies = (column and column.number for column in map(columns.giving, ("name", "copies")))
    fuller = [row for row in rows if len(row.cells) > 1]
    corner = min((min(row.cells) for row in fuller), default=0)
    lone = [row for row, below in pairwise(rows) if len(row.cells) == 1 < len(below.cells)]
    lone = [row for row in lone if min(row.cells) in (corner, name) and not NUMBER.fullmatch(row.first_text)]
    numbers = {row.number for row in table.rows}
    are_names_capitals = sum(row.cells.get(name or 0, "").isupper() for row in fuller) > len(fuller) / 4
    are_all_counted = all(copies in row.cells for row in fuller)
    opens_the_table = len(lone) > 1 and lone[0] is rows[0]
    are_all_titles = opens_the_table and (are_all_counted or all(row.number - 1 not in numbers for row in lone[1:]))

    def stands_out(text: str) -> bool:
        return bool(_DECORATED.fullmatch(text)) or (text.isupper() and len(text) > 3 and not are_names_capitals)

    titles = [row for row in lone if are_all_titles or stands_out(row.first_text)]
    return table.leave_out(rows, titles, f"section titles ({first_few(quoted(row.first_text) for row in titles)})")


def _split_header(table: Table) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows below it, without repeats of it and section titles."""
    if not table.rows:
        raise table.error(1, "there are no cards here. Put headings such as name and copies above a row for each card.")
    header = (_known_header(table) or _likely_header(table)) if table.options.header else None
    rows = table.rows
    if not table.options.header:
        _ask(table, rows[0], is_header=False)
    if header:
        start, header = _join_headings(table, header, only_repeated=table.options.own_layout)
        above = [row for row in rows if row.number < start]
        rows = [row for row in rows if row.number > header.number]
        if above:
            table.leave_out(above, above, f"the title above the headings, {quoted(above[0].first_text)}")
        down = [field_for(row.cells.get(min(header.cells), "")) not in (None, "name") for row in rows]
        if _fields_in(header) == {"name"} and len(header.cells) > 1 and sum(down) >= max(2, len(rows) / 2):
            raise table.error(header.number, "the headings run down the side. Transpose the sheet: one card to a row.")
        repeats = [row for row in rows if row.cells.keys() == header.cells.keys() == _alike(row, header)]
        rows = table.leave_out(rows, repeats, "the headings where they are repeated")
    titles = [row for row in rows if row.number in table.merged and len(row.cells) == 1]
    rows = table.leave_out(rows, titles, "titles in merged cells")
    if not rows:
        cure = f" If this row is a card, add {table.no_header_option()}." if header else ""
        raise table.error(table.rows[-1].number, f"there are no cards below the headings.{cure}")
    return header, rows


def _fields_in(row: Row) -> set[str]:
    return {field for text in row.cells.values() if len(text) <= _LONGEST_HEADING and (field := field_for(text))}


def _is_worded_as_headings(row: Row) -> bool:
    """This goes by looser signs than `_fields_in`, so use it only to choose between headings and a card."""
    usual = [text for text in row.cells.values() if len(text) <= _LONGEST_HEADING and is_usual_heading(text)]
    is_named = any(likely_field(text) == "name" for text in usual)
    is_prose = any(text.endswith(".") or len(text) > _LONGEST_HEADING for text in row.cells.values())
    return not is_prose and (is_named or len(usual) > 1)


def _heads_an_earlier_table(row: Row) -> bool:
    """Whether it is a full row of headings. A label beside its value, as in 'Title:' and 'My game', is not."""
    texts = row.cells.values()
    is_labelled = any(text.endswith(":") or NUMBER.fullmatch(text) for text in texts)
    is_named = any(likely_field(text) == "name" for text in texts)
    is_ample = sum(map(is_usual_heading, texts)) > 1 or len(texts) > 2
    return is_named and is_ample and not is_labelled and _is_worded_as_headings(row)


def _is_no_letter(table: Table, text: str) -> bool:
    """Whether an option that says this must mean a heading, since it is neither a column's letter nor 'none'."""
    letters = {letter(column) for row in table.rows[:HEADER_WITHIN] for column in row.cells}
    return text.upper() not in {*letters, "NONE"}


def _heading_in(table: Table, row: Row) -> str | None:
    """A cell of this row that an option can name, to say that the row holds the headings."""
    texts = sorted(row.cells.values(), key=lambda text: bool(NUMBER.fullmatch(text)))
    usable = (
        text for text in texts if TYPABLE.fullmatch(text) and texts.count(text) == 1 and _is_no_letter(table, text)
    )
    return next(usable, None)


def _ask(table: Table, row: Row, is_header: bool | None) -> None:
    """Records the choice for the preview. Among several sheets, no option can say that just one has no headings."""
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
        fields = _fields_in(row)
        if _heads_an_earlier_table(row) or (len(fields) > 1 and "name" in fields and len(row.cells) > 2):
            break  # below this, the word that was named is on a card
    best = max(top, key=lambda row: len(_fields_in(row)))
    # 'Title: My game' above the headings is narrower than they are. A card called 'Count' below them is not.
    best = next(row for row in top if row is best or (_fields_in(row) and len(row.cells) >= len(best.cells) > 2))
    if first := next((row for row in top[: max(0, top.index(best) - 1)] if _heads_an_earlier_table(row)), None):
        return first
    is_below_title = all(len(row.cells) < len(best.cells) for row in top[: top.index(best)])
    is_plain = len(_fields_in(best)) > 1 or "name" in map(str.casefold, best.cells.values())
    return best if _fields_in(best) and (is_plain or is_below_title) and not _is_like_a_card(best, table.rows) else None


def _likely_header(table: Table) -> Row | None:
    """The first full row, if the rows below show that it is no card."""
    top = table.rows[:HEADER_WITHIN]
    usual = median_high(len(row.cells) for row in table.rows[-200:])
    first = next((row for row in top if len(row.cells) >= max(min(2, usual), usual / 2)), top[0])
    if usual == 1 or _is_like_a_card(first, table.rows):
        _ask(table, top[0], is_header=False)
        heading = _heading_in(table, top[0])
        cure = f"add {table.column_option('name', heading)}" if heading else "head the column of names 'name'"
        table.note(f"found no headings, so row {top[0].number} is a card. If not, {cure}.")
        return None
    if not (table.options.columns or _numeric_columns(first, table.rows) or _is_worded_as_headings(first)):
        _ask(table, first, is_header=None)
        option = table.column_option("name", _heading_in(table, first) or letter(min(first.cells)))
        raise table.error(
            first.number,
            f"this row ({first_few(map(quoted, first.cells.values()))}) may be headings or a card. If it is a card, "
            f"add {table.no_header_option()}. If not, say which column holds the names, as in {option}.",
        )
    _ask(table, first, is_header=True)
    table.note(f"took row {first.number} for the headings. If it is a card, add {table.no_header_option()}.")
    return first


def _numeric_columns(first: Row, rows: list[Row]) -> list[int]:
    """Those of a row's columns that hold mostly numbers further down."""
    below = [row for row in rows[:200] if row.number > first.number]
    columns = {column: [row.cells[column] for row in below if column in row.cells] for column in first.cells}
    return [at for at, cells in columns.items() if len([*filter(NUMBER.fullmatch, cells)]) > len(cells) * 0.7]


def _is_like_a_card(first: Row, rows: list[Row]) -> bool:
    """It has numbers wherever the rows below it have, or a sentence where a heading would stand."""
    numeric = _numeric_columns(first, rows)
    if numeric:
        return all(NUMBER.fullmatch(first.cells[column]) for column in numeric) and "name" not in _fields_in(first)
    is_text = (text.endswith(".") and len(text.split()) > 2 for text in first.cells.values())
    return not _fields_in(first) and (any(is_text) or any(map(NUMBER.fullmatch, first.cells.values())))


def _join_headings(table: Table, header: Row, only_repeated: bool) -> tuple[int, Row]:
    """The number of the first row of headings, and the last one with each heading in full."""
    at = table.rows.index(header)
    above, below = table.rows[max(0, at - 1)], table.rows[min(at + 1, len(table.rows) - 1)]
    for upper, lower, fits in ((header, below, _completes), (above, header, _is_grouped)):
        groups = _groups(table, upper, lower) if lower.number == upper.number + 1 else []
        if groups and fits(table, upper, lower, groups):
            table.note(f"took rows {upper.number} and {lower.number} together for the headings.")
            cells = _joined(upper, lower, groups, only_repeated and upper is above)
            return upper.number, Row(lower.number, dict(sorted(cells.items())), max(upper.width, lower.width))
    return header.number, header


def _groups(table: Table, upper: Row, lower: Row) -> list[range]:
    """The columns under each upper cell that has headings of its own below it."""
    merged, counts = table.merged.get(upper.number), Counter(lower.cells.values())
    groups: list[range] = []
    for start, text in sorted(upper.cells.items()):
        if lower.cells.get(start, text) == text and start not in (merged or ()):
            continue
        end = merged.get(start, start + 1) if merged else start + 1
        # With no merged cells, as in a CSV file, a group runs on over the blanks to its right.
        while not merged and end in lower.cells and end not in upper.cells:
            is_complete = groups and _under(lower, range(start, end)) == _under(lower, groups[-1])
            is_repeated = upper.cells.get(start - 1) == text  # as where the group is written over each column
            if is_complete or is_repeated or (field_for(lower.cells[end]) and counts[lower.cells[end]] == 1):
                break
            end += 1
        groups.append(range(start, end))
    return groups


def _under(lower: Row, group: range) -> list[str]:
    return [text for column, text in lower.cells.items() if column in group]


def _completes(table: Table, upper: Row, lower: Row, groups: list[range]) -> bool:
    """Whether the row below the headings is no card, and only divides some of them."""
    own = {column: text for column, text in lower.cells.items() if text != upper.cells.get(column)}
    return (
        min(upper.cells) not in own
        and all(len(_under(lower, group)) > 1 for group in groups)
        and all(any(column in group for group in groups) for column in own)
        and all(len(text) <= _LONGEST_PART and not text.endswith(".") for text in own.values())
        and (upper.number in table.merged or not any(map(NUMBER.fullmatch, own.values())))
    )


def _is_grouped(table: Table, upper: Row, lower: Row, groups: list[range]) -> bool:
    """Whether the row above the headings sorts them into groups, and is no title."""
    if any(len(text) > _LONGEST_PART for text in upper.cells.values()):
        return False
    joined = _joined(upper, lower, groups, only_repeated=True)
    if len({joined[column] for column in lower.cells}) > len(set(lower.cells.values())):
        return True
    wide = [group for group in groups if len(_under(lower, group)) > 1]
    if upper.number not in table.merged:
        return len(wide) == len(groups) > 1 and min(lower.cells) not in groups[0]
    is_over_all = any(min(lower.cells) in group or any(map(field_for, _under(lower, group))) for group in wide)
    return len(wide) > 1 or (bool(wide) and not is_over_all)


def _joined(upper: Row, lower: Row, groups: list[range], only_repeated: bool) -> dict[int, str]:
    """A heading that names a card field stays as it is, unless there are two of it."""
    cells, counts = upper.cells | lower.cells, Counter(lower.cells.values())
    for group in groups:
        for column, text in lower.cells.items():
            if column in group and (counts[text] > 1 or not (only_repeated or field_for(text))):
                cells[column] = f"{upper.cells[group.start]} {text}"
    return cells
