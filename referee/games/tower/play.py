"""Tower as `start`, `legal` and `apply`. Dice and god cards arrive as actions, which only `deal` makes."""

from collections.abc import Callable, Sequence
from random import Random

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.games.tower.config import Tower
from referee.games.tower.moves import after, chosen_move, moves, reserve
from referee.games.tower.narration import stack_of
from referee.games.tower.state import Action, Gods, Phase, Stacks, State, could_come_up, enemy_on, units_on, with_units

CHANCE_PHASES = ("roll", "fight", "draw", "god")
"""The dice or the pile decide these phases, and a player decides the others."""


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
        gods=_full_pile(tower),
        last_round=False,
        playing_on=False,
        events=[],
    )


def legal(tower: Tower, state: State) -> list[Action]:
    """What the side that is to act may choose. There is nothing to choose in the CHANCE_PHASES."""
    if state["phase"] == "guild":
        return [{"do": "guild", "guild": name} for name in tower.guilds if name not in state["guilds"]]
    if state["phase"] == "move":
        return [move.action() for move in moves(tower, state["stacks"][state["side"]], state["roll"] or 0)]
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
    return {"do": "draw", "god": rng.choice(could_come_up(state["gods"]))}


def apply(tower: Tower, state: State, action: Action, names: Sequence[str] = ()) -> State:
    """The state after an action, with what happened under "events". The state given is left as it was.

    `names` are the sides', in turn order. A playtest, in which nobody reads the events, gives none.
    """
    phase, step = _STEPS.get(str(action.get("do")), (None, None))
    if state["phase"] == "over" or step is None or phase not in (None, state["phase"]):
        raise tower.refusal(*AWAITED[state["phase"]])
    play = _Play(tower, state, names or [""] * len(state["scores"]))
    step(play, action)
    return play.state


