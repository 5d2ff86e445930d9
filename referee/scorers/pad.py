"""A score pad: a side's score is the sum of its column, which has a cell for each category."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.edition import Edition
from referee.numbers import exact, parse_points, split_numbers
from referee.scorers.points import Points


def means_rest_are_0(typed: str) -> bool:
    return bool(re.fullmatch(r"(?i)(the )?rest( (are |is )?(0|zero))?", typed.strip()))


class Pad(Points):
    kind = "pad"
    how_to_count = "'count WHO' and the whole column, or 'count WHO rest 0',"
    lacking = "has no score pad."

    def score(self, who: Sequence[str], points: float, category: str | None = None) -> str:
        if not category and len(self.categories) > 1:
            raise UserError(f"Add what the points are for: {listed(self.categories, 'or')}.")
        category = match_name(category, self.categories, "category") if category else self.categories[0]
        for column in (self.entries.pad[self.settings.find(each)[0]] for each in who):
            column[category] = exact(column.get(category, 0) + points)
        return f"{super().score(who, points)} for {category}"

    def write(self, cells: Mapping[int, float | None], number: int) -> str:
        raise UserError(f"{self.settings.title} is scored by category. Use 'score WHO N CATEGORY --round R'.")

    def count(self, who: str, typed: str, edition: Edition) -> str:
        if means_rest_are_0(typed):
            return self.fill_in(who, [None] * len(self.categories))
        cells = [parse_points(each) for each in split_numbers(typed)]
        return self.fill_in(who, [0] * len(self.categories) if cells == [0] else cells)

    def fill_in(self, who: str, cells: Sequence[float | None], seen: Sequence[float | None] = ()) -> str:
        """Complete a side's column. A cell that is None keeps its entry, or becomes 0 if it has none.

        `seen` is the column that the cells were typed over. It keeps them from wiping an entry made since.
        """
        entries, (side, _) = self.entries, self.settings.find(who)
        name, held = self.settings.sides[side], entries.pad[side]
        if len(cells) != len(self.categories):
            raise UserError(f"Give {counted(len(self.categories), 'number')}, for {listed(self.categories)}.")
        for category, cell, before in zip(self.categories, cells, seen, strict=False):
            if cell is not None and (now := held.get(category)) not in (before, cell):
                raise UserError(
                    f"Someone has changed {name}'s {category} to {now or 0}, so that column was not entered."
                )
        column = {
            category: held.get(category, 0) if cell is None else cell
            for category, cell in zip(self.categories, cells, strict=True)
        }
        if (total := exact(sum(column.values()))) < 0 and not self.settings.scoring.below_zero:
            raise UserError(f"A score in {self.settings.title} cannot be below 0.")
        earlier = f", in place of {entries.points[side]}" if held else ""
        entries.pad[side], entries.points[side] = column, total
        told = listed([f"{points} for {category}" for category, points in column.items()])
        return f"{name} counts {told}: {total} in all{earlier}"

    def side_json(self, side: int) -> dict[str, Any]:
        return {"categories": {category: self.entries.pad[side].get(category, 0) for category in self.categories}}

    def rows(self, is_over: bool) -> list[list[object]]:
        columns = zip(self.settings.sides, self.entries.pad, self.scores, strict=True)
        rows: list[list[object]] = [
            [name, *(column.get(each, "-") for each in self.categories), score] for name, column, score in columns
        ]
        return [["", *self.categories, "Total"], *rows, *self._total_row(len(self.categories))]
