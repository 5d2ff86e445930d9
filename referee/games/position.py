"""A game that is followed move by move, as any screen can show it."""

from collections.abc import Sequence
from typing import NamedTuple


class Choice(NamedTuple):
    text: str
    brief: str
    """For a narrow screen."""


class Square(NamedTuple):
    colour: str
    at: tuple[float, float] | None
    """Its centre on the printed board."""
    pieces: list[int]
    """How many each side has there."""


class Position(NamedTuple):
    side: int
    """Who is to choose or to roll."""
    question: str
    choices: list[Choice]
    summary: Sequence[str] = ()
    """Sentences that stand in for a picture of the table."""
    holdings: Sequence[str] = ()
    """A few words on each side."""
    track: Sequence[Square] = ()
    rest_of_round: Sequence[int] = ()
    """The sides that would still play if this round were the last."""
