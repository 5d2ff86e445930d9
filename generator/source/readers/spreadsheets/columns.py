"""A sheet's columns: what options call them, and what their cells say about their meaning."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from generator.common import limits
from generator.common.wording import quoted
from generator.source.files import locate
from generator.source.readers.fields import (
    field_for,
    hints_at_quantity,
    is_serial,
    is_statistic,
    may_number_rows,
    words_of,
)
from generator.source.readers.spreadsheets.table import Table, letter

SKIP, OWN, NONE = "skip", "own", "none"
LISTS = (SKIP, OWN)
"""The keys of the `columns` option that take several columns."""
_LETTERS = {letter(index): index for index in range(limits.FIELDS)}
_COPIES = re.compile(r"[x×+]?\s?0*([0-9]{1,15})(?:[.,]00?)?\s?[x×]?", re.I)
_COLOUR_CODE = re.compile(r"#\w+|[0-9a-f]{6}|(rgb|hsl)a?\(.*")
_MOST_LIKELY_COPIES = 99
_MOST_RISING_BY_CHANCE = 7
_LONGEST = {"cost": 20, "points": 40, "type": 70, "faction": 70}  # that the built-in layout has room for


class Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]

    def __str__(self) -> str:
        return f"{quoted(self.heading)} ({letter(self.number)})" if self.heading else f"column {letter(self.number)}"

    @property
    def label(self) -> str:
        return self.heading or f"Column {letter(self.number)}"

    @property
    def holds_pictures(self) -> bool:
        return sum(map(locate.names_picture, self.cells)) > len(self.cells) / 2

    @property
    def holds_sentences(self) -> bool:
        return sum(cell.count(" ") > 2 for cell in self.cells) > len(self.cells) / 2

    @property
    def counts(self) -> list[int]:
        return [int(digits) for digits in map(copies_in, self.cells) if digits]

    @property
    def numbers_rows(self) -> bool:
        is_rising = all(after > before for before, after in pairwise(self.counts))
        return is_rising and len(self.counts) > (2 if may_number_rows(self.heading) else _MOST_RISING_BY_CHANCE)

    @property
    def could_be_copies(self) -> bool:
        """Whether it is mostly whole numbers that would change what is printed, and do not just number the rows."""
        counts, heading = self.counts, self.heading
        if len(counts) <= len(self.cells) / 2 or set(counts) == {1} or is_serial(heading) or self.numbers_rows:
            return False
        return hints_at_quantity(heading) or (max(counts) <= _MOST_LIKELY_COPIES and not is_statistic(heading))

    @property
    def is_headed_by_its_sum(self) -> bool:
        """As where the size of the deck, perhaps out of date, stands above the copies."""
        total, stated = sum(self.counts), copies_in(self.heading)
        return stated is not None and len(self.cells) > 2 and abs(int(stated) - total) <= total / 5


@dataclass
class Columns:
    table: Table
    every: list[Column]
    keys: dict[int, str]
    """What each column that is read is taken for: a card field, or else the label that it is printed under."""

    def giving(self, field: str) -> Column | None:
        return next((column for column in self.every if self.keys.get(column.number) == field), None)

    def find(self, typed: str, field: str = "") -> list[Column]:
        """The columns that an option means. A heading beats a letter, unless only the letter's suits the field."""
        first, colon, last = typed.upper().partition(":")
        start, end = _LETTERS.get(first, -1), _LETTERS.get(last or first, -1)
        lettered = [column for column in self.every if 0 <= start <= column.number <= end]
        for same in (str,) if colon and lettered else (str, str.casefold, words_of):
            wanted = same(typed)
            if wanted and (headed := [column for column in self.every if same(column.heading) == wanted]):
                return lettered if _suggests(field, lettered) and not _suggests(field, headed) else headed
        return lettered

    def option(self, field: str, column: Column) -> str:
        return self.table.column_option(field, self.name_of(column.number))

    def lasting_name(self, column: Column) -> str:
        """Its heading if that is unmistakable, since a heading still holds after columns are moved."""
        is_clear = self.find(column.heading) == [column] and not {",", ":"} & {*column.heading}
        is_reserved = column.heading.casefold() == NONE or column.heading.upper() in map(letter, range(len(self.every)))
        return column.heading if is_clear and not is_reserved else self.name_of(column.number)

    def name_of(self, number: int) -> str:
        """Its letter, or a range of that one letter if a heading could be meant."""
        name = letter(number)
        return name if [column.number for column in self.find(name)] == [number] else f"{name}:{name}"


def _suggests(field: str, columns: list[Column]) -> bool:
    return any(
        field_for(column.heading) == field or (field == "copies" and hints_at_quantity(column.heading))
        for column in columns
    )


def copies_in(text: str) -> str | None:
    """The digits of 3, 3.0, 3,0 or x3. Not of 1.000, which may be one or a thousand."""
    found = _COPIES.fullmatch(unicodedata.normalize("NFKC", text[:30]))
    return found[1] if found else None


def suits(field: str, column: Column, table: Table) -> bool:
    """Whether a column holds what we mean by its heading. 'Art' may describe a picture, and 'Back' be an answer."""
    values = list(dict.fromkeys(column.cells))
    if not values:
        return True
    if field == "name":  # 'Nombre' is a name in Spanish, but a number in French
        return not (hints_at_quantity(column.heading) and all(map(copies_in, values)))
    if field in _LONGEST and not table.options.own_layout:
        return max(map(len, values)) <= _LONGEST[field]
    if field == "colour":
        from PIL.ImageColor import colormap

        words = [re.sub(r"[\s_-]", "", value).lower() for value in values]
        return sum(word in colormap or bool(_COLOUR_CODE.fullmatch(word)) for word in words) > len(words) / 2
    if field == "back_text":
        return not column.holds_pictures
    if field not in ("art", "back", "layout"):
        return True
    if any(locate.names_picture(value) or value.lower().endswith(locate.YAML_SUFFIXES) for value in values):
        return True
    return field != "art" and any(value.casefold() in _layout_names(table) for value in values[:20])


def names_layouts(cells: list[str], table: Table) -> bool:
    """Whether every cell names a layout. One would not show that, since an answer on a card's back may be 'box'."""
    others = {cell.casefold() for cell in cells} - _layout_names(table)
    return bool(cells) and all(cell.endswith(locate.YAML_SUFFIXES) for cell in others)


def _layout_names(table: Table) -> set[str]:
    games = [folder for folder in table.file.parents if (folder / locate.GAME_FILE).is_file()]
    return {name for home in (table.file.parent, *games, locate.templates_folder()) for name in locate.layouts_in(home)}
