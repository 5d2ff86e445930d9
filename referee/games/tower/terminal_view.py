"""A state as the position that a screen shows."""

from collections.abc import Sequence
from math import isfinite
from typing import Any

from generator.common.wording import listed
from referee.games.position import Position, Square
from referee.games.tower.config import Tower
from referee.games.tower.moves import reserve
from referee.games.tower.state import State, units_on

_YELLOW, _BLUE, _PURPLE = "#8a6d14", "#27476e", "#6d3fa8"


def position(tower: Tower, track: Sequence[dict[str, Any]], state: State, names: Sequence[str]) -> Position:
    is_between_rounds = (state["side"], state["phase"]) == (0, "roll")
    return Position(
        side=state["side"],
        question=question(tower, state, names[state["side"]]),
        summary=[
            f"{name} has {listed([f'{units} on square {square}' for square, units in stacks])}."
            for name, stacks in zip(names, state["stacks"], strict=True)
            if stacks
        ],
        holdings=[f"{reserve(tower, stacks)} in reserve" for stacks in state["stacks"]],
        track=[
            Square(
                _YELLOW if number <= tower.yellow else _BLUE if number < tower.summit else _PURPLE,
                centre(square),
                [units_on(stacks, number) for stacks in state["stacks"]],
            )
            for number, square in enumerate(track, 1)
        ],
        rest_of_round=[] if is_between_rounds else list(range(state["side"], len(names))),
    )


def centre(square: dict[str, Any]) -> tuple[float, float] | None:
    match square.get("at"):
        case [int() | float() as x, int() | float() as y, *_] if isfinite(x + y):
            return x, y
    return None


def question(tower: Tower, state: State, who: str) -> str:
    faces, god = tower.dice, state["gods"]["top"]
    if state["phase"] == "god" and god:
        needed = f"{tower.gods[god].number}{' or more' if faces.equal_or_higher else ''}"
        return f"{who} needs {needed} on the d{faces.god} to pass {god}."
    return {
        "guild": f"{who} picks a guild and its free pass.",
        "roll": f"{who} to roll the d{faces.move}.",
        "move": f"{who} rolled {state['roll']}, and moves.",
        "fight": f"A fight on square {state['contested']}: a d{faces.fight} each, {who}'s first.",
        "draw": f"{who} draws a god.",
    }.get(state["phase"], "")
