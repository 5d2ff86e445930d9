"""A sheet as text, whichever kind of file it came from, with the messages about it and the record of its reading."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.problems import ContentError, Place, Problems, error_at
from generator.common.wording import runs_of
from generator.source.readers.options import ReadingOptions

_MOST_ROWS = limits.CARDS + 1000  # headings and totals are rows too
_FORMULA_ERRORS = frozenset(("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"))
LONGEST_CELL = 10 * limits.FIELD_CHARACTERS
"""A column that is left out may hold longer text than a field."""
WIDEST_ROW = 16_384
"""The most cells in a row, counting empty ones. No spreadsheet program has more columns."""
NUMBER = re.compile(r"[-+−$€£]?[0-9][0-9.,]{0,20}%?")
_SMALL = {
    "superscript": str.maketrans(
        "0123456789+-=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
    ),
    "subscript": str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎"),
}
_LONGEST_LISTED_RUN = 8
_BARE = re.compile(r"\w[\w:=-]*")
# Inside double quotes, these characters mean the same to sh, cmd, PowerShell and YAML.
TYPABLE = re.compile(r"\w[\w :=,.'()/?#&+-]{0,80}")


class Answer(NamedTuple):
    label: str
    options: dict[str, Any]
    """The fields of `ReadingOptions` that give this answer."""
    is_chosen: bool = False


class ColumnRead(NamedTuple):
    name: str
    """What an option calls it: its heading, or else its letter."""
    title: str
    cells: list[str]
    key: str | None
    """A card field, or the label that it is printed under. Empty if it is not read, and None if that is undecided."""
    wish: str
    """The key of the `columns` option that names it, if any does."""


@dataclass(eq=False)
class SheetRead:
    """How a sheet was read, or how far it got before it was refused, for whoever shows that to the designer."""

    file: Path
    title: str
    options: ReadingOptions
    """The options that would read this sheet alone."""
    columns: dict[str, ColumnRead] = field(default_factory=dict)
    questions: dict[str, list[Answer]] = field(default_factory=dict)


Sheets = dict[tuple[int | None, str], SheetRead]
"""By the deck's position in game.yaml, and the sheet's title."""
_recording: ContextVar[Sheets] = ContextVar("sheets")


@contextmanager
def recording_sheets() -> Iterator[Sheets]:
    sheets: Sheets = {}
    token = _recording.set(sheets)
    try:
        yield sheets
    finally:
        _recording.reset(token)


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """The cells that hold something, by their column, counted from 0."""
    width: int = limits.FIELDS
    """In a CSV file, how many cells were written, empty ones too."""

    @property
    def first_text(self) -> str:
        return next(iter(self.cells.values()))


class Broken(str):
    """What stands in for a cell with no usable value. Its text says why."""

    @classmethod
    def formula(cls, shown: str) -> "Broken":
        return cls(f"shows {shown}. Mend its formula")


NO_RESULT = Broken(
    "is a formula with no saved result. Open the file in a spreadsheet program, "
    "recalculate it (Ctrl+Shift+F9 in LibreOffice, Ctrl+Alt+F9 in Excel), and save it again"
)


class Formatted(str):
    """A workbook cell's text, where its formatting matters."""

    number = ""
    """The number that it holds, if it shows that otherwise."""
    warning = ""
    """What the designer must know of it, with {} for the names of such cells."""


class Run(NamedTuple):
    """A stretch of a cell's text in one style."""

    text: str
    is_struck: bool = False
    position: str = ""
    """'superscript' or 'subscript', if it is off the line."""


