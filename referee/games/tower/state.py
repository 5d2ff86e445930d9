"""A game of Tower as plain data that survives JSON. Sides count from 0; squares count from 1, as on the board."""

from typing import Any, Literal, TypedDict

Phase = Literal["guild", "roll", "move", "fight", "draw", "god", "over"]

Action = dict[str, Any]
"""
By phase:
    guild  {"do": "guild", "guild": NAME}
    roll   {"do": "roll", "roll": N}
    move   {"do": "spawn", "to": SQUARE} or {"do": "move", "from": SQUARE}; "to" and "units" are checked if given
    fight  {"do": "fight", "rolls": [ATTACKER, DEFENDER]}
    draw   {"do": "draw", "god": NAME}
    god    {"do": "god", "roll": N}
At any point:
    {"do": "time", "up": BOOL}: the clock has run out, or has been given more time
Corrections by the table:
    {"do": "place", "side": SIDE, "square": SQUARE, "units": N}, where 0 clears the square
    {"do": "turn", "side": SIDE}
"""

Stacks = list[list[int]]
"""One side's [square, units] pairs, in order up the track."""


class Gods(TypedDict):
    """The god cards. The order of a shuffled pile is no part of the state: each draw says what came up."""

    top: str | None
    """The god being fought, or one that stayed on top."""
    shuffled: list[str]
    bottom: list[str]
    """Unbeaten gods under the shuffled ones, the next to come up first."""
    beaten: list[str]


class State(TypedDict):
    phase: Phase
    side: int
    """Who acts now."""
    turns: int
    """Turns completed, by all sides together."""
    roll: int | None
    """The movement roll, once made."""
    contested: int | None
    """The square of the fight in progress."""
    guilds: list[str | None]
    stacks: list[Stacks]
    scores: list[int]
    gods: Gods
    last_round: bool
    playing_on: bool
    """Time is up with the scores level, and the next point wins."""
    events: list[str]
    """What the latest action caused, in sentences."""


def units_on(stacks: Stacks, square: int) -> int:
    return sum(units for at, units in stacks if at == square)


def with_units(stacks: Stacks, square: int, units: int) -> Stacks:
    """The stacks with just this one on `square`, or none there for 0."""
    others = [stack for stack in stacks if stack[0] != square]
    return sorted([*others, [square, units]]) if units else others


def enemy_on(state: State, square: int, side: int) -> int | None:
    """Another side with units on this square."""
    for other, stacks in enumerate(state["stacks"]):
        if other != side and units_on(stacks, square):
            return other
    return None


def could_come_up(gods: Gods) -> list[str]:
    """The cards that may be on top, each as likely as the next."""
    return [gods["top"]] if gods["top"] else gods["shuffled"] or gods["bottom"][:1]
