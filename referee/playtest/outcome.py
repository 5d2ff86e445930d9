"""What the playtester needs from each game's bots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from referee.edition import Edition


class Outcome(NamedTuple):
    """One simulated game. Each sequence is by side, in turn order."""

    scores: Sequence[int]
    winners: Sequence[int]
    """Seats. More than one is a draw."""
    turns: int
    taken: Sequence[Mapping[str, int]]
    """The cards that each side chose, bought or defeated, by name."""
    offered: Mapping[str, int]
    """How many times each card came up, by name."""


class Simulator(Protocol):
    """Made once for an Edition in each worker process."""

    @property
    def bots(self) -> Mapping[str, str]:
        """Each bot's name, and a line on how it plays."""

    @property
    def not_simulated(self) -> Sequence[str]:
        """The cards with free text, which the engine cannot follow."""

    def play(self, bots: Sequence[str], seed: int) -> Outcome:
        """Play one game with a bot at each side. The same seed gives the same game."""


def unfollowed_house_rules(edition: Edition, followed: Sequence[str]) -> list[str]:
    """Those in force that change only the wording of the rules, as `not_simulated` lists them."""
    changed = dict.fromkeys(rule["house_rule"] for rule in edition["rules"])
    return [f"the house rule {name}" for name in changed if name and name not in followed]
