"""The strong bot, which weighs each move by the points that the position promises, and by the enemy's reply."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import product

from referee.games.tower.config import Tower
from referee.games.tower.moves import Move, after, reserve
from referee.games.tower.odds import expected_points, fight_endings, summit_endings
from referee.games.tower.state import Stacks, State, units_on, with_units

HORIZON = 24
"""With more turns left than this, a side plays as if the game had no end."""

# Estimates that were tuned by play against the simple plans.
JOINING_TURNS = 1.6
"""The turns that it takes to bring a unit onto a stack, or onto its first blue square, when one roll must do it."""
WAITING_SHARE = 0.8
"""How much of its worth a stack keeps while another one runs first."""
THREAT = 0.7
"""How much of an attack's gain to count on, when the rival moves first and may get away."""

_Worth = Callable[[Stacks], float]


class Prospects:
    """What one side's position is worth if nobody interferes: its expected points, beyond those of an empty board."""

    def __init__(self, tower: Tower, points: tuple[float, ...]) -> None:
        self.tower, self.points = tower, points
        self.arrivals = _arrivals(tower)
        camp = self._camp(tower.yellow)
        delays = self._delays(1, tower.yellow, near=0, rolls=0, spare=tower.units - 1).items()
        self.pace = max(points[size] / (1 + delay + self._climb(camp)) for size, delay in delays)
        """The points that a turn is worth."""
        self.afresh: list[float] = []
        """The points to be had from an empty board, by turns left."""
        for turns in range(HORIZON + 1):
            self.afresh.append(max(self._run(size, camp, turns - 1 - round(delay)) for size, delay in delays))
        self._stack = lru_cache(50_000)(self._weigh_stack)
        self._position = lru_cache(50_000)(self._weigh_position)

    def worth(self, stacks: Stacks, turns_left: int | None) -> float:
        near_the_end = turns_left is not None and turns_left <= HORIZON
        position = tuple(map(tuple, stacks))
        return self._position(position, reserve(self.tower, stacks), turns_left if near_the_end else None)

    def _weigh_position(self, stacks: tuple[tuple[int, ...], ...], spare: int, turns: int | None) -> float:
        """One stack is the next to run, and may grow first. The rest wait."""
        die = self.tower.dice.move
        waiting = lead = 0.0
        for square, units in stacks:
            grown = self._stack(units, square, 0, 0, 0, turns)
            alone = max(0, grown) * WAITING_SHARE
            if (camp := self._camp(square)) <= self.tower.yellow + die:
                behind = [at for at, size in stacks if at < camp and size == 1]
                rolls = len({at for at in behind if camp - at <= die})
                grown = self._stack(units, square, len(behind) - (camp != square), rolls, spare, turns)
            waiting += alone
            lead = max(lead, grown - alone)
        return waiting + lead

    def _weigh_stack(self, units: int, square: int, near: int, rolls: int, spare: int, turns: int | None) -> float:
        camp, delays = self._camp(square), self._delays(units, square, near, rolls, spare).items()
        if turns is None:
            return max(self.points[size] - self.pace * delay for size, delay in delays) - self.pace * self._climb(camp)
        return max(0, max(self._run(size, camp, turns - round(delay)) for size, delay in delays) - self.afresh[turns])

    def _camp(self, square: int) -> int:
        """Where a stack on this square would grow."""
        return square if self.tower.merges_on(square) else self.tower.yellow + 1

    def _delays(self, units: int, square: int, near: int, rolls: int, spare: int) -> dict[int, float]:
        """The turns that a stack needs to grow to each size.

        `near` units are on the board behind it, `rolls` is how many rolls bring one in, and `spare` are in reserve.
        """
        tower, camp, die = self.tower, self._camp(square), self.tower.dice.move
        from_yellow = sum(1 <= camp - roll <= tower.yellow for roll in range(1, die + 1))
        step = JOINING_TURNS * (die / max(1, from_yellow)) ** 0.75
        spawns_on_it = camp <= tower.yellow and "spawn-by-roll" not in tower.house
        spawn, wait = (1, 0) if spawns_on_it else (1 + step, JOINING_TURNS * (1 - rolls / die))
        setting_out = JOINING_TURNS * (camp != square)
        return {
            units + more: setting_out + wait * bool(more) + min(more, near) * step + max(0, more - near) * spawn
            for more in range(near + spare + 1)
        }

    def _run(self, units: int, square: int, turns: int) -> float:
        """The points from running this stack now, and then starting again with the turns that remain."""
        return sum(
            chance * (self.points[units] + self.afresh[turns - taken])
            for taken, chance in self.arrivals[square].items()
            if taken <= turns
        )

    def _climb(self, square: int) -> float:
        return sum(taken * chance for taken, chance in self.arrivals[square].items())


def _arrivals(tower: Tower) -> dict[int, dict[int, float]]:
    """From each square, the chance of taking each number of turns to reach the summit."""
    arrivals: dict[int, dict[int, float]] = {tower.summit: {0: 1.0}}
    for square in reversed(range(1, tower.summit)):
        chances = arrivals.setdefault(square, {})
        for roll in range(1, tower.dice.move + 1):
            for taken, chance in arrivals[min(square + roll, tower.summit)].items():
                chances[taken + 1] = chances.get(taken + 1, 0) + chance / tower.dice.move
    return arrivals


_shared = lru_cache(16)(Prospects)


@lru_cache(64)
def prospects_of(tower: Tower, guild: str | None) -> Prospects:
    """They depend only on the points that each size of stack can expect, so guilds that are alike in that share one."""
    sizes = range(tower.units + 1)
    return _shared(tower, tuple(float(expected_points(summit_endings(tower, guild, units))) for units in sizes))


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
