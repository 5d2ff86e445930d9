"""A match at one moment, and what follows from its tally."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypedDict

from referee.cards.rewards import StarCount
from referee.games.position import Position
from referee.table.clock import Clock
from referee.table.match_settings import MatchSettings


class Play(TypedDict):
    """A match that is followed move by move."""

    state: dict[str, Any]
    """As its engine saves it."""
    bots: list[str]


@dataclass
class Tally:
    """All that undo puts back."""

    points: list[int]
    """Points or honour crystals, by seat."""
    counts: dict[str, StarCount] = field(default_factory=dict)
    """By player, or by side where allies counted together."""
    emptied_by: int | None = None
    """The seat that took the last crystal."""
    sudden_death: bool = False
    over: bool = False
    play: Play | None = None


@dataclass
class Match:
    number: int
    settings: MatchSettings
    tally: Tally
    clock: Clock
    started: float
    played: float
    """When the last command that still stands was given."""
    position: Position | None = None
    """In a match that is followed move by move."""

    def stars(self, seat: int) -> int:
        """A side's stars. A Banner that both allies list counts once."""
        counts = [count for who, count in self.tally.counts.items() if self.settings.find(who)[0] == seat]
        banners = {name for count in counts for name in count["banners"]}
        shared = sum(max(count["banners"].get(name, 0) for count in counts) for name in banners)
        return shared + sum(count["stars"] for count in counts)

    @property
    def scores(self) -> list[int]:
        return [points + self.stars(seat) for seat, points in enumerate(self.tally.points)]

    @property
    def uncounted(self) -> list[str]:
        counted = {player for who in self.tally.counts for player in who.split("+")}
        return [] if self.pool is None else [player for player in self.settings.players if player not in counted]

    @property
    def pool(self) -> int | None:
        return None if self.settings.pool is None else max(0, self.settings.pool - sum(self.tally.points))

    @property
    def time_up(self) -> bool:
        return self.clock.remaining == 0

    @property
    def last_round(self) -> bool:
        return self.time_up or self.pool == 0

    @property
    def still_to_play(self) -> list[str]:
        tally, sides = self.tally, self.settings.sides
        if tally.over or tally.sudden_death:
            return []
        if self.position and self.time_up and not self.settings.stop_dead:
            return [sides[seat] for seat in self.position.rest_of_round]
        return [] if tally.emptied_by is None else sides[tally.emptied_by + 1 :]

    @property
    def leaders(self) -> list[str]:
        return [self.settings.sides[seat] for seat in self.settings.scoring.leaders(self.scores)]

    @property
    def winners(self) -> list[str]:
        """Nobody, until the match is over and after a draw."""
        seats = self.settings.scoring.winners(self.scores) if self.tally.over else []
        return [self.settings.sides[seat] for seat in seats]


class LogEntry(NamedTuple):
    step: int
    at: float
    clock: Clock
    line: str
