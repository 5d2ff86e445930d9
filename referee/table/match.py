"""A match at one moment, and what follows from its tally."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from generator.common.wording import counted
from referee.match_settings import MatchSettings
from referee.numbers import exact
from referee.scorers.pad import Pad
from referee.scorers.points import Entries, Points
from referee.scorers.pool import Pool
from referee.table.clock import Clock

if TYPE_CHECKING:  # A scene is slow to import, and a match that is only tallied has none.
    from referee.table.move_by_move.shared_screen import SharedScreen

USUAL_BOT = "best"


class Play(TypedDict):
    """A match that is followed move by move."""

    state: dict[str, Any]
    """The game's state, as its engine saves it."""
    bots: dict[str, str]
    """The bot that plays each of these players."""
    seed: str
    """Every roll and shuffle follows from it, so it is never shown."""
    dealt: dict[str, int]
    """How many there have been of each kind of roll or shuffle."""
    reveals: int
    """How many times something hidden has come to light."""
    peeks: int
    """How many times a move that showed something hidden was undone, and play then went another way."""
    summary: str
    steps: str
    """With `summary`, what the last command led to. See `PlayedStep`."""


class Note(TypedDict):
    """What somebody thought of the game."""

    text: str
    rating: int | None
    device: str | None
    """The page that it came from, whose next note replaces it. None if it was typed."""


@dataclass(kw_only=True)
class Tally(Entries):
    """All that undo puts back: the entries, and how far the match has got."""

    time_used: list[float]
    """Each side's seconds, in the turns that have been passed."""
    turn: int | None = None
    """None while nobody has passed a turn."""
    turn_began: float = 0
    """When this turn began, in seconds on the match's clock."""
    turn_drift: float = 0
    """How much of `turn_began` was the clock's `unproven` time."""
    is_extra_turn: bool = False
    passed_last_turn: bool = False
    sudden_death: bool = False
    over: bool = False
    needs_count: bool = True
    """False in a match that was finished before a result had to wait for the count."""
    declared: list[int] | None = None
    """The winners, if the table has named them."""
    overrules_scores: bool = False
    """Whether those winners stand whatever the scores. Otherwise they only settle a tie."""
    teams: list[list[str]] | None = None
    """The players' names, once one has been changed or somebody has joined."""
    out: list[int] = field(default_factory=list)
    """The sides that have left or been knocked out."""
    notes: list[Note] = field(default_factory=list)
    play: Play | None = None

    @classmethod
    def blank(cls, sides: int) -> "Tally":
        return cls([0] * sides, [{} for _ in range(sides)], [{} for _ in range(sides)], time_used=[0] * sides)


