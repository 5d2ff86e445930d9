"""What a table records about the rules: its own rulings, and the rule that it picked for a question as it worded it."""

import json
import re
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from generator.common.atomic import write_atomically
from generator.common.problems import UserError
from referee.edition import Edition, RuleText
from referee.home import data_folder
from referee.rules.search.words import words_of

FORMAT = 1
_LAST_QUESTION = "last-question.json"
_FILE = re.compile(r"([1-9][0-9]{0,8})\.(json|removed)")
LONGEST = 1000
"""Characters in a ruling or a question."""


class Ruling(NamedTuple):
    number: int
    text: str
    question: str
    game: str
    """Empty for a ruling that holds in every game."""
    made: str


class Wording(NamedTuple):
    number: int
    question: str
    rule: str
    """The id of the rule that was picked."""
    text: str
    """That rule's text at the time."""
    game: str
    made: str


class LastQuestion(NamedTuple):
    question: str
    source: str
    """Where the game that was consulted is. It is empty if all the bundled games were."""
    quoted: list[str]
    """The ids in its answer."""


Record = TypeVar("Record", Ruling, Wording)


class NumberedFiles(Generic[Record]):
    """Records of one kind. Each has a file of its own, so that no failure can touch the others."""

    def __init__(self, record: type[Record]) -> None:
        self._record: type[Record] = record
        self._kind = record.__name__.lower()

    def all(self) -> tuple[list[Record], list[str]]:
        """The records, oldest first, and a message for each file that cannot be read and is left as it is."""
        records, unreadable = [], []
        for _, file in self._files():
            try:
                if _is_in_use(file):
                    records.append(self._read(file))
            except UserError as error:
                unreadable.append(str(error))
        return records, unreadable

    def add(self, *fields: str) -> Record:
        """Takes all the record's fields but its number and its date."""
        self._folder().mkdir(parents=True, exist_ok=True)
        for number in count(max((number for number, _ in self._files()), default=0) + 1):
            with suppress(FileExistsError):  # Another terminal took the number.
                (file := self._folder() / f"{number}.json").touch(exist_ok=False)
                break
        record = self._record._make([number, *fields, date.today().isoformat()])
        try:
            write_atomically(file, f"{json.dumps({'format': FORMAT, **record._asdict()}, indent=2)}\n".encode())
        except BaseException:
            file.unlink()
            raise
        return record

    def find(self, typed: str) -> Record:
        found = re.fullmatch(rf"(?i)(?:table/)?(?:{self._kind[0]}|{self._kind}-)?([0-9]{{1,9}})", typed.strip())
        if not (found and _is_in_use(file := self._folder() / f"{int(found[1])}.json")):
            raise UserError(f"There is no {self._kind} '{typed}'. 'referee ruling list' shows their numbers.")
        return self._read(file)

    def remove(self, typed: str) -> Record:
        """The file is only renamed, so its number is never used again and a slip can be put right."""
        record = self.find(typed)
        (self._folder() / f"{record.number}.json").replace(self._folder() / f"{record.number}.removed")
        return record

    def _folder(self) -> Path:
        return data_folder() / f"{self._kind}s"

    def _files(self) -> list[tuple[int, Path]]:
        return sorted((int(file.stem), file) for file in self._folder().glob("*") if _FILE.fullmatch(file.name))

    def _read(self, file: Path) -> Record:
        name = f"{self._kind.title()} {self._kind[0].upper()}{file.stem}"
        with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
            saved = json.loads(file.read_bytes())
            if saved["format"] > FORMAT:
                raise UserError(f"{name} was saved by a newer referee. Upgrade ascension-pnp to read it.")
            fields: list[str] = [saved[field] for field in self._record._fields[1:]]
            if all(isinstance(field, str) for field in fields):
                return self._record._make([int(file.stem), *fields])
        raise UserError(f"{name} cannot be read, and is left out. Repair or delete {file}")


RULINGS, WORDINGS = NumberedFiles(Ruling), NumberedFiles(Wording)


def _is_in_use(file: Path) -> bool:
    """An empty file is a number that was taken by a command which then never finished."""
    return file.suffix == ".json" and file.exists() and file.stat().st_size > 0


def save_ruling(text: str, question: str, game: str) -> Ruling:
    return RULINGS.add(tidied(text, "ruling"), question and tidied(question, "question"), game)


def tidied(typed: str, kind: str) -> str:
    if len(typed) > LONGEST:
        raise UserError(f"That {kind} is over the limit of {LONGEST:,} characters. Shorten it.")
    if not any(letter.isalnum() for letter in typed):
        raise UserError(f"The {kind} has no words in it.")
    return " ".join(typed.split())


def save_wording(question: str, rule: RuleText, edition: Edition) -> Wording:
    """It replaces an earlier pick for the same words."""
    game = edition["lineage"][-1]
    saved = WORDINGS.add(question, rule["id"], rule["text"], game)
    for old in WORDINGS.all()[0]:
        if old.number < saved.number and (old.game, words_of(old.question)) == (game, words_of(question)):
            WORDINGS.remove(str(old.number))
    return saved


def rule_picked(wording: Wording, edition: Edition) -> RuleText | None:
    """The rule is found by its text or its id, since a house rule changes the one and a new passage the other."""
    if wording.game not in edition["lineage"]:
        return None

    def likeness(rule: RuleText) -> tuple[bool, bool, bool]:
        is_inside = "\n" in rule["text"] and wording.text in rule["text"]  # 0.2.0 quoted an item without its lead
        return rule["text"] == wording.text, is_inside, rule["id"] == wording.rule

    found = sorted((rule for rule in edition["rules"] if any(likeness(rule))), key=lambda rule: len(rule["text"]))
    return max(found, key=likeness, default=None)


def note_question(last: LastQuestion) -> None:
    """Losing it costs only typing the question again, so it never stops an answer."""
    with suppress(OSError):
        data_folder().mkdir(parents=True, exist_ok=True)
        (data_folder() / _LAST_QUESTION).write_text(json.dumps(last), "utf-8")


def last_question() -> LastQuestion | None:
    with suppress(OSError, ValueError, TypeError):
        question, source, quoted = json.loads((data_folder() / _LAST_QUESTION).read_bytes())
        return LastQuestion(str(question), str(source), list(map(str, quoted)))
    return None
