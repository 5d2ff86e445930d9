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
    bots: dict[str, str]
    """The bot that plays each of these players."""
    seed: str
    """Every roll and shuffle follows from it, so it is never shown."""
    dealt: dict[str, int]
    """How many there have been of each kind of roll or shuffle."""
    reveals: int
    """How many times something hidden has come to light."""
    peeks: int
    """How many times that was undone, and play went another way."""
    summary: str
    steps: str
    """With `summary`, what the last command led to. See steps.py."""


@dataclass
class Tally:
    """All that undo puts back. Lists are by seat."""

    points: list[int]
    """Points or honour crystals."""
    pad: list[dict[str, int]]
    """The points again, by category, in a game with a score pad."""
    time_used: list[float]
    """Seconds, in the turns that have been passed."""
    counts: dict[str, StarCount] = field(default_factory=dict)
    """By player, or by side where allies counted together."""
    emptied_by: int | None = None
    """The seat that took the last crystal."""
    turn: int | None = None
    """None while nobody has passed a turn."""
    round: int = 1
    turn_began: float = 0
    """By the match's clock."""
    passed_last_turn: bool = False
    sudden_death: bool = False
    over: bool = False
    needs_count: bool = True
    """False in a match that was finished before a result had to wait for the count."""
    counting_late: list[int] = field(default_factory=list)
    """The seats with nothing on the score pad at the finish. The result waits for their whole columns."""
    declared: list[int] | None = None
    """The winners, where the table has said."""
    teams: list[list[str]] | None = None
    """The players' names, once one has been changed."""
    play: Play | None = None

    @classmethod
    def blank(cls, sides: int) -> "Tally":
        return cls([0] * sides, [{} for _ in range(sides)], [0] * sides)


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

    @property
    def key(self) -> str:
        return match_key(self.number, self.started)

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
    def named_scores(self) -> list[str]:
        return [f"{side} {score}" for side, score in zip(self.settings.sides, self.scores, strict=True)]

    @property
    def uncounted(self) -> list[str]:
        """The players with stars still to count, or the sides with nothing on the score pad."""
        if categories := self.settings.scoring.categories:
            return [
                side
                for seat, (side, row) in enumerate(zip(self.settings.sides, self.tally.pad, strict=True))
                if len(row) < (len(categories) if seat in self.tally.counting_late else 1)
            ]
        counted = {player for who in self.tally.counts for player in who.split("+")}
        return [] if self.pool is None else [player for player in self.settings.players if player not in counted]

    def has_counted(self, seat: int) -> bool:
        """Whether any of a side's stars have been entered."""
        return self.pool is not None and not set(self.settings.teams[seat]) <= set(self.uncounted)

    @property
    def blank_cells(self) -> list[tuple[str, str]]:
        """Each side and category of the score pad that has no entry."""
        rows, categories = zip(self.settings.sides, self.tally.pad, strict=True), self.settings.scoring.categories
        return [(side, category) for side, row in rows for category in categories if category not in row]

    @property
    def pool(self) -> int | None:
        return None if self.settings.pool is None else max(0, self.settings.pool - sum(self.tally.points))

    @property
    def time_up(self) -> bool:
        return self.clock.remaining == 0

    @property
    def last_round(self) -> bool:
        return self.time_up or self.pool == 0 or self.settings.scoring.is_last_round(self.scores, self.tally.round)

    @property
    def has_no_turns_left(self) -> bool:
        """A correction that calls off the last round brings the turns back."""
        return self.tally.passed_last_turn and self.last_round and not self.tally.sudden_death

    @property
    def playing(self) -> int | None:
        """The seat whose turn is under way. Until one is passed, it is the first's."""
        return None if self.tally.over or self.has_no_turns_left else self.tally.turn or 0

    @property
    def still_to_play(self) -> list[str]:
        tally, sides = self.tally, self.settings.sides
        if tally.over or tally.sudden_death or not self.last_round or (self.time_up and self.settings.stop_dead):
            return []
        if self.position and self.time_up:
            return [sides[seat] for seat in self.position.rest_of_round]
        latest = tally.emptied_by if tally.turn is None else tally.turn
        return [] if latest is None else sides[latest + 1 :]

    @property
    def side_clocks(self) -> list[Clock]:
        """Each side's own, in a match that has them."""
        tally, limit = self.tally, self.settings.player_time
        this_turn = max(0, self.clock.elapsed - tally.turn_began)
        return [
            Clock(self.clock.state, used + this_turn, limit) if seat == self.playing else Clock("paused", used, limit)
            for seat, used in enumerate(tally.time_used)
            if limit
        ]

    @property
    def awaits_count(self) -> bool:
        tally = self.tally
        return tally.over and tally.needs_count and bool(self.uncounted) and self.settings.scoring.wins != "together"

    @property
    def has_result(self) -> bool:
        return self.tally.over and not self.awaits_count

    @property
    def leaders(self) -> list[str]:
        return [self.settings.sides[seat] for seat in self.settings.scoring.leaders(self.scores)]

    @property
    def tied(self) -> list[int]:
        """The seats between which the table may still settle a tie."""
        is_open = self.has_result and len(self.winners) != 1 and self.settings.scoring.wins != "together"
        return self.settings.scoring.leaders(self.scores) if is_open and not self.uncounted else []

    @property
    def winners(self) -> list[str]:
        """Nobody until the match is over and counted, after a draw, or when all have lost together."""
        tally, scoring = self.tally, self.settings.scoring
        seats = scoring.winners(self.scores, tally.pad, tally.declared) if self.has_result else []
        return [self.settings.sides[seat] for seat in seats]


def match_key(number: int, started: float) -> str:
    """Tells a match even from one of the same number in a store that has been replaced."""
    return f"{number}-{int(started * 1000)}"


class LogEntry(NamedTuple):
    step: int
    at: float
    clock: Clock
    line: str
    id: int
    """Unlike its step, no other entry ever has it."""
    author: str | None
    """The player whose page made it. Empty for a page with no seat, and None for a typed command."""
    undone_by: str | None = None
    """Who took it back, given in the same way, if it has been undone."""
