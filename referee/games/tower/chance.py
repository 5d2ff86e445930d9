"""Rolls the dice and turns the god cards."""

from random import Random

from referee.games.tower.config import Tower
from referee.games.tower.gods import could_come_up
from referee.games.tower.state import Action, State


def deal(tower: Tower, state: State, rng: Random) -> Action:
    """The action for a state in one of the engine's CHANCE_PHASES."""
    match state["phase"]:
        case "roll":
            return {"do": "roll", "roll": rng.randint(1, tower.dice.move)}
        case "fight":
            return {"do": "fight", "rolls": [rng.randint(1, tower.dice.fight) for _ in range(2)]}
        case "god":
            return {"do": "god", "roll": rng.randint(1, tower.dice.god)}
    return {"do": "draw", "god": rng.choice(could_come_up(state["gods"]))}