class _Play:
    """Carries out one action. A shallow copy of the state is enough, because each step replaces what it changes."""

    def __init__(self, tower: Tower, state: State, names: Sequence[str]) -> None:
        self.tower, self.state, self.names = tower, state.copy(), names
        self.side, self.who = state["side"], names[state["side"]]
        self.state["events"] = []
        self.say = self.state["events"].append

    def choose_guild(self, action: Action) -> None:
        state, name = self.state, str(action.get("guild"))
        if name not in self.tower.guilds or name in state["guilds"]:
            raise self.tower.refusal("guild-choice", f"{name} is not among the guilds that are left.")
        state["guilds"] = [name if each == self.side else old for each, old in enumerate(state["guilds"])]
        self.say(f"{self.who} leads {name}, with a free pass from {' and '.join(self.tower.passed_by(name))}.")
        if self.side:
            state["side"] -= 1
        else:
            self._begin_turn(0)
            self._end_if_due()

    def roll(self, action: Action) -> None:
        roll = _checked_roll(action.get("roll"), self.tower.dice.move)
        self.state["phase"], self.state["roll"] = "move", roll
        self.say(f"{self.who} rolls {roll}.")
        if not moves(self.tower, self.state["stacks"][self.side], roll):
            self.say(f"{self.who} has no legal move, and loses the turn.")
            self._end_turn()

    def move(self, action: Action) -> None:
        tower, state, side = self.tower, self.state, self.side
        move = chosen_move(tower, state["stacks"][side], state["roll"] or 0, action)
        self._set_stacks(side, after(tower, state["stacks"][side], move))
        size = self._units(side, move.to) if tower.merges_on(move.to) else move.units
        deed = f"moves {stack_of(move.units)} from {move.origin} to" if move.origin else "spawns on"
        self.say(f"{self.who} {deed} {move.to}{f', making {stack_of(size)}' if size > move.units else ''}.")
        if move.to == tower.summit:
            state["phase"] = "draw"
            self.say(f"{self.who} reaches the summit.")
        elif move.to > tower.yellow and (enemy := enemy_on(state, move.to, side)) is not None:
            state["phase"], state["contested"] = "fight", move.to
            self.say(f"{self.who} attacks {self.names[enemy]}: {size} against {self._units(enemy, move.to)}.")
        else:
            self._end_turn()

    def fight(self, action: Action) -> None:
        rolls, side, square = action.get("rolls"), self.side, self.state["contested"] or 0
        if not isinstance(rolls, list | tuple) or len(rolls) != 2:
            raise self.tower.refusal("fight-dice", "A fight takes two rolls: the attacker's, then the defender's.")
        attack, defence = (_checked_roll(roll, self.tower.dice.fight) for roll in rolls)
        enemy = enemy_on(self.state, square, side) or 0
        winner, loser = (side, enemy) if self.tower.dice.attacker_wins(attack, defence) else (enemy, side)
        self._set_units(loser, square, self._units(loser, square) - 1)
        tie = ", and a tie goes to the attacker" if attack == defence else ""
        left = f"{self._units(side, square)} against {self._units(enemy, square)}"
        self.say(f"{attack} to {defence}{tie}: {self.names[loser]} loses a unit, leaving {left}.")
        if not self._units(loser, square):
            self.say(f"{self.names[winner]} holds the square with {counted(self._units(winner, square), 'unit')}.")
            self._end_turn()

    def draw(self, action: Action) -> None:
        name, gods = action.get("god"), self.state["gods"].copy()
        if name not in could_come_up(gods):
            choices = " or ".join(dict.fromkeys(could_come_up(gods)))
            reason = f"The top card of the god pile must be {choices}, not {name}."
            raise self.tower.refusal("boss-draw-top-card", reason)
        if gods["top"] is None and gods["shuffled"]:
            gods["shuffled"] = list(gods["shuffled"])
            gods["shuffled"].remove(name)
        elif gods["top"] is None:
            gods["bottom"] = gods["bottom"][1:]
        self.state["gods"], self.state["phase"] = {**gods, "top": name}, "god"
        if self.tower.free_pass(self.state["guilds"][self.side], name):
            self.say(f"{self.who} draws {name}: a free pass.")
            self._score(name)
        else:
            self.say(f"{self.who} draws {name}, whose number is {self.tower.gods[name].number}.")

    def face_god(self, action: Action) -> None:
        tower, gods = self.tower, self.state["gods"]
        name, roll = could_come_up(gods)[0], _checked_roll(action.get("roll"), tower.dice.god)
        if tower.dice.passes(roll, tower.gods[name].number):
            self.say(f"{self.who} rolls {roll}: the god is beaten.")
            self._score(name)
            return
        left = self._units(self.side, tower.summit) - 1
        self._set_units(self.side, tower.summit, left)
        self.say(f"{self.who} rolls {roll} and loses a unit, leaving {left or 'none'}.")
        if not left:
            stays = "god-stays" in tower.house
            self.say(f"{name} is unbeaten, and {'stays on top' if stays else 'goes to the bottom'} of the pile.")
            self.state["gods"] = gods if stays else {**gods, "top": None, "bottom": [*gods["bottom"], name]}
            self._end_turn()

    def _score(self, god: str) -> None:
        state, side, points = self.state, self.side, self._units(self.side, self.tower.summit)
        self._set_units(side, self.tower.summit, 0)
        state["scores"] = [score + points * (each == side) for each, score in enumerate(state["scores"])]
        self.say(f"{self.who} scores {counted(points, 'point')}, and has {state['scores'][side]}.")
        state["gods"] = {**state["gods"], "top": None, "beaten": [*state["gods"]["beaten"], god]}
        if not could_come_up(state["gods"]):
            state["gods"] = _full_pile(self.tower)
            self.say("The god pile is empty: shuffle the beaten gods to make a new one.")
        self._end_turn()

    def set_time(self, action: Action) -> None:
        if (is_up := bool(action.get("up", True))) != self.state["last_round"]:
            self.state["last_round"], self.state["playing_on"] = is_up, False
            self.say("Time is up." if is_up else "There is time on the clock again.")
            self._end_if_due()

    def correct_square(self, action: Action) -> None:
        tower, state, side = self.tower, self.state, self._corrected_side(action)
        square, units = _within(action, "square", 1, tower.summit - 1), _within(action, "units", 0, tower.units)
        others = with_units(state["stacks"][side], square, 0)
        if units > (spare := reserve(tower, others)):
            reason = f"Only {spare} of the {tower.units} units are not on other squares."
            raise tower.refusal("max-units-on-board", reason)
        if units and square > tower.yellow and enemy_on(state, square, side) is not None:
            raise tower.refusal("fight-until-one-side-left", f"An enemy holds square {square}. Clear it first.")
        if tower.merges_on(square):
            self._set_units(side, square, units)
        else:
            self._set_stacks(side, sorted(others + [[square, 1] for _ in range(units)]))
        self.say(f"{self.names[side]} now has {counted(units, 'unit')} on square {square}.")
        if state["roll"] and not moves(tower, state["stacks"][self.side], state["roll"]):
            self._begin_turn(self.side)

    def correct_turn(self, action: Action) -> None:
        side = self._corrected_side(action)
        self.state["turns"] += (side - self.side) % len(self.names)
        self._begin_turn(side)
        self.say(f"It is {self.names[side]}'s turn.")
        self._end_if_due()

    def _corrected_side(self, action: Action) -> int:
        """The side that a correction names. It is refused if the position cannot be corrected now."""
        if self.state["phase"] == "guild":
            raise UserError("Choose the guilds first.")
        if self.state["phase"] not in ("roll", "move"):
            raise UserError("Finish this fight, or undo it, before you correct the position.")
        return _within(action, "side", 0, len(self.names) - 1)

    def _units(self, side: int, square: int) -> int:
        return units_on(self.state["stacks"][side], square)

    def _set_units(self, side: int, square: int, units: int) -> None:
        self._set_stacks(side, with_units(self.state["stacks"][side], square, units))

    def _set_stacks(self, side: int, stacks: Stacks) -> None:
        self.state["stacks"] = [stacks if each == side else old for each, old in enumerate(self.state["stacks"])]

    def _begin_turn(self, side: int) -> None:
        self.state.update({"phase": "roll", "side": side, "roll": None, "contested": None})

    def _end_turn(self) -> None:
        self.state["turns"] += 1
        self._begin_turn((self.side + 1) % len(self.names))
        self._end_if_due()

    def _end_if_due(self) -> None:
        tower, state, scores = self.tower, self.state, self.state["scores"]
        is_between_rounds = state["side"] == 0 and state["phase"] == "roll"
        if not (state["last_round"] and (is_between_rounds or state["playing_on"] or "stop-dead" in tower.house)):
            return
        if not tower.scoring.plays_on(scores):
            best, *tied = tower.scoring.best(scores)
            state["phase"], points = "over", counted(scores[best], "point")
            self.say(f"The game is a draw, at {points} each." if tied else f"{self.names[best]} wins with {points}.")
        elif not state["playing_on"]:
            state["playing_on"] = True
            self.say("The scores are level: the next point wins.")