@dataclass
class Match:
    number: int
    settings: MatchSettings
    tally: Tally
    clock: Clock
    started: float
    played: float
    """When the last command that still stands was given."""
    position: "SharedScreen | None" = None
    """What a shared screen shows of a followed match. The service adds it, since that needs the engine."""
    problem: str = ""
    """Why such a match has no position."""

    def update_players(self) -> None:
        """Copy any changes of player from the tally into the settings, which are saved only at the start."""
        settings, teams = self.settings, self.tally.teams or self.settings.teams
        latecomers = settings.latecomers + len(teams) - len(settings.teams)
        scoring = replace(settings.scoring, out=tuple(self.tally.out))
        self.settings = replace(settings, teams=teams, latecomers=latecomers, scoring=scoring)

    @property
    def key(self) -> str:
        """Tells this match apart even from one of the same number in a store that has been replaced."""
        return f"{self.number}-{int(self.started * 1000)}"

    @property
    def bots(self) -> dict[str, str]:
        return self.tally.play["bots"] if self.tally.play else {}

    def bot_words(self, player: str) -> str:
        """Describe a player's bot, as in 'easy bot'. For a person, this is empty."""
        bot = self.bots.get(player, "")
        return "bot" if bot == USUAL_BOT else bot and f"{bot} bot"

    @property
    def peek_notes(self) -> list[str]:
        peeks = self.tally.play["peeks"] if self.tally.play else 0
        return [f"An undo or a change of seat has shown something hidden {counted(peeks, 'time')}."] if peeks else []

    @property
    def has_turns(self) -> bool:
        """Whether the table passes or times its turns, so that it matters whose turn it is."""
        return self.tally.turn is not None or bool(self.settings.player_time or self.settings.turn_time)

    @property
    def is_free(self) -> bool:
        """Whether people may join, and the table may name any winner."""
        return self.settings.is_free and not self.tally.play

    @property
    def scorer(self) -> Points:
        kind = Pool if self.settings.pool else Pad if self.settings.scoring.categories else Points
        return kind(self.settings, self.tally, is_followed=bool(self.tally.play) and not self.tally.over)

    @property
    def scores(self) -> list[float]:
        return self.scorer.scores

    @property
    def total(self) -> float:
        return exact(sum(self.scores))

    @property
    def notes(self) -> list[str]:
        return [note["text"] for note in self.tally.notes if note["text"]]

    @property
    def ratings(self) -> list[int]:
        return [note["rating"] for note in self.tally.notes if note["rating"]]

    @property
    def shown_scores(self) -> list[float | str]:
        """A score that depends on hidden cards is '?' until the end."""
        holdings = self.position.scene.holdings if self.position and not self.tally.over else []
        secret = [side for side, holding in enumerate(holdings) if holding.is_score_secret]
        return ["?" if side in secret else score for side, score in enumerate(self.scores)]

    @property
    def is_scripted(self) -> bool:
        """Whether a script plays the match. Its turn may be a whole trick, so screens do not say whose turn it is."""
        return self.position is not None and self.position.scene.is_general

    @property
    def named_scores(self) -> list[str]:
        return [f"{side} {score}" for side, score in zip(self.settings.sides, self.shown_scores, strict=True)]

    @property
    def uncounted(self) -> list[str]:
        return self.scorer.uncounted

    @property
    def plays_on(self) -> bool:
        """Whether the scores are level in a game where the next point would then win."""
        return self.settings.scoring.plays_on(self.scores, self.tally.pad)

    @property
    def time_up(self) -> bool:
        return self.clock.remaining == 0

    @property
    def last_round(self) -> bool:
        is_due = self.settings.scoring.is_last_round(self.scores, self.tally.round)
        return self.time_up or is_due or self.scorer.pool_left == 0

    @property
    def has_no_turns_left(self) -> bool:
        """Whether the last turn has been passed. A correction that calls off the last round makes this false again."""
        return self.tally.passed_last_turn and self.last_round and not self.tally.sudden_death

    @property
    def playing(self) -> int | None:
        """The side whose turn is under way. Until a turn is passed, that is the first side."""
        return None if self.tally.over or self.has_no_turns_left else self.last_to_play

    @property
    def has_extra_turn(self) -> bool:
        """Whether the side that is playing will play again. Nobody gets two extra turns in a row."""
        return self.tally.extra_turn == self.last_to_play and not self.tally.is_extra_turn

    @property
    def last_to_play(self) -> int:
        """The side that is playing or, when no turns are left, that played last."""
        return self.settings.still_in[0] if self.tally.turn is None else self.tally.turn

    @property
    def still_to_play(self) -> list[str]:
        tally, sides = self.tally, self.settings.sides
        if tally.over or tally.sudden_death or not self.last_round or (self.time_up and self.settings.stop_dead):
            return []
        if self.position and self.time_up:
            return [sides[side] for side in self.position.rest_of_round]
        latest = tally.emptied_by if tally.turn is None else tally.turn
        if latest is None or (tally.turn is None and tally.passed_last_turn):
            return []
        first = latest + (tally.turn is None or not self.has_extra_turn)
        return [sides[side] for side in self.settings.still_in if side >= first]

    @property
    def turn_clock(self) -> Clock | None:
        """The countdown of the turn under way, in a match that has one."""
        if not self.settings.turn_time or self.playing is None:
            return None
        return Clock(self.clock.state, max(0, self.clock.elapsed - self.tally.turn_began), self.settings.turn_time)

    @property
    def side_clocks(self) -> list[Clock]:
        """Each side's own clock, in a match that has them."""
        tally, limit = self.tally, self.settings.player_time
        this_turn = max(0, self.clock.elapsed - tally.turn_began)
        return [
            Clock(self.clock.state, used + this_turn, limit) if side == self.playing else Clock("paused", used, limit)
            for side, used in enumerate(tally.time_used)
            if limit
        ]

    def refund_side_clocks(self) -> None:
        """Time that the match's clock has taken back is returned to the side that was charged most."""
        tally = self.tally
        if (refund := tally.turn_drift - self.clock.unproven) > 0:
            most = tally.time_used.index(max(tally.time_used))
            tally.time_used[most] = max(0, tally.time_used[most] - refund)
            tally.turn_began, tally.turn_drift = tally.turn_began - refund, self.clock.unproven

    @property
    def awaits_count(self) -> bool:
        tally = self.tally
        return tally.over and tally.needs_count and bool(self.uncounted) and tally.declared is None

    @property
    def is_counting(self) -> bool:
        """Whether play has ended, and someone has still to count."""
        return self.awaits_count or (not self.tally.over and self.has_no_turns_left and bool(self.uncounted))

    @property
    def has_result(self) -> bool:
        return self.tally.over and not self.awaits_count

    @property
    def leaders(self) -> list[str]:
        return [self.settings.sides[side] for side in self.settings.scoring.leaders(self.scores)]

    @property
    def tied(self) -> list[int]:
        """The sides between which the table may still settle a tie."""
        is_open = self.has_result and len(self.winners) != 1 and self.settings.scoring.wins != "together"
        return self.settings.scoring.leaders(self.scores) if is_open and not self.uncounted else []

    @property
    def winning_sides(self) -> list[int]:
        """There are none until the match is over and counted, after a draw, or when all have lost together."""
        tally = self.tally
        return self.settings.scoring.winners(self.scores, tally.pad, tally.declared) if self.has_result else []

    @property
    def winners(self) -> list[str]:
        return [self.settings.sides[side] for side in self.winning_sides]


class LogEntry(NamedTuple):
    step: int
    at: float
    clock: Clock
    line: str
    id: int
    """No other entry ever has this id, whereas a step's number is used again after an undo."""
    author: str | None
    """The player whose page made it. Empty for a page with no seat, and None for a typed command."""
    undone_by: str | None = None
    """Who took it back, given in the same way, if it has been undone."""
