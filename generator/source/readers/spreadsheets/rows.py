"""From rows to the entries of cards."""

import re
from collections import Counter, defaultdict
from typing import Any

from generator.common.wording import first_few, quoted
from generator.source.files.locate import is_beside
from generator.source.files.located import Entries, NamedItems
from generator.source.readers.fields.vocabulary import field_for, may_number_rows, means_total
from generator.source.readers.spreadsheets.cells import NUMBER, Broken, Row, Table, letter
from generator.source.readers.spreadsheets.contents import copies_in, numbers_rows
from generator.source.readers.spreadsheets.field_mapping import ChosenColumns

_LIST = re.compile(r"\[\s*\w+(\s*,\s*\w+)+\s*\]")
_OTHER_TOOLS_BREAK = re.compile(r"%n|\\n")
_FILES = ("art", "front", "back")
_LONGEST_TAG = 20  # a type or a rarity, which a row may be given before its card is designed
_FEWEST_UNTITLED = 3
_MOST_LIKELY_BLANKS = 10


def without_totals(table: Table, rows: list[Row]) -> list[Row]:
    """Leave out rows that add up those above them, and say so."""
    cards: list[Row] = []
    totals = []
    whole: Counter[int] = Counter()
    section: Counter[int] = Counter()
    for row in rows:
        counts = {column: int(digits) for column, text in row.cells.items() if (digits := copies_in(text))}
        words = [text for text in row.cells.values() if not NUMBER.fullmatch(text) and not isinstance(text, Broken)]
        is_called_total = len(words) == 1 and means_total(words[0]) and len(row.cells) > 1
        is_unnamed = not words and row is rows[-1] and len(cards) > 1 and len(row.cells) < len(cards[-1].cells)
        adds_up = any(count and count in (whole[column], section[column]) for column, count in counts.items())
        if (is_called_total and (adds_up or not counts or len(cards) in counts.values())) or (is_unnamed and adds_up):
            totals.append(row.number)
            section.clear()
            continue
        if is_called_total and cards:
            cure = "If it is a total, delete the row. If it is a card, give it some text."
            table.problems.error(table.at(row.number), f"{quoted(words[0])} is not the sum of the rows above. {cure}")
        cards.append(row)
        whole.update(counts)
        section.update(counts)
    table.note_rows(totals, "left out the totals")
    return cards or rows


def card_entries(table: Table, rows: list[Row], chosen: ChosenColumns) -> NamedItems:
    """Their lines are the numbers of their rows."""
    cards = NamedItems(table.at(rows[0].number))
    for row in rows:
        with table.problems.gathering():
            if card := _card(table, row, chosen):
                cards.add(card, row.number)
    cards = _settle_nameless(table, cards, chosen)
    if not cards:
        table.problems.stop_on_errors()
    _warn_of_strays(table, cards)
    _look_for_pictures(table, cards, chosen)
    _warn_of_formats(table, cards, chosen)
    return cards


def _card(table: Table, row: Row, chosen: ChosenColumns) -> Entries:
    card, cells = Entries(table.at(row.number)), row.cells
    if table.numbers and (column := chosen.number_of("copies")) is not None:
        number = table.numbers.get((row.number, column))
        if number and copies_in(number):  # its format may add a word, or show 0 as a blank
            cells = cells | {column: number}
    for column, text in sorted(cells.items()):
        if key := chosen.keys.get(column):
            if isinstance(text, Broken):
                cure = "" if key in ("name", "copies") else f", or leave the column out with {chosen.skipping(column)}"
                raise table.error(row.number, f"cell {letter(column)}{row.number} {text}{cure}.")
            card.put(key, _value(table, row.number, key, text), card.place.line)
    return card


