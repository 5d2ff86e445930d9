"""Tower's bots by name, and how to ask one for its move."""

from random import Random

from referee.games.tower.bots.best import best_guild, best_move
from referee.games.tower.bots.plans import gather_and_run, hunt
from referee.games.tower.config import Tower
from referee.games.tower.moves import moves
from referee.games.tower.play import legal
from referee.games.tower.state import Action, State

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


def next_action(tower: Tower, state: State, bot: str, rng: Random, turns_left: int | None = None) -> Action:
    """`turns_left` counts all sides' turns, this one included, where the end can be foreseen."""
    bot = _PLAYS_AS.get(bot, bot)
    if state["phase"] == "guild":
        names = [action["guild"] for action in legal(tower, state)]
        return {"do": "guild", "guild": rng.choice(names if bot == "random" else best_guild(tower, names))}
    options = moves(tower, state["stacks"][state["side"]], state["roll"] or 0)
    if bot == "random":
        return rng.choice(options).action()
    if bot == "best":
        return best_move(tower, state, options, turns_left).action()
    plan = hunt if bot == "hunter" else gather_and_run
    return plan(tower, state, options, STACK_SIZES[bot]).action()
