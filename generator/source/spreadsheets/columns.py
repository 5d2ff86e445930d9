"""Which column gives which field of a card."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.source import limits
from generator.source.headings import SYNONYMS, misspelt_field, plain_heading
from generator.source.names import suggestion
from generator.source.records import british
from generator.source.spreadsheets.contents import could_be_copies, suits
from generator.source.spreadsheets.options import SheetOptions
from generator.source.spreadsheets.table import NUMBER, Row, Table, first_few, letter, quoted
from generator.source.vocabulary import field_for, hints_at_quantity, is_english, rank, words_of

_SKIP, _NONE = "skip", "none"
_LETTERS = {letter(index): index for index in range(limits.FIELDS)}
_MANY_LINES = 6


class Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]

    def __str__(self) -> str:
        return f"{quoted(self.heading)} ({letter(self.number)})" if self.heading else f"column {letter(self.number)}"


def choose_columns(table: Table, header: Row | None, rows: list[Row], options: SheetOptions) -> dict[int, str]:
    """The key of each column that is read: a card field, or else the label that it is printed under."""
    headings = {index: " ".join(text.split()) for index, text in header.cells.items()} if header else {}
    columns = {index: Column(index, heading, []) for index, heading in headings.items()}
    for row in rows:
        for index, text in row.cells.items():
            if header and index >= header.width:
                cure = 'Put "double quotes" round text that holds a comma, or give the column a heading.'
                raise table.error(row.number, f"{quoted(text)} stands beyond the last heading. {cure}")
            (columns.get(index) or columns.setdefault(index, Column(index, "", []))).cells.append(text)
    choice = _Choice(table, (header or rows[0]).number, sorted(columns.values()), {}, set(), [])
    choice.follow(options.columns)
    choice.match_headings(options.own_fields)
    choice.find_name()
    choice.doubt_copies(has_header=bool(header))
    return choice.announce()


@dataclass
class _Choice:
    table: Table
    line: int
    columns: list[Column]
    taken: dict[str, Column]
    declined: set[str]
    """Fields that the user says no column gives."""
    skipped: list[Column]

    def free(self) -> list[Column]:
        used = {column.number for column in (*self.taken.values(), *self.skipped)}
        return [column for column in self.columns if column.number not in used]

    def is_open(self, field: str) -> bool:
        return field not in self.taken and field not in self.declined

    def error(self, message: str) -> None:
        self.table.problems.error(self.table.at(self.line), message)

    def find(self, typed: str) -> list[Column]:
        """By heading, by letter or as a range of letters."""
        for same in (str, str.casefold, words_of):
            if found := [column for column in self.columns if column.heading and same(column.heading) == same(typed)]:
                return found
        first, _, last = typed.upper().partition(":")
        if first in _LETTERS and (last or first) in _LETTERS:
            return [column for column in self.columns if _LETTERS[first] <= column.number <= _LETTERS[last or first]]
        return []

    def follow(self, wishes: dict[str, str]) -> None:
        for typed_field, typed in wishes.items():
            word = plain_heading(typed_field)
            field = next((field for field, words in SYNONYMS.items() if word in words), british(typed_field))
            if word == _SKIP:
                parts = [typed] if self.find(typed) else typed.split(",")
                self.skipped += [column for part in parts for column in self.needed(part.strip())]
            elif field not in SYNONYMS and (meant := misspelt_field(field, ())) and field != typed:
                raise self.table.error(self.line, f"'{field}' is not a card field. Did you mean '{meant}'?")
            elif typed.casefold() in (_NONE, "") and field != "name":
                self.declined.add(field)
            else:
                column, *others = self.needed(typed)
                if others or column in self.taken.values():
                    why = "is more than one column. Give one letter" if others else "is given for two fields. Drop one"
                    raise self.table.error(self.line, f"{quoted(typed)} {why}.")
                self.taken[field] = column

    def needed(self, typed: str) -> list[Column]:
        if found := self.find(typed):
            return found
        choices = [column.heading or letter(column.number) for column in self.columns]
        raise self.table.error(self.line, f"there is no column {quoted(typed)}. {suggestion(typed, choices)}")

    def match_headings(self, own_fields: tuple[str, ...]) -> None:
        for field in own_fields:
            if own := [column for column in self.free() if words_of(column.heading) == words_of(field)]:
                self.taken[own[0].heading.capitalize() if field in SYNONYMS else field] = own[0]
        settled = set(self.taken)
        for column in sorted(self.free(), key=lambda column: (not column.cells, rank(column.heading))):
            field = field_for(column.heading) or ""
            rival = self.taken.get(field)
            if field and self.is_open(field):
                if suits(field, column.heading, column.cells, self.table):
                    self.taken[field] = column
                else:
                    self.table.note(
                        f"{column} does not hold what '{field}' means here, so it is printed as a labelled line. "
                        f"--column {field}={letter(column.number)} overrules that."
                    )
            elif rival and field not in settled and _is_tie(field, rival, column):
                choices = " or ".join(f"--column {field}={letter(each.number)}" for each in (rival, column))
                self.error(f"{rival} and {column} could both give the {field}. Rename one, or add {choices}.")
        for column in self.free():
            if not field_for(column.heading) and (
                meant := misspelt_field(column.heading, {*self.taken, *self.declined})
            ):
                field = field_for(meant) or "text"
                if self.is_open(field):
                    self.error(
                        f"the heading {column} looks misspelt. Did you mean '{meant}'? Correct it, or add "
                        f"--column {field}={letter(column.number)}. If it is meant, give it a more distinct name."
                    )
                    self.declined.add(field)  # so that this is the only complaint about it

    def find_name(self) -> None:
        """Failing a heading that says so, the first column of words."""
        if "name" in self.taken:
            return
        fullest = max(len(column.cells) for column in self.columns)
        full = [column for column in self.free() if len(column.cells) > fullest / 2]
        worded = [column for column in full if not all(map(NUMBER.fullmatch, column.cells))]
        if found := [column for column in worded if is_english(column.heading)] or worded:
            self.taken["name"] = found[0]
        elif spare := next((field for field in ("text", "type") if field in self.taken), None):
            self.taken["name"] = self.taken.pop(spare)
        elif full:
            self.taken["name"] = full[0]
        else:
            raise self.table.error(self.line, "no column gives the cards' names. Head one 'name'.")

    def doubt_copies(self, has_header: bool) -> None:
        """Stop or warn where printing each card once might make a short deck."""
        if not self.is_open("copies"):
            return
        counts = [column for column in self.free() if could_be_copies(column.heading, column.cells)]
        hinted = [column for column in counts if hints_at_quantity(column.heading)]
        is_foreign = not is_english(self.taken["name"].heading)
        if not (suspects := hinted or (counts if is_foreign else [])):
            return
        message = (
            f"{' or '.join(map(str, suspects[:3]))} may say how many of each card to print. If so, add "
            f"--column copies={letter(suspects[0].number)}. If each card prints once, add --column copies={_NONE}."
        )
        if hinted or (has_header and not field_for(self.taken["name"].heading)):
            self.error(message)
        else:
            self.table.problems.warn(self.table.at(self.line), message)

    def announce(self) -> dict[int, str]:
        keys = {column.number: field for field, column in self.taken.items()}
        labelled = [column for column in self.free() if column.cells]
        for column in labelled:
            label = column.heading or f"Column {letter(column.number)}"
            label = label.capitalize() if british(label) in SYNONYMS else label
            keys[column.number] = f"{label} ({letter(column.number)})" if label in keys.values() else label
        taken = [f"{field} from {column}" for field, column in sorted(self.taken.items(), key=lambda item: item[1])]
        sentences = [f"took {', '.join(taken)}."]
        if "copies" not in self.taken:
            sentences.append("No column gives the copies.")
        if labelled:
            sentences.append(f"Labelled lines: {first_few(keys[column.number] for column in labelled)}.")
        if self.skipped:
            sentences.append(f"Left out: {first_few(map(str, self.skipped))}.")
        sentences.append("--column FIELD=COLUMN changes this.")
        self.table.note(" ".join(sentences))
        if len(labelled) > _MANY_LINES and not self.skipped:
            span = f"{letter(labelled[_MANY_LINES].number)}:{letter(labelled[-1].number)}"
            self.table.note(
                f"{len(labelled)} labelled lines may not fit on a card. Leave some out, as in --column {_SKIP}={span}."
            )
        return dict(sorted(keys.items()))


def _is_tie(field: str, rival: Column, column: Column) -> bool:
    is_alike = field == "copies" or words_of(rival.heading) == words_of(column.heading)
    return is_alike and column.cells not in ([], rival.cells)
