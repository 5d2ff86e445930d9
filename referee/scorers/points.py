"""Plain points, which every other kind of scoring builds on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards.rewards import StarCount
from referee.edition import Edition
from referee.match_settings import MatchSettings
from referee.numbers import exact


@dataclass
class Entries:
    """What has been scored, as it is saved. Each list has an item for each side."""

    points: list[float]
    """Points, or honour crystals."""
    pad: list[dict[str, float]]
    """The points again, by category, in a game with a score pad."""
    by_round: list[dict[str, float]]
    """The points again, under the number of each round in which the side has an entry."""
    round: int = 1
    counts: dict[str, StarCount] = field(default_factory=dict)
    """The stars of each player, or of a side where allies counted together."""
    emptied_by: int | None = None
    """The side that took the last crystal."""
    extra_turn: int | None = None
    """The side that has earned an extra turn during this one."""

    def add_to_round(self, side: int, number: int, points: float) -> None:
        column = self.by_round[side]
        column[str(number)] = exact(column.get(str(number), 0) + points)

    def balance_rounds(self) -> None:
        """A count or an engine sets a side's whole score. What that changed belongs to the present round."""
        for side, (points, column) in enumerate(zip(self.points, self.by_round, strict=True)):
            if gained := exact(points - sum(column.values())):
                self.add_to_round(side, self.round, gained)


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
        self.round = entries.round
        """The round that entries go in."""
        self.doubts: list[str] = []
        """Warnings about an entry that was accepted all the same."""

    @classmethod
    def of(cls, scorer: "Points") -> Self:
        """The same scorer, or a refusal if its match is scored in another way."""
        if not isinstance(scorer, cls):
            raise UserError(f"{scorer.settings.title} {cls.lacking}")
        return scorer

    @property
    def scores(self) -> list[float]:
        return list(self.entries.points)

    @property
    def categories(self) -> Sequence[str]:
        return self.settings.scoring.categories

    @property
    def uncounted(self) -> list[str]:
        """The players or sides whose final count the result must wait for."""
        return list(dict.fromkeys(name for name, _ in self.blank_cells))

    @property
    def blank_cells(self) -> list[tuple[str, str]]:
        """Each side and category of a score pad that has no entry."""
        columns = [(self.settings.sides[side], self.entries.pad[side]) for side in self.settings.still_in]
        return [(name, category) for name, column in columns for category in self.categories if category not in column]

    @property
    def pool_left(self) -> int | None:
        """The honour that is left to win, in a game with a pool. When none is, the last round begins."""
        return None

    def begin(self) -> None:
        """Make the entries that a new match starts with, unless the referee deals it."""

    def score(self, who: Sequence[str], points: float, category: str | None = None) -> str:
        if category:
            raise UserError(f"{self.settings.title} has no categories, so leave out '{category}'.")
        names = listed([self._add(each, points) for each in who])
        verb, amount = "score" if points >= 0 else "lose", counted(abs(points), "point")
        return f"{names} {verb} {amount} each" if len(who) > 1 else f"{names} {verb}s {amount}"

    def write(self, cells: Mapping[int, float | None], number: int) -> str:
        """Put figures in these sides' cells of a round, in place of what they held. None makes a cell blank."""
        self.round, told = number, []
        for side, points in cells.items():
            column = self.entries.by_round[side]
            before = column.get(str(self.round))
            name = self._add(self.settings.sides[side], exact((points or 0) - (before or 0)))
            if points is None:
                del column[str(self.round)]
            was = "" if before in (None, points) else f" (was {before})"
            told.append(f"{name} {'blank' if points is None else points}{was}")
        return ", ".join(told)

    def count(self, who: str, typed: str, edition: Edition) -> str:
        """Enter a final count, in place of any earlier one."""
        raise UserError(f"{self.settings.title} has points, not honour or stars. Use 'score WHO N'.")

    def set_up(self, is_dealt: bool) -> list[str]:
        return ["The referee deals."] if is_dealt else []

    def side_json(self, side: int) -> dict[str, Any]:
        """What `status --json` gives beside a side's score."""
        return {}

    def rows(self, is_over: bool) -> list[list[object]]:
        """A table of the scores: a row of headings, a row for each side, and any rows about them all."""
        return [["", "Points"], *map(list, zip(self.settings.sides, self.scores, strict=True)), *self._total_row(0)]

    def _total_row(self, blanks: int) -> list[list[object]]:
        is_together = self.settings.scoring.wins == "together"
        return [["Together", *[""] * blanks, exact(sum(self.scores))]] if is_together else []

    def _add(self, who: str, amount: float) -> str:
        """Every gain and loss in play passes through here. Returns the side's name."""
        side, _ = self.settings.find(who)
        name, held = self.settings.sides[side], self.entries.points[side]
        if amount % 1 and not self.settings.is_free:
            raise UserError(f"That is not a whole number, as every score in {self.settings.title} is.")
        if held + amount < 0 and not self.settings.scoring.below_zero:
            raise UserError(f"{name} has only {held}, so cannot lose {-amount}.")
        self.entries.points[side] = exact(held + amount)
        self.entries.add_to_round(side, self.round, amount)
        return name
