"""Putting the referee's position right when it has drifted from the real board."""

from generator.common.problems import UserError
from referee.games.tower.config import Tower
from referee.games.tower.moves import moves, reserve
from referee.games.tower.state import Action, State, enemy_on, with_units
from referee.games.tower.turns import begin_turn, end_if_due, note, set_stacks


def place(tower: Tower, state: State, action: Action) -> None:
    side = _side(state, action)
    square = _within(action, "square", 1, tower.summit - 1)
    units = _within(action, "units", 0, tower.units)
    _between_fights(state)
    stacks = with_units(state["stacks"][side], square, 0)
    if units > (spare := reserve(tower, stacks)):
        raise tower.refusal("max-units-on-board", f"Only {spare} of the {tower.units} units are not on other squares.")
    if units and square > tower.yellow and enemy_on(state, square, side) is not None:
        raise tower.refusal("fight-until-one-side-left", f"An enemy holds square {square}. Clear it first.")
    if not tower.merges_on(square):
        stacks = sorted(stacks + [[square, 1] for _ in range(units)])
    else:
        stacks = with_units(stacks, square, units)
    set_stacks(state, side, stacks)
    note(state, "place", side=side, square=square, units=units)
    if state["roll"] and not moves(tower, state["stacks"][state["side"]], state["roll"]):
        begin_turn(state, state["side"])


def turn(tower: Tower, state: State, action: Action) -> None:
    side = _side(state, action)
    _between_fights(state)
    state["turns"] += (side - state["side"]) % len(state["scores"])
    begin_turn(state, side)
    note(state, "turn")
    end_if_due(tower, state)


def _between_fights(state: State) -> None:
    if state["phase"] == "guild":
        raise UserError("Choose the guilds first.")
    if state["phase"] not in ("roll", "move"):
        raise UserError("Finish this fight, or undo it, before you correct the position.")


def _side(state: State, action: Action) -> int:
    return _within(action, "side", 0, len(state["scores"]) - 1)


def _within(action: Action, key: str, least: int, most: int) -> int:
    value = action.get(key)
    if type(value) is not int or not least <= value <= most:
        raise UserError(f"The {key} must be from {least} to {most}, not {value}.")
    return value
