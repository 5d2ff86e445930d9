"""From rows to the entries of cards."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import starmap
from typing import Any

from generator.common.problems import error_at
from generator.common.wording import first_few, listed, quoted
from generator.source.files import gate
from generator.source.files.locate import is_beside, names_picture
from generator.source.files.located import Entries
from generator.source.readers.fields import SUITS, field_for, has_word, is_statistic, may_number_rows, means_total
from generator.source.readers.spreadsheets.columns import SKIP, Column, Columns, copies_in
from generator.source.readers.spreadsheets.table import NUMBER, Broken, Row, Table, letter

_LIST = re.compile(r"\[\s*\w+(\s*,\s*\w+)+\s*\]")
_OTHER_TOOLS_BREAK = re.compile(r"%n|\\n")
_FILES = ("art", "front", "back")
_KINDS = ("type", "faction", "colour")
_LONGEST_TAG = 20  # a type or a rarity, which a row may be given before its card is designed
_FEWEST_UNTITLED = 3
_MOST_LIKELY_BLANKS = 10

Cards = dict[int, Entries]
"""A table's cards, by the number of the row that each is in."""


def without_totals(table: Table, rows: list[Row]) -> list[Row]:
    """A total has only numbers and a word for it. With no such word, it is the last row and adds up a column."""
    totals: list[Row] = []
    cards = rows[:1]
    for row in rows[1:]:
        words = [text for text in row.cells.values() if not NUMBER.fullmatch(text) and not isinstance(text, Broken)]
        (totals if len(words) == 1 < len(row.cells) and means_total(words[0]) else cards).append(row)
    *above, last = cards
    is_short = len(above) > 1 and len(last.cells) < len(above[-1].cells)
    if is_short and all(map(NUMBER.fullmatch, last.cells.values())):
        sums = {column: sum(int(copies_in(row.cells.get(column, "")) or 0) for row in above) for column in last.cells}
        if any(total and copies_in(last.cells[column]) == str(total) for column, total in sums.items()):
            totals.append(last)
    return table.leave_out(rows, totals, "the totals")


def card_entries(table: Table, rows: list[Row], columns: Columns) -> Cards:
    cards = _settle_nameless(table, _sound_rows(table, rows, columns), columns)
    if not cards:
        table.problems.stop_on_errors()
    _warn_of_strays(table, cards)
    _look_for_pictures(table, cards, columns)
    unread = {column.number for column in columns.every if column.cells} - columns.keys.keys()
    for warning, cells in table.warnings.items():
        if shown := [(row, column) for row, column in cells if column not in unread]:
            names = first_few(f"{letter(column)}{row}" for row, column in shown)
            table.problems.warn(table.at(shown[0][0]), warning.format(names))
    return cards


def _sound_rows(table: Table, rows: list[Row], columns: Columns) -> Cards:
    """A row that has a faulty cell is left out. Such rows are reported, with one message for each column."""
    cards = {}
    faults: dict[int, dict[int, str]] = defaultdict(dict)
    for number, cells, _ in rows:
        card = Entries(table.at(number))
        for column, key in columns.keys.items():
            text = cells.get(column, "")
            if key == "copies":  # a format may add a word, or show 0 as a blank
                text = copies_in(table.numbers.get((number, column), "")) or copies_in(text) or text
            if isinstance(text, Broken):
                skipping = table.column_option(SKIP, columns.name_of(column))
                cure = "" if key in ("name", "copies") else f", or leave the column out with {skipping}"
                faults[column][number] = f"cell {letter(column)}{number} {text}{cure}."
            elif key == "copies" and text and not copies_in(text):
                faults[column][number] = f"'copies' must be a whole number in digits, such as 3, not {quoted(text)}."
            elif text:
                is_list = key in ("cost", "points") and _LIST.fullmatch(text)
                card[key] = re.findall(r"\w+", text) if is_list else text
        if not any(number in faulty for faulty in faults.values()):
            cards[number] = card
    for messages in faults.values():
        table.report(messages)
    return cards


