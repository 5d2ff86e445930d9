"""What one side's position is worth if nobody interferes, worked out for the board and house rules in play."""

from referee.games.tower.moves import reserve
from referee.games.tower.odds import expected_points, god_endings
from referee.games.tower.state import Stacks
from referee.games.tower.tower import Tower


class Prospects:
    def __init__(self, tower: Tower, guild: str | None) -> None:
        self.tower = tower
        self.points = [_points_at_summit(tower, guild, units) for units in range(tower.stack_limit + 1)]
        """The points that each size of stack can expect from a god."""
        self.turns = _turns_to_summit(tower)
        self.join = 1.0 if tower.merges_on(1) and "spawn-by-roll" not in tower.house else 2.3
        """The turns that it takes to add a unit from the reserve to a stack."""
        climb = self.turns[tower.yellow]
        self.pace = max(
            points / (1 + (units - 1) * self.join + climb) for units, points in enumerate(self.points) if units
        )
        """The points that a turn is worth."""

    def worth(self, stacks: Stacks, turns_left: int | None) -> float:
        tower = self.tower
        total, growth = 0.0, 0.0
        spare = reserve(tower, stacks)
        for square, units in stacks:
            total += self.points[units] - self.pace * self.turns[square]
            if square <= (tower.yellow if tower.merges_on(1) else tower.yellow + tower.dice.move):
                more = min(spare, tower.stack_limit - units)
                growth = max(growth, self.points[units + more] - self.points[units] - self.pace * self.join * more)
        return total + growth


def _points_at_summit(tower: Tower, guild: str | None, units: int) -> float:
    total = sum(
        god.copies
        * (units if tower.free_pass(guild, name) else expected_points(god_endings(tower.dice, units, god.number)))
        for name, god in tower.gods.items()
    )
    return float(total / sum(god.copies for god in tower.gods.values()))


def _turns_to_summit(tower: Tower) -> list[float]:
    turns = [0.0] * (tower.summit + tower.dice.move)
    for square in reversed(range(1, tower.summit)):
        turns[square] = 1 + sum(turns[square + 1 : square + 1 + tower.dice.move]) / tower.dice.move
    return turns
