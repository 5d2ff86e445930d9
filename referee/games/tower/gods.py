"""The god pile, and a stack's trial on the summit."""

from referee.games.tower.config import Tower
from referee.games.tower.dice import check_roll
from referee.games.tower.state import Action, Gods, State, units_on, with_units
from referee.games.tower.turns import end_turn, note, set_stacks


def full_pile(tower: Tower) -> Gods:
    cards = [name for name, god in tower.gods.items() for _ in range(god.copies)]
    return Gods(top=None, shuffled=cards, bottom=[], beaten=[])


def could_come_up(gods: Gods) -> list[str]:
    """The cards that may be on top, each as likely as the next."""
    return [gods["top"]] if gods["top"] else gods["shuffled"] or gods["bottom"][:1]


def draw(tower: Tower, state: State, action: Action) -> None:
    name, gods = action.get("god"), state["gods"].copy()
    possible = could_come_up(gods)
    if name not in possible:
        choices = " or ".join(dict.fromkeys(possible))
        raise tower.refusal("boss-draw-top-card", f"The top card of the god pile must be {choices}, not {name}.")
    if gods["top"] is None:
        if gods["shuffled"]:
            gods["shuffled"] = list(gods["shuffled"])
            gods["shuffled"].remove(name)
        else:
            gods["bottom"] = gods["bottom"][1:]
    gods["top"] = name
    state["gods"], state["phase"] = gods, "god"
    free = tower.free_pass(state["guilds"][state["side"]], name)
    note(state, "draw", god=name, number=tower.gods[name].number, free=free)
    if free:
        _score(tower, state, name)


def roll_against(tower: Tower, state: State, action: Action) -> None:
    name, side = could_come_up(state["gods"])[0], state["side"]
    roll, number = check_roll(action.get("roll"), tower.dice.god), tower.gods[name].number
    passed = tower.dice.passes(roll, number)
    left = units_on(state["stacks"][side], tower.summit) - (not passed)
    note(state, "god", roll=roll, number=number, passed=passed, units=left)
    set_stacks(state, side, with_units(state["stacks"][side], tower.summit, left))
    if passed:
        _score(tower, state, name)
    elif not left:
        stays = "god-stays" in tower.house
        note(state, "unbeaten", god=name, stays=stays)
        if not stays:
            state["gods"] = {**state["gods"], "top": None, "bottom": [*state["gods"]["bottom"], name]}
        end_turn(tower, state)


def _score(tower: Tower, state: State, god: str) -> None:
    side = state["side"]
    points = units_on(state["stacks"][side], tower.summit)
    set_stacks(state, side, with_units(state["stacks"][side], tower.summit, 0))
    state["scores"] = [score + points * (each == side) for each, score in enumerate(state["scores"])]
    note(state, "score", points=points, total=state["scores"][side])
    state["gods"] = {**state["gods"], "top": None, "beaten": [*state["gods"]["beaten"], god]}
    if not could_come_up(state["gods"]):
        state["gods"] = full_pile(tower)
        note(state, "reshuffle")
    end_turn(tower, state)