def _settle_nameless(table: Table, cards: Cards, columns: Columns) -> Cards:
    """A row with no name is a blank card, a row that is not filled in yet, a card with no title, or a mistake."""
    name = columns.giving("name")
    serials = {columns.keys.get(column.number) for column in columns.every if _tells_rows_apart(column)}
    nameless = {number: card for number, card in cards.items() if not {"name", "front"} & card.keys()}
    is_optional = sum(map(_has_words, nameless.values())) >= _FEWEST_UNTITLED
    copies = [int(card.get("copies", 1)) for card in cards.values()]
    is_last_a_total = len(cards) > 3 and copies[-1] > max(sum(copies[:-1]) * 0.7, _MOST_LIKELY_BLANKS)
    rows: dict[str, list[int]] = defaultdict(list)
    mistakes = {}
    for number, card in nameless.items():
        own = {key: value for key, value in card.items() if key not in serials and key != "copies"}
        is_card = own and (not name or "copies" in card or _has_words(card) or any(starmap(_marks_a_card, own.items())))
        if card.get("copies") == "0" or not (is_card or card.keys() == {"copies"}):
            rows["left out rows with no name or text"].append(number)
            continue
        if not is_card:
            rows["rows with only a number of copies print as blank cards"].append(number)
            if is_last_a_total and number == max(cards):
                cure = "If it is a total, delete the row. If it counts blank cards, move it above the last card."
                table.report({number: f"{card['copies']} is not the sum of the rows above. {cure}"})
        elif name and _has_words(card) and not is_optional:
            mistakes[number] = f"this row has no name in column {letter(name.number)}. Add one, or delete the row."
            continue
        elif name:
            rows["rows with no name print with no title"].append(number)
        card["name"] = ""
    for message, numbers in rows.items():
        table.note_rows(numbers, message)
    table.report(mistakes)
    return {number: card for number, card in cards.items() if {"name", "front"} & card.keys()}


def _tells_rows_apart(column: Column) -> bool:
    is_unique = may_number_rows(column.heading) and len({*column.cells}) == len(column.cells)
    return not column.heading or column.numbers_rows or is_unique


def _has_words(card: Entries) -> bool:
    return any(key in ("text", "art", "back_text") or len(str(value)) > _LONGEST_TAG for key, value in card.items())


def _marks_a_card(key: str, value: Any) -> bool:
    """Whether a cell is a suit, a type or a card's number. Formulas give 0 or fractions in rows that are no cards."""
    is_figure = key in ("cost", "points") or is_statistic(key) or has_word(key, {"number"})
    return field_for(key) in _KINDS or has_word(key, SUITS) or (is_figure and str(value).isdigit() and value != "0")


def _warn_of_strays(table: Table, cards: Cards) -> None:
    """Things that print as they stand, but were probably meant otherwise."""
    bare = {number: card["name"] for number, card in cards.items() if card.keys() == {"name"}}
    is_unusual = len(bare) < sum(len(card) > 2 for card in cards.values())
    strays = {at: quoted(name) for at, name in bare.items() if is_unusual or name.startswith(("# ", "//"))}
    cure = "If it is a heading or a remark, delete it or give it 0 copies."
    messages = {at: f"{name} stands alone in its row, and prints as a card. {cure}" for at, name in strays.items()}
    table.report(messages, is_error=False)
    texts = ((card, str(value)) for card in cards.values() for key, value in card.items() if key not in _FILES)
    for card, text in texts:
        if found := _OTHER_TOOLS_BREAK.search(text):
            cure = "For a new line, replace it with a line break in the cell."
            but = ", unless a look prints it" if found[0] == "%n" else ""
            table.problems.warn(card.place, f"'{found[0]}' prints as typed{but}. {cure}")
            break


def _look_for_pictures(table: Table, cards: Cards, columns: Columns) -> None:
    """If none of a column's pictures is beside the file, they may be in one folder there, or not have come with it."""
    for field in _FILES:
        pictured = [card for card in cards.values() if names_picture(card.get(field, ""))]
        names = {card[field] for card in pictured}
        if not names or any(is_beside(name, table.at(1)) for name in names):
            continue
        # A layout of the user's may put a folder before each name itself.
        inner = [] if table.options.own_layout else [each.name for each in gate.files_in(table.file.parent)]
        folders = [each for each in inner if any(is_beside(f"{each}/{name}", table.at(1)) for name in names)]
        if len(folders) > 1:
            cure = f"Start each path with its folder, as in {folders[0]}/{pictured[0][field]}."
            raise error_at(pictured[0].place, f"the pictures may be those in {listed(folders, 'or')}. {cure}")
        if folders:
            table.note(f"found the pictures for '{field}' in {folders[0]}/.")
            for card in pictured:
                card[field] = f"{folders[0]}/{card[field]}"
        elif field == "art" and (art := columns.giving(field)) and not table.options.has_placeholders:
            _do_without_art(table, pictured, columns.name_of(art.number))


def _do_without_art(table: Table, pictured: list[Entries], column: str) -> None:
    """One picture that is missing is a mistake. Where several are, a bare file prints without them."""
    options = table.options
    cure = f"Put them there, or print without them: add {table.column_option(SKIP, column)}."
    is_asked_for = any(field_for(field) == "art" for field in options.columns)
    if len(pictured) > 1 and options.is_whole_game and not (options.own_layout or is_asked_for):
        cure = "The cards print without them. To keep their places, add --placeholders."
        for card in pictured:
            del card["art"]
        # A game folder that is made from this file must leave them out too.
        skipped = ",".join(filter(None, [options.columns.get(SKIP), column]))
        table.options = replace(options, columns=options.columns | {SKIP: skipped})
    table.problems.warn(pictured[0].place, f"none of the pictures is found beside this file. {cure}")
