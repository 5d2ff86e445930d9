"""A sheet as text, whichever kind of file it came from."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator.common import limits
from generator.common.problems import ContentError, Place, Problems, error_at
from generator.common.wording import first_few
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.advice import Advice

_MOST_ROWS = limits.CARDS + 1000  # headings and totals are rows too
_FORMULA_ERRORS = frozenset(("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"))
LONGEST_CELL = 10 * limits.FIELD_CHARACTERS
"""A column that is left out may hold longer text than a field."""
WIDEST_ROW = 16_384
"""With its empty cells. No spreadsheet program has more columns."""
NUMBER = re.compile(r"[-+−$€£]?[0-9][0-9.,]{0,20}%?")


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """The cells that hold something, by their column, counted from 0."""
    width: int = limits.FIELDS
    """In a CSV file, how many cells were written, empty ones too."""


class Broken(str):
    """What stands in for a cell with no usable value. Its text says why."""

    @classmethod
    def formula(cls, shown: str) -> "Broken":
        return cls(f"shows {shown}. Mend its formula")


NO_RESULT = Broken("is a formula with no saved result. Open the file in a spreadsheet program, and save it again")


def checked(cell: str) -> str:
    return Broken.formula(cell) if cell in _FORMULA_ERRORS else cell


@dataclass
class Table:
    file: Path
    problems: Problems
    options: ReadingOptions
    sheet: str = ""
    one_of_several: str = ""
    """What an option calls this sheet, when others are read with it."""
    rows: list[Row] = field(default_factory=list)
    """Those that hold something."""
    merged_titles: set[int] = field(default_factory=set)
    """The numbers of rows that are one cell, merged across the columns."""
    merged: dict[int, dict[int, int]] = field(default_factory=dict)
    """By row, the first column of each cell that is merged across, and the column after its last."""
    hidden_columns: set[int] = field(default_factory=set)
    numbers: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, the numbers that their format shows otherwise."""
    unformatted: set[tuple[int, int]] = field(default_factory=set)
    """The cells that hold their plain value, since their format is beyond us."""
    found_columns: set[str] = field(default_factory=set)
    absent_columns: dict[str, str] = field(default_factory=dict)
    """Of those that the user names, with what to say if no other sheet has them either."""
    is_stacked: bool = False
    """Whether other tables stand above or below it."""
    lines: Sequence[int] = ()
    """Where each row starts, in a file whose rows are not its lines."""
    values: int = 0
    """How many the file has given so far, on earlier sheets too."""

    @property
    def advice(self) -> Advice:
        return Advice(self.options.on_command_line, self.one_of_several)

    def add(self, number: int, cells: Iterable[tuple[int, str]], width: int = limits.FIELDS) -> None:
        trimmed = ((column, text) for column, typed in cells if (text := _trimmed(typed)))
        filled = dict(islice(trimmed, limits.FIELDS + 1))
        if not filled:
            return
        if max(map(len, filled.values())) > LONGEST_CELL:
            raise self.error(number, f"a cell is over the limit of {limits.FIELD_CHARACTERS:,} characters. Shorten it.")
        self.count(number, len(filled) + sum(map(len, filled.values())) // 50)
        if len(self.rows) >= _MOST_ROWS:
            raise self.error(number, f"the rows run on past the limit of {limits.CARDS:,} cards. Split the file up.")
        if max(filled) >= limits.FIELDS:
            raise self.too_wide(number)
        self.rows.append(Row(number, filled, width))

    def count(self, number: int, cells: int) -> None:
        self.values += cells
        if self.values > limits.VALUES:
            raise self.error(number, f"the file is over the limit of {limits.VALUES:,} values. Split it up.")

    def finish(self, hidden_rows: list[int], merged: Iterable[tuple[range, range]]) -> None:
        """Once a workbook's rows are all added. Each merged cell is given by its rows and its columns."""
        self.note_rows(hidden_rows, "hidden rows are printed too, unless their copies are 0")
        numbers = [row.number for row in self.rows]
        for down, across in merged:
            rows = self.rows[bisect_left(numbers, down.start) : bisect_left(numbers, down.stop)]
            if not rows or rows[0].number != down.start or across.start not in rows[0].cells:
                continue
            if across.stop > across.start + 1:
                self.merged.setdefault(down.start, {})[across.start] = across.stop
                if len(rows[0].cells) == 1:
                    self.merged_titles.add(down.start)
            self.count(down.start, len(rows) - 1)
            for row in rows[1:]:  # a cell that is merged downwards speaks for each row that it spans
                row.cells.setdefault(across.start, rows[0].cells[across.start])

    def at(self, number: int) -> Place:
        return Place(self.file, self.lines[number - 1] if self.lines else number, self.sheet)

    def too_wide(self, number: int) -> ContentError:
        return self.error(number, f"this row runs on past the limit of {limits.FIELDS} columns. Shorten it.")

    def error(self, number: int, message: str) -> ContentError:
        return error_at(self.at(number), message)

    def note(self, message: str) -> None:
        sheet = f", sheet '{self.sheet}'" if self.sheet else ""
        self.problems.notes.append(f"{self.file.name}{sheet}: {message}")

    def note_rows(self, numbers: Sequence[int], message: str) -> None:
        if numbers:
            unit = ("line" if self.lines else "row") + "s" * (len(numbers) > 1)
            self.note(f"{message}: {unit} {first_few(str(self.at(number).line) for number in numbers)}.")


def _trimmed(text: str) -> str:
    if isinstance(text, Broken):
        return text
    return text.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff\u200b").strip()


def letter(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
