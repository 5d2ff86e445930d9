"""Which column gives which field of a card."""

import re
from collections.abc import Collection
from dataclasses import replace

from generator.common.names import suggestion
from generator.common.wording import first_few, listed, quoted
from generator.source.model.languages import needs_original, split_key, with_broader
from generator.source.model.records import british
from generator.source.readers import fields
from generator.source.readers.fields import SYNONYMS, field_for, likely_field, plain_heading, side_of, words_of
from generator.source.readers.spreadsheets.columns import LISTS, NONE, OWN, SKIP, Column, Columns, names_layouts, suits
from generator.source.readers.spreadsheets.table import NUMBER, Answer, ColumnRead, Row, Table, letter

HOW_TO_CHANGE = "changes this."
"""Ends the note that says what each column was taken for."""
_MANY_LINES = 6
_MOST_UNHEADED = 6
_LONGEST_NAME = 70
_NAME = {"name", "title"}
_STYLED = re.compile(r"\*\*|</(?:b|i|em|strong)>", re.I)  # a name prints as typed


def choose_columns(table: Table, header: Row | None, rows: list[Row]) -> Columns:
    """Doubts are reported as problems, and do not prevent the decision."""
    headings = {index: " ".join(text.split()) for index, text in header.cells.items()} if header else {}
    plain = set(map(plain_heading, headings.values()))
    for index, heading in headings.items():  # in a game that is written in English, name_en is the name
        if (split := split_key(heading, table.options.languages[:1])) and plain_heading(split[0]) not in plain:
            headings[index] = split[0]
    columns = {index: Column(index, heading, []) for index, heading in headings.items()}
    for row in rows:
        has_strays = len(row.cells.keys() - headings.keys()) > _MOST_UNHEADED
        for index, text in row.cells.items():
            if header and index >= header.width and not has_strays:
                cure = 'Put "double quotes" round text that holds a comma, or give the column a heading.'
                raise table.error(row.number, f"{quoted(text)} stands beyond the last heading. {cure}")
            (columns.get(index) or columns.setdefault(index, Column(index, "", []))).cells.append(text)
    choice = _Choice(table, sorted(columns.values()), (header or rows[0]).number)
    try:
        choice.follow(table.options.columns)
    finally:
        choice.record(None)
    choice.set_translations_aside()
    if header:
        choice.leave_out_strays()
    if any(field_for(each.heading) == "layout" and names_layouts(each.cells, table) for each in columns.values()):
        choice.own_layout, table.options = True, replace(table.options, own_layout=True)
    choice.find_sides()
    choice.match_headings(table.options.own_fields)
    choice.match_words()
    choice.find_name()
    choice.find_unlabelled_text()
    choice.doubt_copies(has_header=bool(header))
    choice.settle()
    choice.record(choice.keys)
    return choice


