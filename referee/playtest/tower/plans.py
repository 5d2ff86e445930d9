"""Simple plans that a player could follow without thinking."""

from referee.games.tower.moves import RESERVE, Move, reserve
from referee.games.tower.odds import fight_win
from referee.games.tower.state import Stacks, State, enemy_on, units_on
from referee.games.tower.tower import Tower


def gather_and_run(tower: Tower, state: State, options: list[Move], size: int) -> Move:
    """Gather a stack of `size` near the foot of the tower, run it to the top, and begin again."""
    stacks, size = state["stacks"][state["side"]], min(size, tower.stack_limit)

    def appeal(move: Move) -> tuple[int, ...]:
        joined = units_on(stacks, move.to) if tower.merges_on(move.to) else 0
        if move.origin != RESERVE and _is_ready(tower, stacks, move, size):
            return 4, move.units, move.origin
        if joined and joined + move.units <= size:
            return 3, joined + move.units, move.to
        if move.origin == RESERVE and tower.units - reserve(tower, stacks) < size:
            # Where yellow squares do not stack, spreading out gives more rolls that reach the gathering square.
            return 2, -units_on(stacks, move.to), move.to
        if move.origin == RESERVE:
            return 1, 0, move.to
        return 1, 2 - move.units, -move.origin

    return max(options, key=appeal)


def hunt(tower: Tower, state: State, options: list[Move], size: int) -> Move:
    """Take the biggest fight that the odds favour, and otherwise gather and run."""

    def prey(move: Move) -> int:
        enemy = enemy_on(state, move.to, state["side"]) if move.to > tower.yellow else None
        defenders = 0 if enemy is None else units_on(state["stacks"][enemy], move.to)
        return defenders if defenders and fight_win(tower.dice, move.units, defenders) >= 0.5 else 0

    attack = max(options, key=prey)
    return attack if prey(attack) else gather_and_run(tower, state, options, size)


def _is_ready(tower: Tower, stacks: Stacks, move: Move, size: int) -> bool:
    """Big enough, or past the point where others can join it."""
    if move.units >= size or move.origin > tower.yellow + tower.dice.move:
        return True
    could_join = reserve(tower, stacks) + sum(units for square, units in stacks if square < move.origin)
    return not could_join and move.units == max(units for _, units in stacks) and tower.merges_on(move.origin)
