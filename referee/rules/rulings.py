"""The table's own rulings."""

from datetime import date
from typing import NamedTuple

from generator.common.problems import UserError
from referee.rules.numbered_files import NumberedFiles

LONGEST = 1000
"""Characters in a ruling or a question."""


class Ruling(NamedTuple):
    number: int
    text: str
    question: str
    game: str
    """Empty for a ruling that holds in every game."""
    made: str


RULINGS = NumberedFiles("ruling", Ruling, Ruling._fields[1:])


def save_ruling(text: str, question: str, game: str) -> Ruling:
    return RULINGS.add(
        tidied(text, "ruling"), question and tidied(question, "question"), game, date.today().isoformat()
    )


def tidied(typed: str, kind: str) -> str:
    if len(typed) > LONGEST:
        raise UserError(f"That {kind} is over the limit of {LONGEST:,} characters. Shorten it.")
    if not any(letter.isalnum() for letter in typed):
        raise UserError(f"The {kind} has no words in it.")
    return " ".join(typed.split())
