"""Fights and gods from typed or rolled dice, played through Tower's engine."""

import re
import unicodedata
from collections.abc import Sequence
from random import Random

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.games.tower.config import Tower
from referee.games.tower.disputes.conditions import Conditions, Meeting, Settlement
from referee.games.tower.narration import narrate
from referee.games.tower.play import apply, deal, start
from referee.games.tower.state import Action, Event, State, units_on

SIDES = ("the attacker", "the defender")
dice = Random()


def settle_fight(conditions: Conditions, attackers: int, defenders: int, typed: list[str]) -> Settlement:
    conditions.check_stack(attackers)
    conditions.check_stack(defenders)
    tower, square = conditions.tower, 1
    state = start(tower) | {"side": 0, "phase": "fight", "contested": square}
    state["stacks"] = [[[square, attackers]], [[square, defenders]]]
    pairs = _read(typed, r"([0-9]{1,3}):([0-9]{1,3})", "a pair of rolls. Write the attacker's first, as in 3:2")
    state, events = _roll_out(tower, state, [{"do": "fight", "rolls": pair} for pair in pairs])
    exchanges = [event for event in events if event["what"] == "fight"]
    left = [units_on(stacks, square) for stacks in state["stacks"]]
    lines = [f"{attackers} against {defenders}{'' if pairs else ', with my dice'}.", *_told(events, SIDES)]
    if all(left):
        lines.append("The fight is not over: both roll again.")
    tied = ["tie-goes-to-attacker"] if any(len(set(event["rolls"])) == 1 for event in exchanges) else []
    rolls = [event["rolls"] for event in exchanges]
    facts = {"attackers": left[0], "defenders": left[1], "over": not all(left), "rolls": rolls}
    return Settlement(facts, lines + conditions.cite(*tied, *(["fight-until-one-side-left"] if all(left) else [])))


def settle_boss(conditions: Conditions, units: int, meeting: Meeting, typed: list[str]) -> Settlement:
    conditions.check_stack(units)
    if not meeting.god_is_known:
        raise UserError("Say which god was drawn: --number N for the number on its card, or --god NAME.")
    tower, (god,) = meeting.tower, meeting.tower.gods
    state = start(tower) | {"side": 0, "phase": "draw", "guilds": [meeting.guild, None]}
    state["stacks"] = [[[tower.summit, units]], []]
    state = apply(tower, state, {"do": "draw", "god": god})
    free, number = state["phase"] != "god", tower.gods[god].number
    rolls = _read(typed, "([0-9]{1,3})", "a roll. Write each as a number, as in 2 6 5")
    state, events = (state, []) if free else _roll_out(tower, state, [{"do": "god", "roll": roll} for (roll,) in rolls])
    tries = [event for event in events if event["what"] == "god"]
    points, left = state["scores"][0], units_on(state["stacks"][0], tower.summit)
    needed = f"needs {number}{' or more' if tower.dice.equal_or_higher else ''}{'' if rolls else ', with my dice'}"
    lines = [
        f"A stack of {units} faces {god}, and {f'has a free pass from {meeting.guild}' if free else needed}.",
        *_told(tries, ["the stack"]),
        "It is not over: roll again." if left else f"It scores {counted(points, 'point') if points else 'nothing'}.",
    ]
    facts = {"points": points, "over": not left, "units": left or points, "rolls": [event["roll"] for event in tries]}
    return Settlement(facts, lines + conditions.cite("guild-free-pass" if free else "boss-roll-match"))


def _read(typed: list[str], pattern: str, wanted: str) -> list[list[int]]:
    text = re.sub(r" ?: ?", ":", " ".join(unicodedata.normalize("NFKC", " ".join(typed)).split()))
    rolls = []
    for word in re.findall(r"[^ ,;]+", text):
        if not (found := re.fullmatch(pattern, word)):
            raise UserError(f"'{word[:40]}' is not {wanted}.")
        rolls.append([int(roll) for roll in found.groups()])
    return rolls


def _roll_out(tower: Tower, state: State, typed: list[Action]) -> tuple[State, list[Event]]:
    """Play the typed rolls and no more. With none typed, roll to the end."""
    phase, events, used = state["phase"], [], 0
    while state["phase"] == phase and (not typed or used < len(typed)):
        state = apply(tower, state, typed[used] if typed else deal(tower, state, dice))
        events += state["events"]
        used += 1
    if used < len(typed):
        raise UserError(
            f"It was over after {counted(used, 'roll')}, and you gave {len(typed)}. "
            "Check the size of the stacks, or leave off the extra rolls."
        )
    return state, events


def _told(events: list[Event], names: Sequence[str]) -> list[str]:
    return [line[0].upper() + line[1:] for line in narrate(events, names)]
