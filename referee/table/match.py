"""A game at one moment, and what follows from its tally."""

from dataclasses import dataclass, field
from typing import TypedDict

from referee.games.tower.state import State
from referee.table.clock import Clock
from referee.table.match_settings import Terms


class Count(TypedDict):
    stars: int
    """Banners apart."""
    banners: dict[str, int]
    """The stars of the Banners listed, by name."""


class Play(TypedDict):
    """A game that is followed move by move."""

    state: State
    bots: list[str]
    units: int
    question: str
    """What the referee is waiting for."""
    choices: list[str]


@dataclass
class Tally:
    """All that undo puts back."""

    points: list[int]
    """Points or honour crystals, by seat."""
    counts: dict[str, Count] = field(default_factory=dict)
    """By player, or by side where allies counted together."""
    emptied_by: int | None = None
    """The seat that took the last crystal."""
    sudden_death: bool = False
    over: bool = False
    play: Play | None = None


@dataclass
class Game:
    number: int
    terms: Terms
    tally: Tally
    clock: Clock
    started: float
    played: float
    """When the last command that still stands was given."""

    def stars(self, seat: int) -> int:
        """A side's stars. A Banner that both allies list counts once."""
        counts = [count for who, count in self.tally.counts.items() if self.terms.find(who)[0] == seat]
        banners = {name for count in counts for name in count["banners"]}
        shared = sum(max(count["banners"].get(name, 0) for count in counts) for name in banners)
        return shared + sum(count["stars"] for count in counts)

    @property
    def scores(self) -> list[int]:
        return [points + self.stars(seat) for seat, points in enumerate(self.tally.points)]

    @property
    def uncounted(self) -> list[str]:
        counted = {player for who in self.tally.counts for player in who.split("+")}
        return [] if self.pool is None else [player for player in self.terms.players if player not in counted]

    @property
    def pool(self) -> int | None:
        return None if self.terms.pool is None else max(0, self.terms.pool - sum(self.tally.points))

    @property
    def time_up(self) -> bool:
        return self.clock.remaining == 0

    @property
    def last_round(self) -> bool:
        return self.time_up or self.pool == 0

    @property
    def still_to_play(self) -> list[str]:
        tally, sides = self.tally, self.terms.sides
        if tally.over or tally.sudden_death:
            return []
        if tally.play and self.time_up and not self.terms.stop_dead:
            state = tally.play["state"]
            return [] if (state["side"], state["phase"]) == (0, "roll") else sides[state["side"] :]
        return [] if tally.emptied_by is None else sides[tally.emptied_by + 1 :]

    @property
    def leaders(self) -> list[str]:
        scores = self.scores
        return [side for side, score in zip(self.terms.sides, scores, strict=True) if score == max(scores)]

    @property
    def winners(self) -> list[str]:
        """Nobody, until the game is over and after a draw."""
        if not self.tally.over:
            return []
        if len(self.leaders) == 1 or self.terms.tie == "shared-win":
            return self.leaders
        return self.leaders[-1:] if self.terms.tie == "later-wins" else []