def _settle_nameless(table: Table, cards: NamedItems, chosen: ChosenColumns) -> NamedItems:
    """A row with no name is a blank card, a row that is not filled in yet, a card with no title, or a slip."""
    name, kept = chosen.number_of("name"), NamedItems(cards.place)
    serials = {
        chosen.keys.get(column.number)
        for column in chosen.columns.every
        if may_number_rows(column.heading) or numbers_rows(column.heading, column.cells)
    } - {"copies"}
    nameless = [card for card in cards if not {"name", "front"} & card.keys()]
    is_optional = name is None or sum(map(_has_words, nameless)) >= _FEWEST_UNTITLED
    rows: dict[str, list[int]] = defaultdict(list)
    for at, card in enumerate(cards):
        number = cards.lines[at]
        if not {"name", "front"} & card.keys():
            if card.get("copies") == "0":
                continue
            if card.keys() == {"copies"}:
                _doubt_blanks(table, number, card, cards)
                rows["rows with only a number of copies print as blank cards"].append(number)
            elif card.keys() - {"copies"} <= serials or not (name is None or "copies" in card or _has_words(card)):
                rows["left out rows with no name or text"].append(number)
                continue
            elif not is_optional:
                cure = "Add one, or delete the row."
                table.problems.error(card.place, f"this row has no name in column {letter(name or 0)}. {cure}")
                continue
            elif name is not None:
                rows["rows with no name print with no title"].append(number)
            card.put("name", "", card.place.line)
        kept.add(card, number)
    for message, numbers in rows.items():
        table.note_rows(numbers, message)
    return kept


def _has_words(card: Entries) -> bool:
    return any(key in ("text", "art", "back_text") or len(str(value)) > _LONGEST_TAG for key, value in card.items())


def _doubt_blanks(table: Table, number: int, blanks: Entries, cards: NamedItems) -> None:
    if blanks is cards[-1] and len(cards) > 3:
        above = sum(int(card.get("copies", 1)) for card in cards[:-1])
        if int(blanks["copies"]) > max(above * 0.7, _MOST_LIKELY_BLANKS):
            cure = "If it is a total, delete the row. If it counts blank cards, move it above the last card."
            table.problems.error(table.at(number), f"{blanks['copies']} is not the sum of the rows above. {cure}")


def _value(table: Table, number: int, key: str, text: str) -> Any:
    if key == "copies":
        if digits := copies_in(text):
            return digits
        raise table.error(number, f"'copies' must be a whole number in digits, such as 3, not {quoted(text)}.")
    if key in ("cost", "points") and _LIST.fullmatch(text):
        return re.findall(r"\w+", text)
    return text


def _warn_of_strays(table: Table, cards: NamedItems) -> None:
    """Things that print as they stand, but were probably meant otherwise."""
    warn = table.problems.warn
    bare = [card for card in cards if card.keys() == {"name"}]
    is_unusual = len(bare) < sum(len(card) > 2 for card in cards)
    for card in bare:
        if is_unusual or card["name"].startswith(("# ", "//")):
            cure = "If it is a heading or a remark, delete it or give it 0 copies."
            warn(card.place, f"{quoted(card['name'])} stands alone in its row, and prints as a card. {cure}")
    texts = ((card, str(value)) for card in cards for key, value in card.items() if key not in _FILES)
    for card, text in texts:
        if found := _OTHER_TOOLS_BREAK.search(text):
            warn(card.place, f"'{found[0]}' prints as typed. For a new line, replace it with a line break in the cell.")
            break


def _look_for_pictures(table: Table, cards: NamedItems, chosen: ChosenColumns) -> None:
    """One picture that is missing is a mistake. Where several are, and all, the file has come without its art."""
    pictures = {card["art"]: card for card in reversed(cards) if "art" in card}
    if not pictures or table.options.has_placeholders or any(is_beside(name, table.at(1)) for name in pictures):
        return
    options, number = table.options, chosen.number_of("art")
    cure = f"Put them there, or print without them: add {chosen.skipping(number)}."
    is_asked_for = any(field_for(field) == "art" for field in options.columns)
    if len(pictures) > 1 and options.is_whole_game and not (options.own_layout or is_asked_for):
        cure = "The cards print without them. To keep their places, add --placeholders."
        for card in cards:
            card.pop("art", None)
    first = min(card.place for card in pictures.values())
    table.problems.warn(first, f"none of the pictures is found beside this file. {cure}")


def _warn_of_formats(table: Table, cards: NamedItems, chosen: ChosenColumns) -> None:
    rows = set(cards.lines.values())
    if cells := sorted((row, column) for row, column in table.unformatted if row in rows and column in chosen.keys):
        names = first_few(f"{letter(column)}{row}" for row, column in cells)
        cure = "To print something else, type it as text."
        table.problems.warn(
            table.at(cells[0][0]), f"the plain value prints for {names}, whose format is unusual. {cure}"
        )
