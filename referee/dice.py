"""Rolling any dice, written as in 2d6+1."""

import re
from random import Random
from typing import NamedTuple

from generator.common.problems import UserError

MOST_DICE, MOST_FACES = 100, 1000
_TERM = r"([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,4})"
_SUM = re.compile(rf"[+-]?(?:{_TERM})(?:[+-](?:{_TERM}))*")


class Throw(NamedTuple):
    dice: str
    terms: list[int]
    """Each die and each plain number, with its sign."""


def is_dice(typed: str) -> bool:
    return bool(re.match(r"[0-9\s+-]*d\s*[0-9]", typed, re.IGNORECASE))


def throw(typed: str, rng: Random) -> Throw:
    # Dice that stand side by side are added.
    text = "+".join(re.sub(r"\s*([+-])\s*", r"\1", typed.casefold().replace("−", "-")).split())
    if len(text) > 200 or not _SUM.fullmatch(text):
        raise UserError(f"'{typed[:40]}' is not a roll. Write it as in d6, 2d6+1 or 1d8+1d4.")
    terms = re.findall(rf"([+-]?)(?:{_TERM})", text)
    dice = [(int(count or 1), int(faces)) for _, count, faces, _ in terms if faces]
    if not 0 < sum(count for count, _ in dice) <= MOST_DICE or not all(2 <= faces <= MOST_FACES for _, faces in dice):
        raise UserError(f"A roll has 1 to {MOST_DICE} dice, each with 2 to {MOST_FACES:,} faces.")
    values = []
    for sign, count, faces, number in terms:
        shown = [rng.randint(1, int(faces)) for _ in range(int(count or 1))] if faces else [int(number)]
        values += [-value if sign == "-" else value for value in shown]
    return Throw(text, values)
