"""The table's own rulings, kept one to a file so that no failure can touch the others."""

import json
import re
from datetime import date
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.common.atomic import write_atomically
from generator.common.problems import UserError
from referee.home import data_folder

FORMAT = 1
LONGEST = 1000
"""Characters in a ruling or a question."""
_FILE = re.compile(r"([1-9][0-9]{0,8})\.(json|removed)")
_NUMBER = re.compile(r"(?:table/)?(?:r|ruling-)?([0-9]{1,9})", re.IGNORECASE)


class Ruling(NamedTuple):
    number: int
    text: str
    question: str
    game: str
    """Empty for a ruling that holds in every game."""
    made: str


class SavedRulings(NamedTuple):
    rulings: list[Ruling]
    """Oldest first."""
    unreadable: list[str]
    """A message for each file that cannot be read, and is left as it is."""


def saved_rulings() -> SavedRulings:
    saved = SavedRulings([], [])
    for number, file in _files():
        try:
            # An empty file is a number that was taken by a command which then never finished.
            if file.suffix == ".json" and file.stat().st_size:
                saved.rulings.append(_read(number, file))
        except UserError as error:
            saved.unreadable.append(str(error))
    return saved


def save_ruling(text: str, question: str, game: str) -> Ruling:
    text, question = tidied(text, "ruling"), question and tidied(question, "question")
    _folder().mkdir(parents=True, exist_ok=True)
    numbers = count(max((number for number, _ in _files()), default=0) + 1)
    while True:
        ruling = Ruling(next(numbers), text, question, game, date.today().isoformat())
        file = _folder() / f"{ruling.number}.json"
        try:
            file.touch(exist_ok=False)
        except FileExistsError:  # another terminal took the number
            continue
        try:
            write_atomically(file, f"{json.dumps({'format': FORMAT, **ruling._asdict()}, indent=2)}\n".encode())
        except BaseException:
            file.unlink()
            raise
        return ruling


def find_ruling(typed: str) -> Ruling:
    found = _NUMBER.fullmatch(typed.strip())
    if not found or not (file := _folder() / f"{int(found[1])}.json").is_file() or not file.stat().st_size:
        raise UserError(f"There is no ruling '{typed}'. 'referee ruling list' shows their numbers.")
    return _read(int(found[1]), file)


def remove_ruling(typed: str) -> Ruling:
    """The file is only renamed, so its number is never used again and a slip can be put right."""
    ruling = find_ruling(typed)
    file = _folder() / f"{ruling.number}.json"
    file.replace(file.with_suffix(".removed"))
    return ruling


def tidied(typed: str, kind: str) -> str:
    if len(typed) > LONGEST:
        raise UserError(f"That {kind} is over the limit of {LONGEST:,} characters. Shorten it.")
    if not any(letter.isalnum() for letter in typed):
        raise UserError(f"The {kind} has no words in it.")
    return " ".join(typed.split())


def _folder() -> Path:
    return data_folder() / "rulings"


def _files() -> list[tuple[int, Path]]:
    return sorted((int(found[1]), file) for file in _folder().glob("*") if (found := _FILE.fullmatch(file.name)))


def _read(number: int, file: Path) -> Ruling:
    try:
        saved = json.loads(file.read_bytes())
        if saved["format"] > FORMAT:
            raise UserError(f"Ruling R{number} was saved by a newer referee. Upgrade ascension-pnp to read it.")
        fields = [saved[name] for name in Ruling._fields[1:]]
        if all(isinstance(field, str) for field in fields):
            return Ruling(number, *fields)
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        pass
    raise UserError(f"Ruling R{number} cannot be read, and is left out. Repair or delete {file}")
