"""A sheet's columns, and what options call them: a heading, a letter or a range of letters."""

from typing import NamedTuple

from generator.common import limits
from generator.common.wording import quoted
from generator.source.readers.fields.vocabulary import field_for, hints_at_quantity, words_of
from generator.source.readers.spreadsheets.advice import can_be_typed
from generator.source.readers.spreadsheets.cells import Table, letter

SKIP, NONE = "skip", "none"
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
        """The option that takes this column for a field, and cannot be taken to mean another."""
        return self.table.advice.column(field, self._name(column))

    def skipping(self, columns: list[Column]) -> str:
        """The option that leaves out these columns, and none that stands between them."""
        runs: list[list[Column]] = []
        for column in columns:
            if runs and runs[-1][-1].number == column.number - 1:
                runs[-1].append(column)
            else:
                runs.append([column])
        names = (_span(run[0], run[-1]) if len(run) > 1 else self._name(run[0]) for run in runs)
        return self.table.advice.column(SKIP, ",".join(names))

    def _name(self, column: Column) -> str:
        names = [letter(column.number)]
        if can_be_typed(column.heading) and "," not in column.heading and column.heading.casefold() != NONE:
            names.append(column.heading)
        clear = (name for name in names if self.find(name) == [column] and (name == names[0] or name not in _LETTERS))
        return next(clear, _span(column, column))


def _span(first: Column, last: Column) -> str:
    return f"{letter(first.number)}:{letter(last.number)}"


def _suggests(field: str, columns: list[Column]) -> bool:
    return any(
        field_for(column.heading) == field or (field == "copies" and hints_at_quantity(column.heading))
        for column in columns
    )
