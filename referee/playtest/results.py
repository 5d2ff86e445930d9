"""What a run of games leaves behind: a short line for each game, and totals for each card."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from referee.playtest.simulation import Outcome

SideAndBot = tuple[int, str]
"""A side and the bot that plays it."""


class Played(NamedTuple):
    bots: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    turns: int

    def share(self, side: int) -> float:
        """1 for a win, 0 for a loss or a game that was cut off, and an equal part of a draw."""
        return 1 / len(self.winners) if side in self.winners else 0

    @property
    def is_stopped(self) -> bool:
        return not self.winners

    @property
    def is_draw(self) -> bool:
        return len(self.winners) > 1

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass
class Results:
    games: list[Played] = field(default_factory=list)
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    takers: Counter[tuple[str, SideAndBot, int]] = field(default_factory=Counter)
    """Sides that took a card, in finished games, by card, side and bot, and how many shared their win."""

    @property
    def finished(self) -> list[Played]:
        return [game for game in self.games if not game.is_stopped]

    def record(self, bots: Sequence[str], outcome: Outcome) -> None:
        self.games.append(Played(tuple(bots), tuple(outcome.scores), tuple(outcome.winners), outcome.turns))
        self.offered.update(outcome.offered)
        for side_and_bot, cards in zip(enumerate(bots), outcome.taken, strict=True):
            ways = len(outcome.winners) if side_and_bot[0] in outcome.winners else 0
            self.taken.update(cards)
            self.takers.update((name, side_and_bot, ways) for name in cards if outcome.winners)

    def add(self, later: "Results") -> None:
        self.games += later.games
        self.offered.update(later.offered)
        self.taken.update(later.taken)
        self.takers.update(later.takers)
