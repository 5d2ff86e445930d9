"""A sheet as text, whichever kind of file it came from."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from generator.common import limits
from generator.common.problems import ContentError, Place, Problems, error_at
from generator.source.readers.spreadsheets.advice import Advice
from generator.source.readers.spreadsheets.options import SheetOptions

_MOST_ROWS = limits.CARDS + 1000  # headings and totals are rows too
_MOST_LISTED = 8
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


@dataclass
class Table:
    file: Path
    problems: Problems
    options: SheetOptions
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
    _cells: int = 0

    @property
    def advice(self) -> Advice:
        return Advice(self.options.on_command_line, self.one_of_several)

    def add(self, number: int, cells: Iterable[tuple[int, str]], width: int = limits.FIELDS) -> None:
        trimmed = ((column, text) for column, typed in cells if (text := _trimmed(typed)))
        filled = dict(islice(trimmed, limits.FIELDS + 1))
        if not filled:
            return
        self.count(number, len(filled) + sum(map(len, filled.values())) // 50)
        if len(self.rows) >= _MOST_ROWS:
            raise self.error(number, f"the rows run on past the limit of {limits.CARDS:,} cards. Split the file up.")
        if max(filled) >= limits.FIELDS:
            raise self.error(number, f"this row runs on past the limit of {limits.FIELDS} columns. Shorten it.")
        self.rows.append(Row(number, filled, width))

    def count(self, number: int, cells: int) -> None:
        self._cells += cells
        if self._cells > limits.VALUES:
            raise self.error(number, f"the sheet is over the limit of {limits.VALUES:,} values. Split it up.")

    def at(self, number: int) -> Place:
        return Place(self.file, number, self.sheet)

    def error(self, number: int, message: str) -> ContentError:
        return error_at(self.at(number), message)

    def note(self, message: str) -> None:
        sheet = f", sheet '{self.sheet}'" if self.sheet else ""
        self.problems.notes.append(f"{self.file.name}{sheet}: {message}")

    def note_rows(self, numbers: Sequence[int], message: str) -> None:
        if numbers:
            self.note(f"{message}: {'row' if len(numbers) == 1 else 'rows'} {first_few(map(str, numbers))}.")


def _trimmed(text: str) -> str:
    if isinstance(text, Broken):
        return text
    return text.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff\u200b").strip()


def letter(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def first_few(words: Iterable[str]) -> str:
    words = list(words)
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"'{text}'" if len(text) <= 40 else f"'{text[:39]}…'"
