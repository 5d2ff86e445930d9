"""What happened in a game that is followed move by move, one action at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Die(NamedTuple):
    faces: int
    shows: int
    side: int


class Spotlight(NamedTuple):
    """What an action puts before the whole table."""

    cards: Sequence[str] = ()
    dice: Sequence[Die] = ()


class Told(NamedTuple):
    """The state after an action, and what everyone at the table may hear and see of that action."""

    state: Any
    sentences: list[str]
    spotlight: Spotlight = Spotlight()
    reveals: bool = True
    """Whether it may have shown something hidden, in which case the table is told if it is undone."""
    tells_scores: bool = False
    """Whether the sentences account for every side's change of score, and not only for that of the side that acted."""
    is_routine: bool = False
    """Whether it is not worth telling when a bot does it."""
    parts: Sequence["Told"] = ()
    """Where one action has led through several turns, this tells each of those turns by itself."""


class Adjustment(NamedTuple):
    """Something that the table may change by hand, for a card whose text the engine does not follow."""

    key: str
    label: str
    is_signed: bool = False


class Deed(NamedTuple):
    """An action that has just been taken, for an engine to sum up."""

    action: Any
    sentences: list[str]
    points: float
    """What its side gained by it."""
