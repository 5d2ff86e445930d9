"""Numbers and lists in plain English, for the terminal. What is printed takes its words from a locale."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

_MOST_LISTED = 8


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], join: str = "and") -> str:
    return f" {join} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def as_text(value: Any) -> str:
    """Plain data as it prints."""
    if isinstance(value, list | tuple):
        return ", ".join(map(as_text, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {as_text(item)}" for key, item in value.items())
    if isinstance(value, float):
        return str(round(value, 9))  # 0.1 + 0.2 is 0.3
    return "" if value is None else str(value)


def texts_in(data: Any) -> list[str]:
    """Every text in plain data, at any depth, but for the keys."""
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list | tuple) else ()
    return [data] if isinstance(data, str) else [text for each in inner for text in texts_in(each)]


def first_few(words: Iterable[str]) -> str:
    words = list(words)
    more = f" and {len(words) - _MOST_LISTED} more" if len(words) > _MOST_LISTED else ""
    return ", ".join(words[:_MOST_LISTED]) + more


def runs_of(numbers: Iterable[int]) -> list[list[int]]:
    """The numbers, divided wherever one is not the next after the one before it."""
    return [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]


def shortened(text: str, longest: int) -> str:
    """The text on one line, ending in … if it had to be cut."""
    text = " ".join(text[: 5 * longest].split())
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def quoted(text: str) -> str:
    return f"'{shortened(text, 40)}'"
