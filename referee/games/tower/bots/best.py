"""The strong bot: weighs each move by the points that the position promises, and by the enemy's reply."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

from referee.games.tower.bots.prospects import Prospects, points_at_summit
from referee.games.tower.config import Tower
from referee.games.tower.moves import Move, after
from referee.games.tower.odds import fight_endings
from referee.games.tower.state import Stacks, State, units_on, with_units

THREAT = 0.7
"""How much of an attack's gain to count on, when the rival moves first and may get away."""

_Worth = Callable[[Stacks], float]
_shared = lru_cache(16)(Prospects)


@lru_cache(64)
def prospects_of(tower: Tower, guild: str | None) -> Prospects:
    """Guilds whose free passes are worth the same share their working."""
    return _shared(tower, points_at_summit(tower, guild))


@lru_cache(4096)
def _endings(tower: Tower, attackers: int, defenders: int) -> list[tuple[int, int, float]]:
    return [(*left, float(chance)) for left, chance in fight_endings(tower.dice, attackers, defenders).items()]


def best_guild(tower: Tower, names: list[str]) -> list[str]:
    """The guilds whose free pass is worth most."""
    worth = {name: prospects_of(tower, name).points[-1] for name in names}
    return [name for name in names if worth[name] == max(worth.values())]


def best_move(tower: Tower, state: State, options: list[Move], turns_left: int | None) -> Move:
    if len(options) == 1:
        return options[0]
    return max(options, key=_Judge(tower, state, turns_left).move)


class _Judge:
    """Values are the mover's expected points less those of the rival who moves next."""

    def __init__(self, tower: Tower, state: State, turns_left: int | None) -> None:
        side, sides = state["side"], len(state["scores"])
        rival = (side + 1) % sides
        self.tower, self.mine, self.theirs = tower, state["stacks"][side], state["stacks"][rival]
        my_turns = None if turns_left is None else max(0, turns_left - 1) // sides
        their_turns = None if turns_left is None else max(0, turns_left + sides - 2) // sides
        self.me = prospects_of(tower, state["guilds"][side])
        self.my_worth = partial(self.me.worth, turns_left=my_turns)
        self.their_worth = partial(prospects_of(tower, state["guilds"][rival]).worth, turns_left=their_turns)

    def move(self, move: Move) -> float:
        mine = after(self.tower, self.mine, move)
        if move.to == self.tower.summit:
            return self.me.points[move.units] + self.position(mine[:-1], self.theirs)
        return sum(chance * self.position(*left) for chance, *left in self.landing(mine, self.theirs, move.to))

    def position(self, mine: Stacks, theirs: Stacks) -> float:
        lead = self.my_worth(mine) - self.their_worth(theirs)
        danger = self.threat(theirs, mine, self.their_worth, self.my_worth)
        return lead - danger + THREAT * self.threat(mine, theirs, self.my_worth, self.their_worth)

    def threat(self, hunters: Stacks, prey: Stacks, hunters_worth: _Worth, preys_worth: _Worth) -> float:
        """What the hunters can expect to gain by attacking on their next roll."""
        tower = self.tower
        gains: dict[int, float] = {}
        for (origin, units), (square, _) in product(hunters, prey):
            roll = square - origin
            if square > tower.yellow and 0 < roll <= tower.dice.move:
                endings = self.landing(after(tower, hunters, Move(origin, square, units)), prey, square)
                lead = sum(chance * (hunters_worth(won) - preys_worth(held)) for chance, won, held in endings)
                gain = lead - self.me.pace - (hunters_worth(hunters) - preys_worth(prey))
                gains[roll] = max(gains.get(roll, 0), gain)
        return sum(gains.values()) / tower.dice.move

    def landing(self, movers: Stacks, others: Stacks, square: int) -> list[tuple[float, Stacks, Stacks]]:
        """The chance of each position that landing on a square may lead to."""
        if square <= self.tower.yellow or not (defenders := units_on(others, square)):
            return [(1, movers, others)]
        return [
            (chance, with_units(movers, square, won), with_units(others, square, held))
            for won, held, chance in _endings(self.tower, units_on(movers, square), defenders)
        ]
