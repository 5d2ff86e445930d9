"""Numbers as they are typed at the table: scores that stay exact, lengths of time, and dice."""

import re
from random import Random
from typing import NamedTuple

from generator.common.problems import UserError

MOST = 9999
MOST_DICE, MOST_FACES = 100, 1000
_TERM = r"([0-9]{0,4})d([0-9]{1,4})|([0-9]{1,4})"
_SUM = re.compile(rf"[+-]?(?:{_TERM})(?:[+-](?:{_TERM}))*")


def exact(points: float) -> float:
    """A score has at most two decimals, so rounding each sum to two undoes the error of binary fractions.

    A whole score becomes an int, which prints without '.0'.
    """
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def parse_number(typed: str) -> int:
    if not re.fullmatch(r"[-+−]?[0-9]+", typed.strip()):
        raise UserError(f"'{typed}' is not a whole number. Write it in digits, such as 3.")
    return int(parse_points(typed))


def parse_points(typed: str) -> float:
    digits = typed.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?([0-9]+|[0-9]*[.,][0-9]{1,2})", digits):
        raise UserError(f"'{typed}' is not a score. Write it in digits, with at most two decimals, such as 3 or 2.5.")
    if abs(points := float(digits.replace(",", "."))) > MOST:
        raise UserError(f"{typed[:20]} is past the limit of {MOST:,} at a time.")
    return exact(points)


def split_numbers(typed: str) -> list[str]:
    """Spaces, commas or colons may stand between them."""
    return [each for each in re.split(r"[\s:,]+", typed) if each]


def parse_numbers(typed: str) -> list[int]:
    return [parse_number(each) for each in split_numbers(typed)]


def as_time(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes:02}:{rest:02}" if minutes < 100 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"


def parse_time(typed: str) -> int:
    """Seconds from MM:SS, H:MM:SS or whole minutes."""
    if found := re.fullmatch(r"(?:([0-9]):(?=[0-5][0-9]:))?([0-9]{1,3})(?::([0-5][0-9]))?", typed.strip()):
        hours, minutes, seconds = (int(part or 0) for part in found.groups())
        return (hours * 60 + minutes) * 60 + seconds
    raise UserError(f"'{typed}' is not a time. Write minutes and seconds, such as 5:00 or 0:30.")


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
