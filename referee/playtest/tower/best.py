"""The strong bot: weighs each move by the points that the position promises, and by the enemy's reply."""

from functools import lru_cache

from referee.games.tower.moves import Move, after
from referee.games.tower.odds import fight_endings
from referee.games.tower.state import Stacks, State, units_on, with_units
from referee.games.tower.tower import Tower
from referee.playtest.tower.prospects import Prospects


@lru_cache(maxsize=16)
def prospects_of(tower: Tower, guild: str | None) -> Prospects:
    return Prospects(tower, guild)


def best_guild(tower: Tower, names: list[str]) -> list[str]:
    """The guilds whose free pass is worth most."""
    worth = {name: round(prospects_of(tower, name).points[-1], 9) for name in names}
    return [name for name in names if worth[name] == max(worth.values())]


def best_move(tower: Tower, state: State, options: list[Move], turns_left: int | None) -> Move:
    if len(options) == 1:
        return options[0]
    return max(options, key=_Judge(tower, state, turns_left).move)


class _Judge:
    """Values are the mover's expected points less the rival's."""

    def __init__(self, tower: Tower, state: State, turns_left: int | None) -> None:
        side, sides = state["side"], len(state["scores"])
        rival = (side + 1) % sides
        self.tower, self.mine, self.theirs = tower, state["stacks"][side], state["stacks"][rival]
        self.me, self.rival = (prospects_of(tower, state["guilds"][each]) for each in (side, rival))
        self.my_turns = None if turns_left is None else max(0, turns_left - 1) // sides
        self.their_turns = None if turns_left is None else max(0, turns_left + sides - 2) // sides

    def move(self, move: Move) -> float:
        mine = after(self.tower, self.mine, move)
        if move.to == self.tower.summit:
            return self.me.points[move.units] + self.exposed(mine[:-1], self.theirs)
        if move.to > self.tower.yellow and (defenders := units_on(self.theirs, move.to)):
            return sum(
                float(chance) * self.exposed(with_units(mine, move.to, left), with_units(self.theirs, move.to, held))
                for (left, held), chance in fight_endings(self.tower.dice, move.units, defenders).items()
            )
        return self.exposed(mine, self.theirs)

    def lead(self, mine: Stacks, theirs: Stacks) -> float:
        return self.me.worth(mine, self.my_turns) - self.rival.worth(theirs, self.their_turns)

    def exposed(self, mine: Stacks, theirs: Stacks) -> float:
        """The lead, less what the rival can expect to gain by attacking on the next roll."""
        tower, lead = self.tower, self.lead(mine, theirs)
        losses: dict[int, float] = {}
        for square, units in mine:
            for origin, attackers in theirs:
                roll = square - origin
                if square > tower.yellow and 0 < roll <= tower.dice.move:
                    moved = after(tower, theirs, Move(origin, square, attackers))
                    outcome = sum(
                        float(chance) * self.lead(with_units(mine, square, held), with_units(moved, square, left))
                        for (left, held), chance in fight_endings(tower.dice, attackers, units).items()
                    )
                    losses[roll] = max(losses.get(roll, 0), lead - outcome - self.rival.pace)
        return lead - sum(losses.values()) / tower.dice.move
