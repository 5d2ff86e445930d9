"""Where a roll can take a side's units, and why not."""

from typing import NamedTuple

from referee.games.tower.config import Tower
from referee.games.tower.state import Action, Stacks, State, enemy_on, units_on, with_units

RESERVE = 0


class Move(NamedTuple):
    origin: int
    """A square, or RESERVE for a spawn."""
    to: int
    units: int

    def action(self) -> Action:
        if self.origin == RESERVE:
            return {"do": "spawn", "to": self.to}
        return {"do": "move", "from": self.origin, "to": self.to, "units": self.units}


def reserve(tower: Tower, stacks: Stacks) -> int:
    return tower.units - sum(units for _, units in stacks)


def defenders_on(tower: Tower, state: State, square: int) -> int:
    """How many units the side that is to move would have to fight there."""
    enemy = enemy_on(state, square, state["side"]) if square > tower.yellow else None
    return 0 if enemy is None else units_on(state["stacks"][enemy], square)


def moves(tower: Tower, stacks: Stacks, roll: int) -> list[Move]:
    """Every legal move. Enemies never block one, so only the mover's stacks matter."""
    found = [Move(RESERVE, to, 1) for to in range(1, tower.yellow + 1)] if reserve(tower, stacks) else []
    found += dict.fromkeys(Move(square, min(square + roll, tower.summit), units) for square, units in stacks)
    return [move for move in found if not _obstacle(tower, roll, move)]


def chosen_move(tower: Tower, stacks: Stacks, roll: int, action: Action) -> Move:
    """The move that an action asks for, or a refusal."""
    move = _spawn(tower, stacks, action) if action["do"] == "spawn" else _step(tower, stacks, roll, action)
    if obstacle := _obstacle(tower, roll, move):
        raise tower.refusal(*obstacle)
    return move


def after(tower: Tower, stacks: Stacks, move: Move) -> Stacks:
    """The mover's stacks once it has landed, before any fight."""
    stacks = list(stacks)
    if move.origin != RESERVE:
        stacks.remove([move.origin, move.units])
    if tower.merges_on(move.to):
        return with_units(stacks, move.to, units_on(stacks, move.to) + move.units)
    return sorted([*stacks, [move.to, move.units]])


def _spawn(tower: Tower, stacks: Stacks, action: Action) -> Move:
    if not reserve(tower, stacks):
        raise tower.refusal("max-units-on-board", f"All {tower.units} units are on the board: move one.")
    to = action.get("to")
    if type(to) is not int or not 1 <= to <= tower.yellow:
        raise tower.refusal("spawn-any-yellow", f"A unit spawns on a yellow square, 1 to {tower.yellow}.")
    return Move(RESERVE, to, 1)


def _step(tower: Tower, stacks: Stacks, roll: int, action: Action) -> Move:
    origin = action.get("from")
    stack = next((stack for stack in stacks if stack[0] == origin), None)
    if stack is None:
        raise tower.refusal("choose-any-unit", f"You have no unit on square {origin}.")
    move = Move(stack[0], min(stack[0] + roll, tower.summit), stack[1])
    to = action.get("to", move.to)
    if action.get("units", move.units) != move.units:
        rule = "no-unstacking" if move.units > 1 else "choose-any-unit"
        raise tower.refusal(rule, f"A move from square {origin} takes exactly {move.units}.")
    if type(to) is int and to <= move.origin:
        raise tower.refusal("forward-only", "Units only move towards the top.")
    if to != move.to:
        raise tower.refusal("movement-die", f"A {roll} takes square {origin} to square {move.to}, not {to}.")
    return move


def _obstacle(tower: Tower, roll: int, move: Move) -> tuple[str, str] | None:
    """The house rule's objection to a move that the printed rules allow."""
    if move.origin == RESERVE:
        if move.to != roll and "spawn-by-roll" in tower.house:
            return "spawn-any-yellow", f"A {roll} spawns on yellow square {roll}."
    elif move.origin + roll > tower.summit and "exact-roll" in tower.house:
        return "overshoot", f"Square {move.origin} needs exactly {tower.summit - move.origin} to reach purple."
    return None
