"""What stands in for an opponent when a game is played alone."""

from dataclasses import dataclass

RIVAL = "Rival"
"""The name of its side, and of the bot that plays it in a playtest."""


@dataclass(frozen=True)
class Rival:
    """It plays last. After each turn it takes cards: a monster for its honour, and any other for its star."""

    level: int
    pool: int
    takes: int
    """How many cards it takes in a turn."""
    deck: str
    """The deck that those cards come from."""
