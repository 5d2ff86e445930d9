"""Tower's bots by name, and the simple plans that a player could follow without thinking."""

from random import Random

from referee.games.tower.best_bot import best_guild, best_move
from referee.games.tower.config import Tower
from referee.games.tower.moves import RESERVE, Move, defenders_on, moves, reserve
from referee.games.tower.odds import fight_win
from referee.games.tower.play import legal
from referee.games.tower.state import Action, Stacks, State, units_on

BOTS = {
    "random": "Makes any legal move.",
    "easy": "Plays as pairs does: gathers a stack of two, then runs it.",
    "normal": "Plays as hunter does: runs stacks of four, and fights when the odds favour it.",
    "hard": "Weighs every move by expected points, the enemy's reply and the time left.",
    "best": "Another name for hard, which weighs every move.",
    "singles": "Runs one unit at a time to the top.",
    "pairs": "Gathers a stack of two, then runs it.",
    "fours": "Gathers a stack of four, then runs it.",
    "eights": "Gathers a stack of eight, then runs it.",
    "hunter": "Plays as fours does, but takes every fight that the odds favour.",
}
_PLAYS_AS = {"easy": "pairs", "normal": "hunter", "hard": "best"}
STACK_SIZES = {"singles": 1, "pairs": 2, "fours": 4, "eights": 8, "hunter": 4}


def next_action(tower: Tower, bot: str, state: State, seat: int, rng: Random, turns_left: int | None) -> Action:
    """`turns_left` counts all sides' turns, this one included, where the end can be foreseen."""
    bot = _PLAYS_AS.get(bot, bot)
    if state["phase"] == "guild":
        names = [action["guild"] for action in legal(tower, state)]
        return {"do": "guild", "guild": rng.choice(names if bot == "random" else best_guild(tower, names))}
    options = moves(tower, state["stacks"][seat], state["roll"] or 0)
    if bot == "random":
        return rng.choice(options).action()
    if bot == "best":
        return best_move(tower, state, options, turns_left).action()
    plan = hunt if bot == "hunter" else gather_and_run
    return plan(tower, state, options, STACK_SIZES[bot]).action()


def gather_and_run(tower: Tower, state: State, options: list[Move], size: int) -> Move:
    """Gather a stack of `size` near the foot of the tower, run it to the top, and begin again."""
    stacks, size = state["stacks"][state["side"]], min(size, tower.units)
    runners = [stack for stack in stacks if _is_ready(tower, stacks, stack, size)]
    camps = [stack for stack in stacks if stack not in runners and _can_grow(tower, stack[0])]
    camp = max(camps, key=lambda stack: (stack[1], -stack[0]))[0] if camps else None

    def appeal(move: Move) -> tuple[int, ...]:
        there = units_on(stacks, move.to)
        if [move.origin, move.units] in runners:
            return 6, move.units, move.origin
        if there and tower.merges_on(move.to):
            return 5 if there + move.units <= size else 0, there + move.units, move.to
        if camp is None and move.origin != RESERVE and tower.yellow < move.to <= tower.yellow + 2:
            return 4, -move.to
        if move.origin == RESERVE:
            # A unit on each square behind the camp makes the most rolls useful.
            return 3, camp is None or move.to + tower.dice.move >= camp, -there, move.to
        return 2, camp is None or move.to < camp, move.origin > (camp or tower.summit), -move.to

    return max(options, key=appeal)


def hunt(tower: Tower, state: State, options: list[Move], size: int) -> Move:
    """Take the biggest fight that the odds favour, and otherwise gather and run."""

    def prey(move: Move) -> int:
        defenders = defenders_on(tower, state, move.to)
        return defenders if defenders and fight_win(tower.dice, move.units, defenders) >= 0.5 else 0

    attack = max(options, key=prey)
    return attack if prey(attack) else gather_and_run(tower, state, options, size)


def _can_grow(tower: Tower, square: int) -> bool:
    return tower.merges_on(square) and square <= tower.yellow + tower.dice.move


def _is_ready(tower: Tower, stacks: Stacks, stack: list[int], size: int) -> bool:
    """Whether a stack is big enough to run, or as big as it is likely to get."""
    square, units = stack
    if units >= size or not tower.merges_on(square):
        return units >= size
    if not _can_grow(tower, square):
        return 2 * units >= size
    could_join = reserve(tower, stacks) + sum(behind for at, behind in stacks if at < square)
    return not could_join and 2 * units > size
