"""A score pad: a side's score is the sum of its column, which has a cell for each category."""

from collections.abc import Sequence
from typing import Any

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.edition import Edition
from referee.numbers import parse_numbers
from referee.scorers.points import Points


class Pad(Points):
    kind = "pad"
    lacking = "has no score pad."

    @property
    def categories(self) -> Sequence[str]:
        return self.settings.scoring.categories

    @property
    def uncounted(self) -> list[str]:
        return [
            name
            for side, (name, column) in enumerate(zip(self.settings.sides, self.entries.pad, strict=True))
            if len(column) < (len(self.categories) if side in self.entries.counting_late else 1)
        ]

    @property
    def blank_cells(self) -> list[tuple[str, str]]:
        columns = zip(self.settings.sides, self.entries.pad, strict=True)
        return [(name, category) for name, column in columns for category in self.categories if category not in column]

    def score(self, who: str, points: int, category: str | None = None) -> str:
        if not category and len(self.categories) > 1:
            raise UserError(f"Add what the points are for: {listed(self.categories, 'or')}.")
        category = match_name(category, self.categories, "category") if category else self.categories[0]
        line, column = super().score(who, points), self.entries.pad[self.settings.find(who)[0]]
        column[category] = column.get(category, 0) + points
        return f"{line} for {category}"

    def count(self, who: str, typed: str, edition: Edition) -> str:
        cells = parse_numbers(typed)
        return self.fill_in(who, [0] * len(self.categories) if cells == [0] else cells)

    def fill_in(self, who: str, cells: Sequence[int]) -> str:
        """Set a side's whole column."""
        entries, (side, _) = self.entries, self.settings.find(who)
        if len(cells) != len(self.categories):
            raise UserError(f"Give {counted(len(self.categories), 'number')}, for {listed(self.categories)}.")
        column = dict(zip(self.categories, cells, strict=True))
        if (total := sum(column.values())) < 0 and not self.settings.scoring.below_zero:
            raise UserError(f"A score in {self.settings.title} cannot be below 0.")
        earlier = f", in place of {entries.points[side]}" if entries.pad[side] else ""
        entries.pad[side], entries.points[side] = column, total
        told = listed([f"{points} for {category}" for category, points in column.items()])
        return f"{self.settings.sides[side]} counts {told}: {total} in all{earlier}"

    def side_json(self, side: int) -> dict[str, Any]:
        return {"categories": {category: self.entries.pad[side].get(category, 0) for category in self.categories}}

    def rows(self, is_over: bool) -> list[list[object]]:
        columns = zip(self.settings.sides, self.entries.pad, self.scores, strict=True)
        rows: list[list[object]] = [
            [name, *(column.get(each, "-") for each in self.categories), score] for name, column, score in columns
        ]
        return [["", *self.categories, "Total"], *rows, *self._total_row(len(self.categories))]
