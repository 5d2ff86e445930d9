"""Why a bot chose as it did."""

from generator.common.wording import counted
from referee.games.tower.config import Tower
from referee.games.tower.moves import defenders_on
from referee.games.tower.odds import expected_points, fight_win, summit_endings
from referee.games.tower.state import Action, State, units_on


def reason(tower: Tower, state: State, action: Action) -> str:
    side = state["side"]
    if action["do"] == "guild":
        cards = sum(god.copies for name, god in tower.gods.items() if tower.free_pass(action["guild"], name))
        pile = sum(god.copies for god in tower.gods.values())
        return f"Its free pass covers {cards} of the {pile} god cards, and no guild that is left does better."
    to, units = action["to"], action.get("units", 1)
    if to == tower.summit:
        return f"A stack of {units} can expect {_points(tower, state, units)} points from a god."
    if defenders := defenders_on(tower, state, to):
        chance = float(fight_win(tower.dice, units, defenders))
        return f"The attack wins {chance:.0%} of the time, and would cost the enemy {counted(defenders, 'unit')}."
    if tower.merges_on(to) and (there := units_on(state["stacks"][side], to)):
        joined, apart = (_points(tower, state, size) for size in (there + units, max(there, units)))
        return f"A stack of {there + units} can expect {joined} points from a god, up from {apart}."
    if action["do"] == "spawn":
        return "Nobody can attack it on yellow, and it can join a stack later."
    if _threats(tower, state, action["from"]) > _threats(tower, state, to):
        return "It moves out of the reach of an enemy."
    return f"It brings {counted(units, 'unit')} to within {counted(tower.summit - to, 'square')} of the summit."


def _points(tower: Tower, state: State, units: int) -> str:
    return f"{float(expected_points(summit_endings(tower, state['guilds'][state['side']], units))):.1f}"


def _threats(tower: Tower, state: State, square: int) -> int:
    enemies = [at for side, stacks in enumerate(state["stacks"]) if side != state["side"] for at, _ in stacks]
    return sum(0 < square - at <= tower.dice.move for at in enemies) if square > tower.yellow else 0