def _full_pile(tower: Tower) -> Gods:
    cards = [name for name, god in tower.gods.items() for _ in range(god.copies)]
    return Gods(top=None, shuffled=cards, bottom=[], beaten=[])


def _checked_roll(roll: object, faces: int) -> int:
    if type(roll) is not int or not 1 <= roll <= faces:
        raise UserError(f"A d{faces} shows 1 to {faces}, not {roll}.")
    return roll


def _within(action: Action, key: str, least: int, most: int) -> int:
    value = action.get(key)
    if type(value) is not int or not least <= value <= most:
        raise UserError(f"The {key} must be from {least} to {most}, not {value}.")
    return value


_STEPS: dict[str, tuple[Phase | None, Callable[[_Play, Action], None]]] = {
    "guild": ("guild", _Play.choose_guild),
    "roll": ("roll", _Play.roll),
    "spawn": ("move", _Play.move),
    "move": ("move", _Play.move),
    "fight": ("fight", _Play.fight),
    "draw": ("draw", _Play.draw),
    "god": ("god", _Play.face_god),
    "time": (None, _Play.set_time),
    "place": (None, _Play.correct_square),
    "turn": (None, _Play.correct_turn),
}
"""For each kind of action, the phase that it needs, if any, and what carries it out."""
AWAITED = {
    "guild": ("guild-choice", "Each player chooses a guild first."),
    "roll": ("movement-die", "A turn starts with the movement roll."),
    "move": ("must-move", "The die is rolled: spawn or move."),
    "fight": ("fight-until-one-side-left", "The fight goes on until one side is left. Both roll."),
    "draw": ("boss-draw-top-card", "Draw the top god card."),
    "god": ("stack-boss-retry", "Roll against the god until the stack passes or is gone."),
    "over": ("time-limit", "The game is over."),
}
"""For each phase, the rule and the reason for refusing an action that belongs to another."""
