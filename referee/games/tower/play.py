"""Tower as `start`, `legal` and `apply`. Dice and god cards arrive as actions, which only `deal` makes."""

from collections.abc import Callable
from itertools import product
from random import Random

from generator.common.problems import UserError
from referee.games.tower import corrections, gods
from referee.games.tower.config import Tower
from referee.games.tower.dice import attacker_wins, check_roll
from referee.games.tower.moves import RESERVE, after, chosen_move, moves
from referee.games.tower.state import Action, Phase, State, enemy_on, units_on, with_units
from referee.games.tower.turns import begin_turn, end_if_due, end_turn, note, set_stacks, set_time

CHANCE_PHASES = ("roll", "fight", "draw", "god")
"""The dice or the pile decide these; a player decides the others."""


def start(tower: Tower, sides: int = 2) -> State:
    """Side 0 takes the first turn, so the last side picks a guild first."""
    if len(tower.guilds) < sides:
        raise UserError(f"{sides} players need {sides} different guilds, and the game has {len(tower.guilds)}.")
    return State(
        phase="guild",
        side=sides - 1,
        turns=0,
        roll=None,
        contested=None,
        guilds=[None] * sides,
        stacks=[[] for _ in range(sides)],
        scores=[0] * sides,
        gods=gods.full_pile(tower),
        last_round=False,
        playing_on=False,
        events=[],
    )


def legal(tower: Tower, state: State) -> list[Action]:
    """Every way that play can go on from here. Empty only when the game is over."""
    match state["phase"]:
        case "guild":
            return [{"do": "guild", "guild": name} for name in tower.guilds if name not in state["guilds"]]
        case "roll":
            return [{"do": "roll", "roll": roll + 1} for roll in range(tower.dice.move)]
        case "move":
            return [move.action() for move in moves(tower, state["stacks"][state["side"]], state["roll"] or 0)]
        case "fight":
            faces = range(1, tower.dice.fight + 1)
            return [{"do": "fight", "rolls": list(rolls)} for rolls in product(faces, faces)]
        case "draw":
            return [{"do": "draw", "god": name} for name in dict.fromkeys(gods.could_come_up(state["gods"]))]
        case "god":
            return [{"do": "god", "roll": roll + 1} for roll in range(tower.dice.god)]
    return []


def deal(tower: Tower, state: State, rng: Random) -> Action:
    """The action for a state in one of the CHANCE_PHASES."""
    match state["phase"]:
        case "roll":
            return {"do": "roll", "roll": rng.randint(1, tower.dice.move)}
        case "fight":
            return {"do": "fight", "rolls": [rng.randint(1, tower.dice.fight) for _ in range(2)]}
        case "god":
            return {"do": "god", "roll": rng.randint(1, tower.dice.god)}
    return {"do": "draw", "god": rng.choice(gods.could_come_up(state["gods"]))}


def apply(tower: Tower, state: State, action: Action) -> State:
    """The state after an action, with what happened under "events". The state given is left as it was."""
    verb = str(action.get("do"))
    phase, step = _STEPS.get(verb, (None, None))
    if state["phase"] == "over" or step is None or phase not in (None, state["phase"]):
        raise tower.refusal(*_AWAITED[state["phase"]])
    # A shallow copy is enough, because every step replaces the lists that it changes.
    state = state.copy()
    state["events"] = []
    step(tower, state, action)
    return state


def _choose_guild(tower: Tower, state: State, action: Action) -> None:
    name, side = str(action.get("guild")), state["side"]
    if name not in tower.guilds or name in state["guilds"]:
        raise tower.refusal("guild-choice", f"{name} is not among the guilds that are left.")
    state["guilds"] = [name if each == side else old for each, old in enumerate(state["guilds"])]
    note(state, "guild", guild=name, gods=[god for god in tower.gods if tower.free_pass(name, god)])
    if side:
        state["side"] -= 1
    else:
        begin_turn(state, 0)
        end_if_due(tower, state)


def _roll(tower: Tower, state: State, action: Action) -> None:
    state["roll"] = roll = check_roll(action.get("roll"), tower.dice.move)
    state["phase"] = "move"
    note(state, "roll", roll=roll)
    if not moves(tower, state["stacks"][state["side"]], roll):
        note(state, "stuck")
        end_turn(tower, state)


def _move(tower: Tower, state: State, action: Action) -> None:
    side = state["side"]
    move = chosen_move(tower, state["stacks"][side], state["roll"] or 0, action)
    set_stacks(state, side, stacks := after(tower, state["stacks"][side], move))
    size = units_on(stacks, move.to) if tower.merges_on(move.to) else move.units
    note(state, "spawn" if move.origin == RESERVE else "move", **move._asdict(), stack=size)
    if move.to == tower.summit:
        state["phase"] = "draw"
        note(state, "summit")
    elif move.to > tower.yellow and (enemy := enemy_on(state, move.to, side)) is not None:
        state["phase"], state["contested"] = "fight", move.to
        note(state, "attack", enemy=enemy, attackers=size, defenders=units_on(state["stacks"][enemy], move.to))
    else:
        end_turn(tower, state)


def _fight(tower: Tower, state: State, action: Action) -> None:
    rolls, side, square = action.get("rolls"), state["side"], state["contested"] or 0
    if not isinstance(rolls, list | tuple) or len(rolls) != 2:
        raise tower.refusal("fight-dice", "A fight takes two rolls: the attacker's, then the defender's.")
    attack, defence = (check_roll(roll, tower.dice.fight) for roll in rolls)
    enemy = enemy_on(state, square, side) or 0
    loser = enemy if attacker_wins(attack, defence) else side
    stacks = state["stacks"][loser]
    set_stacks(state, loser, with_units(stacks, square, units_on(stacks, square) - 1))
    attackers, defenders = (units_on(state["stacks"][each], square) for each in (side, enemy))
    note(state, "fight", enemy=enemy, rolls=[attack, defence], loser=loser, attackers=attackers, defenders=defenders)
    if not (attackers and defenders):
        note(state, "holds", side=side if attackers else enemy, units=attackers or defenders)
        end_turn(tower, state)


_STEPS: dict[str, tuple[Phase | None, Callable[[Tower, State, Action], None]]] = {
    "guild": ("guild", _choose_guild),
    "roll": ("roll", _roll),
    "spawn": ("move", _move),
    "move": ("move", _move),
    "fight": ("fight", _fight),
    "draw": ("draw", gods.draw),
    "god": ("god", gods.roll_against),
    "time": (None, set_time),
    "place": (None, corrections.place),
    "turn": (None, corrections.turn),
}

_AWAITED = {
    "guild": ("guild-choice", "Each player chooses a guild first."),
    "roll": ("movement-die", "A turn starts with the movement roll."),
    "move": ("must-move", "The die is rolled: spawn or move."),
    "fight": ("fight-until-one-side-left", "The fight goes on until one side is left. Both roll."),
    "draw": ("boss-draw-top-card", "Draw the top god card."),
    "god": ("stack-boss-retry", "Roll against the god until the stack passes or is gone."),
    "over": ("time-limit", "The game is over."),
}
