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


class Adjustment(NamedTuple):
    """Something that the table may change by hand, for a card whose text the engine does not follow."""

    key: str
    label: str
    is_signed: bool = False


class Deed(NamedTuple):
    """An action that has just been taken, for an engine to sum up."""

    action: Any
    sentences: list[str]
    points: int
    """What its side gained by it."""