def formatted(runs: list[Run], number: str = "", warning: str = "") -> str:
    parts: list[str] = []
    for text, is_struck, position in runs:
        if is_struck and text.strip():
            warning = "struck-through text is left out of {}."
            continue
        if position in _SMALL:
            text = text.translate(_SMALL[position])
            if re.search("[0-9A-Za-z]", text):
                warning = warning or "raised or lowered letters in {} have no such form, and print on the line."
        parts.append(text.lstrip(" ") if warning and "".join(parts[-1:]).endswith(" ") else text)
    if not (number or warning):
        return "".join(parts)
    cell = Formatted("".join(parts))
    cell.number, cell.warning = number if parts else "", warning
    return cell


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
    """Only the rows that hold something."""
    merged: dict[int, dict[int, int]] = field(default_factory=dict)
    """By row, the first column of each cell that is merged across, and the column after its last."""
    hidden_columns: set[int] = field(default_factory=set)
    numbers: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row and column, the plain value of each number that its format shows in another way."""
    warnings: dict[str, list[tuple[int, int]]] = field(default_factory=dict)
    """The row and column of each cell that a `Formatted.warning` is about."""
    named_columns: dict[str, str] = field(default_factory=dict)
    """For each column that the user names: the error to give if no sheet has it. It is empty if this sheet has it."""
    is_stacked: bool = False
    """Whether other tables stand above or below it."""
    lines: Sequence[int] = ()
    """Where each row starts, in a file whose rows are not its lines."""
    values: int = 0
    """How many values the file has given so far, on earlier sheets too."""

    @property
    def record(self) -> SheetRead:
        """A deck's translation is read after the deck, and must not take its place in the recording."""
        fresh = SheetRead(self.file, self.sheet, self.options)
        kept = _recording.get({}).setdefault((self.options.deck, self.sheet), fresh)
        return kept if kept.file == self.file else fresh

    def add(self, number: int, cells: Iterable[tuple[int, str]], width: int = limits.FIELDS) -> None:
        filled = {}
        for column, typed in cells:
            if isinstance(typed, Formatted) and typed.number:
                self.numbers[number, column] = typed.number
            if isinstance(typed, Formatted) and typed.warning:
                self.count(number, 1)
                self.warnings.setdefault(typed.warning, []).append((number, column))
            text = typed.replace("\r\n", "\n").replace("\r", "\n").strip().strip("\ufeff\u200b").strip()
            if text:
                filled[column] = typed if isinstance(typed, Broken) else text
                if column >= limits.FIELDS:
                    raise self.too_wide(number)
        if not filled:
            return
        if max(map(len, filled.values())) > LONGEST_CELL:
            raise self.error(number, f"a cell is over the limit of {limits.FIELD_CHARACTERS:,} characters. Shorten it.")
        self.count(number, len(filled) + sum(map(len, filled.values())) // 50)
        if len(self.rows) >= _MOST_ROWS:
            raise self.error(number, f"the rows run on past the limit of {limits.CARDS:,} cards. Split the file up.")
        self.rows.append(Row(number, filled, width))

    def count(self, number: int, cells: int) -> None:
        self.values += cells
        if self.values > limits.VALUES:
            raise self.error(number, f"the file is over the limit of {limits.VALUES:,} values. Split it up.")

    def finish(self, hidden_rows: list[int], merged: Iterable[tuple[range, range]]) -> None:
        """Call it once a workbook's rows are all added. Each merged cell is given by its rows and its columns."""
        self.note_rows(hidden_rows, "hidden rows are printed too, unless their copies are 0")
        numbers = [row.number for row in self.rows]
        for down, across in merged:
            rows = self.rows[bisect_left(numbers, down.start) : bisect_left(numbers, down.stop)]
            if not rows or rows[0].number != down.start or across.start not in rows[0].cells:
                continue
            if across.stop > across.start + 1:
                self.merged.setdefault(down.start, {})[across.start] = across.stop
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
            self.note(f"{message}: {self._named(numbers)}.")

    def leave_out(self, rows: list[Row], unwanted: list[Row], what: str) -> list[Row]:
        """The rows that remain. A note names the others."""
        numbers = {row.number for row in unwanted}
        self.note_rows(sorted(numbers), f"left out {what}")
        return [row for row in rows if row.number not in numbers]

    def report(self, messages: dict[int, str], is_error: bool = True) -> None:
        """One problem for rows that have the same kind of fault, in the words of the first."""
        if messages:
            first, *others = messages
            more = f" The same goes for {self._named(others)}." if others else ""
            (self.problems.error if is_error else self.problems.warn)(self.at(first), messages[first] + more)

    def _named(self, numbers: Sequence[int]) -> str:
        """Every one of these rows, with a long run as '10 to 90'."""
        names = []
        for run in ([str(self.at(number).line) for number in run] for run in runs_of(numbers)):
            names += [f"{run[0]} to {run[-1]}"] if len(run) > _LONGEST_LISTED_RUN else run
        return f"{'line' if self.lines else 'row'}{'s' * (len(numbers) > 1)} {', '.join(names)}"

    def column_option(self, field: str, column: str) -> str:
        """This and the options below are for messages to suggest, and are written so that they work as they stand."""
        sheet = f"{self.one_of_several}:" if self.one_of_several else ""
        option = f"--column {_argument(f'{sheet}{field}={column}')}"
        return self.option(option, f"columns: {{{_yaml(field)}: {_yaml(column)}}}")

    def no_header_option(self) -> str:
        """Among several sheets, the option would turn the others' headings into cards."""
        return "a row of headings above it" if self.one_of_several else self.option("--no-header", "header: no")

    def sheet_option(self, *names: str) -> str:
        return self.option(" ".join(f"--sheet {_argument(name)}" for name in names), f"sheet: {_yaml(names[0])}")

    def option(self, typed: str, deck_key: str) -> str:
        return typed if self.options.on_command_line else f"`{deck_key}` under its deck in game.yaml"


def letter(column: int) -> str:
    """A for 0, and AA for 26."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _argument(text: str) -> str:
    return text if _BARE.fullmatch(text) else f'"{text}"'


def _yaml(text: str) -> str:
    return text if text.isalnum() and text != "null" else f'"{text}"'
