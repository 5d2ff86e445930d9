"""Plain points, which every other kind of scoring builds on."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.cards.rewards import StarCount
from referee.edition import Edition
from referee.match_settings import MatchSettings


@dataclass
class Entries:
    """What has been scored, as it is saved. Each list has an item for each side."""

    points: list[int]
    """Points, or honour crystals."""
    pad: list[dict[str, int]]
    """The points again, by category, in a game with a score pad."""
    counts: dict[str, StarCount] = field(default_factory=dict)
    """The stars of each player, or of a side where allies counted together."""
    emptied_by: int | None = None
    """The side that took the last crystal."""
    extra_turn: int | None = None
    """The side that has earned an extra turn during this one."""


class Points:
    """Reads and changes a match's entries. A method that changes them returns a line for the log."""

    kind: ClassVar[str] = "points"
    counted: ClassVar[str] = "points"
    """What the players count at the end."""
    how_to_count: ClassVar[str] = "'count WHO N'"
    lacking: ClassVar[str] = ""
    """What is said of a game that is not scored in this way."""

    def __init__(self, settings: MatchSettings, entries: Entries, is_followed: bool) -> None:
        self.settings, self.entries = settings, entries
        self.is_followed = is_followed
        """Whether an engine is following the moves of a match in progress."""
        self.doubts: list[str] = []
        """Warnings about an entry that was accepted all the same."""

    @classmethod
    def of(cls, scorer: "Points") -> Self:
        """The same scorer, or a refusal if its match is scored in another way."""
        if not isinstance(scorer, cls):
            raise UserError(f"{scorer.settings.title} {cls.lacking}")
        return scorer

    @property
    def scores(self) -> list[int]:
        return list(self.entries.points)

    @property
    def uncounted(self) -> list[str]:
        """The players or sides whose final count the result must wait for."""
        return []

    @property
    def blank_cells(self) -> list[tuple[str, str]]:
        """Each side and category of a score pad that has no entry."""
        return []

    @property
    def hides_scores(self) -> bool:
        """Whether only the engine knows the whole scores."""
        return False

    @property
    def has_run_out(self) -> bool:
        """Whether there is nothing left to win, which brings on the last round."""
        return False

    def begin(self) -> None:
        """Make the entries that a new match starts with, unless the referee deals it."""

    def score(self, who: str, points: int, category: str | None = None) -> str:
        if category:
            raise UserError(f"{self.settings.title} has no categories, so leave out '{category}'.")
        return f"{self._add(who, points)} {'scores' if points >= 0 else 'loses'} {counted(abs(points), 'point')}"

    def count(self, who: str, typed: str, edition: Edition) -> str:
        """Enter a final count, in place of any earlier one."""
        raise UserError(f"{self.settings.title} has points, not honour or stars. Use 'score WHO N'.")

    def set_up(self, is_dealt: bool) -> list[str]:
        return ["The referee deals."] if is_dealt else []

    def side_json(self, side: int) -> dict[str, Any]:
        """What `status --json` gives beside a side's score."""
        return {}

    def json(self) -> dict[str, Any]:
        """What `status --json` gives for the whole table."""
        return {"pool": None}

    def rows(self, is_over: bool) -> list[list[object]]:
        """A table of the scores: a row of headings, a row for each side, and any rows about them all."""
        return [["", "Points"], *map(list, zip(self.settings.sides, self.scores, strict=True)), *self._total_row(0)]

    def _total_row(self, blanks: int) -> list[list[object]]:
        return [["Together", *[""] * blanks, sum(self.scores)]] if self.settings.scoring.wins == "together" else []

    def _add(self, who: str, amount: int) -> str:
        """Every gain and loss in play passes through here. Returns the side's name."""
        side, _ = self.settings.find(who)
        name, held = self.settings.sides[side], self.entries.points[side]
        if held + amount < 0 and not self.settings.scoring.below_zero:
            raise UserError(f"{name} has only {held}, so cannot lose {-amount}.")
        self.entries.points[side] += amount
        return name
