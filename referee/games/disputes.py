"""A dispute that a game can settle, as a form that any screen can show."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Answers = Mapping[str, str]


class FormField(NamedTuple):
    name: str
    label: str
    options: Sequence[str] = ()
    """Without any, the answer is typed, and may be empty."""
    hint: str = ""


class Dispute(NamedTuple):
    title: str
    questions: Sequence[FormField]
    settle: Callable[[Answers], list[str]]
    odds: Callable[[Answers], list[str]]
    """Both give lines of text. Those that start with a space are the rows of a table."""
