"""A sheet's columns, and what options call them: a heading, a letter or a range of letters."""

from typing import NamedTuple

from generator.common import limits
from generator.common.wording import quoted
from generator.source.readers.fields.vocabulary import field_for, hints_at_quantity, words_of
from generator.source.readers.spreadsheets.cells import Table, letter

SKIP, OWN, NONE = "skip", "own", "none"
LISTS = (SKIP, OWN)
"""The keys of the `columns` option that take several columns."""
_LETTERS = {letter(index): index for index in range(limits.FIELDS)}


class Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]

    def __str__(self) -> str:
        return f"{quoted(self.heading)} ({letter(self.number)})" if self.heading else f"column {letter(self.number)}"


class Columns(NamedTuple):
    table: Table
    every: list[Column]
    keys: dict[int, str]
    """What each column that is read is taken for: a card field, or else the label that it is printed under."""

    def giving(self, field: str) -> Column | None:
        return next((column for column in self.every if self.keys.get(column.number) == field), None)

    def find(self, typed: str, field: str = "") -> list[Column]:
        """A heading comes before a letter, unless only the letter's column is headed like the field."""
        first, colon, last = typed.upper().partition(":")
        start, end = _LETTERS.get(first, -1), _LETTERS.get(last or first, -1)
        lettered = [column for column in self.every if 0 <= start <= column.number <= end]
        for same in (str,) if colon and lettered else (str, str.casefold, words_of):
            wanted = same(typed)
            if wanted and (headed := [column for column in self.every if same(column.heading) == wanted]):
                return lettered if _suggests(field, lettered) and not _suggests(field, headed) else headed
        return lettered

    def option(self, field: str, column: Column) -> str:
        return self.table.advice.column(field, self.name_of(column.number))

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
