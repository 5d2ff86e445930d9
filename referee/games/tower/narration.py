"""Events and choices in words."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from generator.common.wording import counted
from referee.games.steps import Deed, Die, Spotlight
from referee.games.tower.config import Tower
from referee.games.tower.moves import defenders_on
from referee.games.tower.state import Action, Event, State, enemy_on, units_on

MOST_ROLLS_TOLD = 3
MOST_ROLLS_LISTED = 8


def narrate(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """A sentence for each event. `names` are the sides' names in turn order."""
    return [_sentence(event, names) for event in events]


def describe(tower: Tower, state: State, action: Action) -> str:
    """A legal guild, spawn or move as a line of a menu, with what it leads to."""
    if action["do"] == "guild":
        gods = [f"{name} ({god.number})" for name, god in tower.gods.items() if tower.free_pass(action["guild"], name)]
        return f"{action['guild']}: passes {' and '.join(gods)}"
    side, to, units = state["side"], action["to"], action.get("units", 1)
    line = f"spawn on {to}" if action["do"] == "spawn" else f"move {_group(units)} from {action['from']} to {to}"
    if to == tower.summit:
        return f"{line}, to face a god"
    if defenders := defenders_on(tower, state, to):
        return f"{line}, attacking {_group(defenders)}"
    joined = units_on(state["stacks"][side], to) if tower.merges_on(to) else 0
    return f"{line}, making {_group(units + joined)}" if joined else line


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


def _group(units: int) -> str:
    return "a unit" if units == 1 else f"a stack of {units}"


def _sentence(event: Event, names: Sequence[str]) -> str:
    who = names[event["side"]]
    match event:
        case {"what": "guild", "guild": guild, "gods": gods}:
            return f"{who} leads {guild}, with a free pass from {' and '.join(gods)}."
        case {"what": "roll", "roll": roll}:
            return f"{who} rolls {roll}."
        case {"what": "stuck"}:
            return f"{who} has no legal move, and loses the turn."
        case {"what": "spawn" | "move" as what, "origin": origin, "to": to, "units": units, "stack": stack}:
            deed = f"spawns on {to}" if what == "spawn" else f"moves {_group(units)} from {origin} to {to}"
            return f"{who} {deed}{f', making {_group(stack)}' if stack > units else ''}."
        case {"what": "summit"}:
            return f"{who} reaches the summit."
        case {"what": "attack", "enemy": enemy, "attackers": attackers, "defenders": defenders}:
            return f"{who} attacks {names[enemy]}: {attackers} against {defenders}."
        case {"what": "fight", "rolls": [attack, defence], "loser": loser}:
            tie = ", and a tie goes to the attacker" if attack == defence else ""
            left = f"{event['attackers']} against {event['defenders']}"
            return f"{attack} to {defence}{tie}: {names[loser]} loses a unit, leaving {left}."
        case {"what": "holds", "units": units}:
            return f"{who} holds the square with {counted(units, 'unit')}."
        case {"what": "draw", "god": god, "number": number, "free": free}:
            return f"{who} draws {god}{': a free pass' if free else f', whose number is {number}'}."
        case {"what": "god", "roll": roll, "passed": True}:
            return f"{who} rolls {roll}: the god is beaten."
        case {"what": "god", "roll": roll, "units": units}:
            return f"{who} rolls {roll} and loses a unit, leaving {units or 'none'}."
        case {"what": "unbeaten", "god": god, "stays": stays}:
            return f"{god} is unbeaten, and {'stays on top' if stays else 'goes to the bottom'} of the pile."
        case {"what": "score", "points": points, "total": total}:
            return f"{who} scores {counted(points, 'point')}, and has {total}."
        case {"what": "place", "square": square, "units": units}:
            return f"{who} now has {counted(units, 'unit')} on square {square}."
        case {"what": "turn"}:
            return f"It is {who}'s turn."
        case {"what": "over", "winners": [winner], "points": points}:
            return f"{names[winner]} wins with {counted(points, 'point')}."
        case {"what": "over", "points": points}:
            return f"The game is a draw, at {counted(points, 'point')} each."
    return _ANNOUNCEMENTS[event["what"]]


_ANNOUNCEMENTS = {
    "reshuffle": "The god pile is empty: shuffle the beaten gods to make a new one.",
    "time": "Time is up.",
    "more-time": "There is time on the clock again.",
    "play-on": "The scores are level: the next point wins.",
}
