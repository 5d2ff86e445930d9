"""What a run of games leaves behind: a short line for each game, and totals for each card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.playtest.outcome import Outcome

Chair = tuple[int, str]
"""A seat and the bot in it."""


class Played(NamedTuple):
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    turns: int

    def share(self, seat: int) -> float:
        """1 for a win, 0 for a loss, and an equal part of a draw."""
        return (seat in self.winners) / len(self.winners)

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass
class Results:
    games: list[Played] = field(default_factory=list)
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    takers: Counter[tuple[str, Chair, int]] = field(default_factory=Counter)
    """Sides that took a card at least once, by card, chair and how many ways they won: 0 for a loss, 1 for a win."""

    def record(self, bots: Sequence[str], outcome: Outcome) -> None:
        self.games.append(Played(tuple(bots), tuple(outcome.scores), tuple(outcome.winners), outcome.turns))
        self.offered.update(outcome.offered)
        for chair, cards in zip(enumerate(bots), outcome.taken, strict=True):
            ways = len(outcome.winners) if chair[0] in outcome.winners else 0
            self.taken.update(cards)
            self.takers.update((name, chair, ways) for name in cards)

    def add(self, later: "Results") -> None:
        self.games += later.games
        self.offered.update(later.offered)
        self.taken.update(later.taken)
        self.takers.update(later.takers)
