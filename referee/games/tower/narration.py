"""Choices and questions in words, and the advice that a player is given."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.common.wording import counted
from referee.games.scene import Lesson
from referee.games.steps import Deed, Die, Spotlight
from referee.games.tower.config import Tower
from referee.games.tower.moves import defenders_on
from referee.games.tower.odds import expected_points, fight_win, summit_endings
from referee.games.tower.state import Action, State, enemy_on, units_on

MOST_ROLLS_TOLD = 3
MOST_ROLLS_LISTED = 8


def describe(tower: Tower, state: State, action: Action) -> str:
    """A legal guild, spawn or move as a line of a menu, with what it leads to."""
    if action["do"] == "guild":
        gods = [f"{name} ({tower.gods[name].number})" for name in tower.passed_by(action["guild"])]
        return f"{action['guild']}: passes {' and '.join(gods)}"
    side, to, units = state["side"], action["to"], action.get("units", 1)
    line = f"spawn on {to}" if action["do"] == "spawn" else f"move {stack_of(units)} from {action['from']} to {to}"
    if to == tower.summit:
        return f"{line}, to face a god"
    if defenders := defenders_on(tower, state, to):
        return f"{line}, attacking {stack_of(defenders)}"
    joined = units_on(state["stacks"][side], to) if tower.merges_on(to) else 0
    return f"{line}, making {stack_of(units + joined)}" if joined else line


def question(tower: Tower, state: State, who: str) -> str:
    faces, god = tower.dice, state["gods"]["top"]
    if state["phase"] == "god" and god:
        return f"{who} needs {faces.needed(tower.gods[god].number)} on the d{faces.god} to pass {god}."
    return {
        "guild": f"{who} picks a guild and its free pass.",
        "roll": f"{who} to roll the d{faces.move}.",
        "move": f"{who} rolled {state['roll']}, and moves.",
        "fight": f"A fight on square {state['contested']}: a d{faces.fight} each, {who}'s first.",
        "draw": f"{who} draws a god.",
    }.get(state["phase"], "")


def summed_up(deeds: Sequence[Deed]) -> list[str]:
    """A long run of rolls is told by its dice alone."""
    sentences = []
    for kind, group in groupby(deeds, lambda deed: deed.action["do"]):
        run = list(group)
        if kind in ("fight", "god") and len(run) > MOST_ROLLS_TOLD:
            rolls = [":".join(map(str, deed.action.get("rolls") or [deed.action["roll"]])) for deed in run]
            shown = rolls if len(rolls) <= MOST_ROLLS_LISTED else [*rolls[: MOST_ROLLS_LISTED - 1], "…", rolls[-1]]
            sentences += [f"The dice: {' '.join(shown)}.", *(run[-1].sentences[1:] or run[-1].sentences)]
        else:
            sentences += [sentence for deed in run for sentence in deed.sentences]
    return sentences


def spotlight(tower: Tower, state: State, action: Action) -> Spotlight:
    side, dice = state["side"], tower.dice
    match action:
        case {"do": "guild", "guild": card} | {"do": "draw", "god": card}:
            return Spotlight(cards=[card])
        case {"do": "roll" | "god" as kind, "roll": roll}:
            return Spotlight(dice=[Die(dice.move if kind == "roll" else dice.god, roll, side)])
        case {"do": "fight", "rolls": [attack, defence]}:
            enemy = enemy_on(state, state["contested"] or 0, side) or 0
            return Spotlight(dice=[Die(dice.fight, attack, side), Die(dice.fight, defence, enemy)])
    return Spotlight()


def stack_of(units: int) -> str:
    return "a unit" if units == 1 else f"a stack of {units}"


def reason(tower: Tower, state: State, action: Action) -> str:
    """Why a bot chose as it did, for a hint."""
    side = state["side"]
    if action["do"] == "guild":
        cards = sum(tower.gods[name].copies for name in tower.passed_by(action["guild"]))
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


def lessons(tower: Tower, state: State, actions: Sequence[Action], may_roll: bool) -> Iterator[Lesson]:
    """What a newcomer needs to be told, at the moment that it first matters."""
    if not (actions or may_roll):
        return
    phase, beats = state["phase"], "its number or more" if tower.dice.equal_or_higher else "its exact number"
    text = "**The most points wins.** Climb to the top of the tower and get past a god: each unit that does scores 1."
    yield Lesson("points", text, "scores")
    if phase == "guild":
        yield Lesson("guild", "Each guild has a **free pass** from one god. Tap the one that you will lead.", "offer")
    elif phase == "roll":
        yield Lesson("roll", "Each turn, roll. Then move one unit that far, or bring a new one on.", "buttons")
    elif phase == "fight":
        text = "Both roll, and the lower loses a unit, until one side is left. Ties go to the attacker."
        yield Lesson("fight", text, "buttons")
    elif phase in ("draw", "god"):
        yield Lesson("god", f"To pass a god, roll {beats}. Each miss costs a unit, and the rest score.", "buttons")
    moves = [action for action in actions if action["do"] == "move"]
    if any(action["do"] == "spawn" for action in actions):
        text = "New units come from your **reserve** onto a yellow square, where nobody fights."
        yield Lesson("spawn", text, "board")
    if moves:
        yield Lesson("move", "Tap a unit to see where it lands, or tap your reserve to bring on another.", "board")
    if state["stacks"][state["side"]] and actions and tower.merges_on(1):
        text = "Your units on one square form a **stack** and move as one. Big stacks beat gods far more often."
        yield Lesson("stack", text, "board")
    for action in moves:
        if defenders := defenders_on(tower, state, action["to"]):
            text = f"You can **attack** the {defenders} on square {action['to']}. Lost units go back to the reserve."
            yield Lesson("attack", text, "board")
