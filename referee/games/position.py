"""A game that is followed move by move, as a terminal shows it."""

from collections.abc import Sequence
from typing import NamedTuple


class Choice(NamedTuple):
    text: str
    brief: str
    """For a narrow screen."""
    masked: str = ""
    """In place of words that name a hidden card, for those who may not see it."""
    warning: str = ""
    """What the player would lose by it. A screen asks before it goes ahead."""


class Square(NamedTuple):
    colour: str
    at: tuple[float, float] | None
    """Its centre on the printed board."""
    pieces: list[int]
    """How many each side has there."""


class CardOnOffer(NamedTuple):
    name: str
    price: str
    text: str
    is_affordable: bool


class Position(NamedTuple):
    side: int
    """Who is to choose or to roll."""
    question: str
    summary: Sequence[str] = ()
    """Sentences that stand in for a picture of the table."""
    holdings: Sequence[str] = ()
    """A few words on each side."""
    track: Sequence[Square] = ()
    cards: Sequence[CardOnOffer] = ()
    rest_of_round: Sequence[int] = ()
    """The sides that would still play if this round were the last."""
    move_words: Sequence[str] = ()
    """A typed line that starts with one of these is a move."""
    choices: Sequence[Choice] = ()
    """The table fills in this and what follows."""
    is_masked: bool = False
    """Whether the hand of those who are to choose has been left out."""