class _Choice(Columns):
    def __init__(self, table: Table, every: list[Column], line: int) -> None:
        super().__init__(table, every, {})
        self.line, self.own_layout = line, table.options.own_layout
        self.taken: dict[str, Column] = {}
        self.declined: set[str] = set()
        """Fields that the user says no column gives."""
        self.skipped: list[Column] = []
        self.translations: dict[int, tuple[str, str]] = {}
        """By column, the heading that it translates, and into which language."""
        self.wishes: dict[int, str] = {}
        """By column, the key of the `columns` option that names it."""

    def record(self, keys: dict[int, str] | None) -> None:
        record = self.table.record
        for column in self.every:
            name, key = self.lasting_name(column), None if keys is None else keys.get(column.number, "")
            record.columns[name] = ColumnRead(name, column.label, column.cells, key, self.wishes.get(column.number, ""))

    def ask(self, question: str, field: str, columns: list[Column], *others: tuple[str, str]) -> None:
        pairs = [*((str(column), self.lasting_name(column)) for column in columns), *others]
        answers = [Answer(label, {"columns": self.table.options.columns | {field: typed}}) for label, typed in pairs]
        self.table.record.questions[question] = answers

    def unused(self) -> list[Column]:
        used = {column.number for column in (*self.taken.values(), *self.skipped)} | self.translations.keys()
        return [column for column in self.every if column.number not in used]

    def free(self) -> list[Column]:
        return [column for column in self.unused() if column.number not in self.table.hidden_columns]

    def set_translations_aside(self) -> None:
        codes, plain = with_broader(self.table.options.languages), {plain_heading(each.heading) for each in self.free()}
        for column in self.free():
            name, code = split_key(column.heading, codes) or ("", "")
            if code and (not needs_original(column.heading, code) or plain_heading(name) in plain or field_for(name)):
                self.translations[column.number] = name, code

    def is_open(self, field: str) -> bool:
        return field not in self.taken and field not in self.declined

    def follow(self, wishes: dict[str, str]) -> None:
        for typed_field, typed in wishes.items():
            word = plain_heading(typed_field)
            field = next((field for field, words in SYNONYMS.items() if word in words), british(typed_field))
            if word in LISTS:
                parts = [typed] if self.find(typed) else typed.split(",")
                found = [column for part in parts for column in self.needed(part.strip())]
                self.wishes |= {column.number: word for column in found}
                self.skipped += found if word == SKIP else []
                for column in found if word == OWN else ():
                    self.taken[_own_key(column, self.taken)] = column
            elif field not in SYNONYMS and (meant := fields.misspelt_field(field, ())) and field != typed:
                raise self.table.error(self.line, f"'{field}' is not a card field. Did you mean '{meant}'?")
            elif typed.casefold() in (NONE, ""):
                self.declined.add(field)
            elif found := self.needed(typed, field):
                column, *others = found
                if others or column in self.taken.values():
                    why = "is more than one column. Give one letter" if others else "is given for two fields. Drop one"
                    raise self.table.error(self.line, f"{quoted(typed)} {why}.")
                self.taken[field], self.wishes[column.number] = column, typed_field

    def needed(self, typed: str, field: str = "") -> list[Column]:
        if found := self.find(typed, field):
            self.table.named_columns[typed] = ""
            return found
        choices = [column.heading or letter(column.number) for column in self.every]
        is_reversed = plain_heading(typed) in (*SYNONYMS, SKIP) and self.find(field)
        cure = "The field comes first, and then its column." if is_reversed else suggestion(typed, choices)
        message = f"there is no column {quoted(typed)}. {cure}"
        if not (self.table.one_of_several or self.table.is_stacked):
            raise self.table.error(self.line, message)
        self.table.named_columns.setdefault(typed, message)
        return []

    def leave_out_strays(self) -> None:
        strays = [column for column in self.free() if not column.heading]
        if len(strays) > _MOST_UNHEADED:
            self.skipped += strays
            span = f"{letter(strays[0].number)} to {letter(strays[-1].number)}"
            self.table.note(f"left out {len(strays)} columns with no heading, from {span}. To print one, head it.")

    def find_sides(self) -> None:
        """Finished pictures under 'Front', or words for each side, as under 'Question' and 'Answer'."""
        own = [words_of(field) for field in self.table.options.own_fields]
        free = [column for column in self.free() if column.cells and words_of(column.heading) not in own]
        sides = {found: column for column in reversed(free) if (found := side_of(column.heading))}
        for (pair, side), front in sorted(sides.items()):
            back, is_pictured = sides.get((pair, "back")), front.holds_pictures
            if side == "back" or (self.own_layout and not is_pictured):
                continue
            if is_pictured and not pair and self.is_open("front"):
                self.taken["front"] = front
            is_worded = back and not (back.holds_pictures or names_layouts(back.cells, self.table))
            if back and is_worded and self.is_open("back_text"):
                self.taken["back_text"] = back

    def match_words(self) -> None:
        """Takes a heading such as 'Main text' for a field, unless the user's layout knows it by that heading."""
        for field in filter(self.is_open, () if self.own_layout else ("text", "flavour")):
            found = [column for column in self.free() if column.cells and likely_field(column.heading) == field]
            if len(found) == 1 and not all(map(NUMBER.fullmatch, found[0].cells)):
                self.taken[field] = found[0]

    def match_headings(self, own_fields: tuple[str, ...]) -> None:
        for field in own_fields:
            if own := [column for column in self.unused() if words_of(column.heading) == words_of(field)]:
                self.taken[own[0].heading.capitalize() if field in SYNONYMS else field] = own[0]
        settled = set(self.taken)
        for column in sorted(self.free(), key=lambda column: (not column.cells, fields.rank(column.heading))):
            field = field_for(column.heading) or ""
            rival = self.taken.get(field)
            if field and self.is_open(field) and (column.cells or field != "text"):
                if suits(field, column, self.table):
                    self.taken[field] = column
                else:
                    self.table.note(
                        f"{column} does not hold what '{field}' means here, so it keeps its own heading. "
                        f"To overrule that, add {self.option(field, column)}."
                    )
            elif rival and field not in settled and column.cells not in ([], rival.cells):
                if field != "copies" and words_of(rival.heading) != words_of(column.heading):
                    continue  # the plainer heading has won
                choices = " or ".join(self.option(field, each) for each in (rival, column))
                cure = f"Rename one, or add {choices}."
                self.ask(f"Which column gives the {field}?", field, [rival, column])
                self.table.report({self.line: f"{rival} and {column} could both give the {field}. {cure}"})

    def find_name(self) -> None:
        """Failing a heading that says so, the first column of words. Cards may also do without."""
        if not self.is_open("name") or "front" in self.taken:
            return
        fullest = max(len(column.cells) for column in self.every)
        full = [column for column in self.free() if len(column.cells) > fullest / 2]
        worded = [column for column in full if not all(map(NUMBER.fullmatch, column.cells))]
        fronts = [column for column in worded if "back_text" in self.taken and side_of(column.heading)]
        named = [column for column in worded if {*words_of(column.heading)} & _NAME]
        named.sort(key=lambda column: not likely_field(column.heading))  # 'Hero name' before 'File name'
        if not self.own_layout:
            named += [column for column in worded if likely_field(column.heading) == "name"]
        others = [column for column in worded if not (column.holds_pictures or fields.is_serial(column.heading))]
        if "text" in self.taken:
            others = [column for column in others if not fields.has_word(column.heading, fields.ANSWERS)]
        if named and not (len(worded) == 1 and named[0].holds_pictures and not self.own_layout):
            self.taken["name"] = named[0]
        elif found := fronts or others:
            if not (self.is_prose(found[0]) or (fronts and any(map(_STYLED.search, found[0].cells)))):
                self.taken["name"] = found[0]
            elif self.is_open("text"):
                self.taken["text"] = found[0]
        elif "text" in self.taken:
            if not (worded or self.is_prose(self.taken["text"])):
                self.taken["name"] = self.taken.pop("text")
        elif "type" in self.taken:
            self.taken["name"] = self.taken.pop("type")
        elif "art" in self.taken and all(map(fields.may_number_rows, (column.heading for column in full))):
            self.taken["front"] = self.taken.pop("art")
        elif found := worded or full:
            self.taken["front" if found[0].holds_pictures else "name"] = found[0]
        elif "art" not in self.taken:
            self.announce_hidden()
            raise self.table.error(self.line, "no column gives the cards' names. Head one 'name'.")

    def find_unlabelled_text(self) -> None:
        """The text may be the column of a card's front or, with no headings at all, the one column of sentences."""
        if not self.is_open("text") or self.own_layout:
            return
        if any(column.heading for column in self.every):
            found = [column for column in self.free() if "back_text" in self.taken and side_of(column.heading)]
        else:
            found = [column for column in self.free() if column.holds_sentences]
        if len(found) == 1 and not found[0].holds_pictures:
            self.taken["text"] = found[0]

    def is_prose(self, column: Column) -> bool:
        """Whether it is too long for a card's title. With nothing else on the card, a name has the whole face."""
        sharers = [each for each in self.free() if each.cells] + [*self.taken.values()]
        is_alone = all(each in (column, self.taken.get("copies"), self.taken.get("back_text")) for each in sharers)
        return not (is_alone or self.own_layout) and max(map(len, column.cells), default=0) > _LONGEST_NAME

    def doubt_copies(self, has_header: bool) -> None:
        """Stop or warn where printing each card once might make a short deck."""
        if not self.is_open("copies"):
            return
        counts = [column for column in self.free() if column.could_be_copies]
        hinted = [each for each in counts if fields.hints_at_quantity(each.heading) or each.is_headed_by_its_sum]
        named = self.taken["name"].heading if "name" in self.taken else ""
        headings = [column.heading for column in self.every]
        is_english = any(fields.has_word(each, fields.ONLY_ENGLISH) for each in headings)
        if not (suspects := hinted or ([] if is_english or fields.has_word(named, _NAME) else counts)):
            return
        option = self.table.column_option("copies", "COLUMN" if suspects[1:] else self.name_of(suspects[0].number))
        message = (
            f"{listed([*map(str, suspects)], 'or')} may say how many of each card to print. If so, add {option}. "
            f"If each card prints once, add {self.table.column_option('copies', NONE)}."
        )
        self.ask("Which column says how many copies to print?", "copies", suspects, ("None: print each once", NONE))
        is_error = bool(hinted) or (has_header and not any(map(likely_field, headings)))
        self.table.report({self.line: message}, is_error)

    def settle(self) -> None:
        """Fills in `keys`, and tells the user what each column was taken for."""
        keys = {column.number: field for field, column in self.taken.items()}
        labelled = [column for column in self.free() if column.cells]
        for column in labelled:
            keys[column.number] = _own_key(column, keys.values())
        taken = [f"{field} from {column}" for field, column in sorted(self.taken.items(), key=lambda item: item[1])]
        sentences = [f"took {', '.join(taken)}."]
        if "copies" not in self.taken:
            sentences.append("No column gives the copies.")
        if labelled:
            sentences.append(f"Other fields: {first_few(keys[column.number] for column in labelled)}.")
        if self.skipped:
            sentences.append(f"Left out: {first_few(map(str, self.skipped))}.")
        sentences.append(f"{self.table.column_option('FIELD', 'COLUMN')} {HOW_TO_CHANGE}")
        self.table.note(" ".join(sentences))
        self.announce_hidden()
        if not self.own_layout:
            self.doubt_labels(labelled)
        self.keys = dict(sorted(keys.items()))
        # A translation goes with the column that it is named after, whichever field that gives, or is left out with it.
        by_heading = {plain_heading(column.heading): keys.get(column.number) for column in self.every}
        for number, (name, code) in self.translations.items():
            if key := by_heading.get(plain_heading(name), name):
                self.keys[number] = f"{key}_{code}"

    def doubt_labels(self, labelled: list[Column]) -> None:
        """Only the designer knows which columns belong on a card, so this shows them and picks none."""
        for column in labelled:
            meant = fields.misspelt_field(column.heading, {*self.taken, *self.declined, "copies"})
            if meant and self.is_open(field := field_for(meant) or "text"):
                cure = f"If it means '{meant}', correct it or add {self.option(field, column)}."
                self.table.problems.warn(self.table.at(self.line), f"{column} prints under its heading. {cure}")
        if sum(not all(map(NUMBER.fullmatch, column.cells)) for column in labelled) > _MANY_LINES:
            samples = [f"\n  {letter(at)}  {heading[:40]}: {quoted(cells[0])}" for at, heading, cells in labelled]
            cure = f"Leave out those that players do not need with {self.table.column_option(SKIP, 'COLUMN,COLUMN')}"
            self.table.note(f"{len(labelled)} other fields may not fit on a card. {cure}:{''.join(samples)}")

    def announce_hidden(self) -> None:
        hidden = [column for column in self.unused() if column.number in self.table.hidden_columns and column.cells]
        for column in hidden:
            field = field_for(column.heading) or ("copies" if fields.hints_at_quantity(column.heading) else "")
            giver = self.taken.get(field)
            if field and field not in self.declined and not (giver and field_for(giver.heading) == field):
                cure = f"To take the {field} from it, add {self.option(field, column)}."
                self.table.problems.warn(self.table.at(self.line), f"{column} is hidden, so it is left out. {cure}")
        if hidden:
            cure = f"To print one, add {self.table.column_option('FIELD', 'COLUMN')}."
            self.table.note(f"left out hidden columns: {first_few(map(str, hidden))}. {cure}")


def _own_key(column: Column, in_use: Collection[str]) -> str:
    """The key of a field of the designer's own. A capital letter keeps it apart from a card field of the same name."""
    label = column.label.capitalize() if british(column.heading) in SYNONYMS else column.label
    return f"{label} ({letter(column.number)})" if label in in_use else label
