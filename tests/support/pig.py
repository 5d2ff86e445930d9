"""Pig, a whole game in one file: roll and add, lose it all on a 1, or hold and bank it."""

from pydantic import Field

from generator.common.problems import UserError
from referee.games.position import Choice, Position
from referee.games.protocol import Engine
from referee.settings import EngineSettings


class PigSettings(EngineSettings):
    goal: int = Field(20, ge=1)


class Pig(Engine):
    settings_record = PigSettings

    def set_up(self, teams):
        yield f"Find a d6, and play to {self.settings.goal}."

    def start(self, sides):
        return {"scores": [0] * sides, "turns": 0, "held": 0, "rolling": True}

    def to_act(self, state):
        return None if state["rolling"] else self.whose_turn(state)

    def legal(self, state):
        return [] if self.is_over(state) else list(range(1, 7)) if state["rolling"] else ["again", "hold"]

    def chance(self, state, rng):
        return rng.randint(1, 6)

    def rolled_action(self, state, rolls):
        return rolls[0], rolls[1:]

    def apply(self, state, action):
        if action not in self.legal(state):
            raise UserError(f"{action} will not do.")
        if action == "again":
            return state | {"rolling": True}
        if action not in ("hold", 1):
            return state | {"held": state["held"] + action, "rolling": False}
        scores = list(state["scores"])
        scores[self.whose_turn(state)] += state["held"] if action == "hold" else 0
        return {"scores": scores, "turns": state["turns"] + 1, "held": 0, "rolling": True}

    def is_over(self, state):
        return max(state["scores"]) >= self.settings.goal

    def scores(self, state):
        return state["scores"]

    def with_points(self, state, scores):
        return state | {"scores": scores}

    def turns(self, state):
        return state["turns"]

    def whose_turn(self, state):
        return state["turns"] % len(state["scores"])

    def to_json(self, state):
        return state

    def from_json(self, saved):
        return saved

    def describe(self, state, action):
        return Choice(action, action)

    def narrated(self, state, action, teams):
        return self.apply(state, action), [f"{teams[self.whose_turn(state)][0]}: {action}."]

    def position(self, state, teams, shown):
        side = self.whose_turn(state)
        return Position(side, f"{teams[side][0]} holds {state['held']}.")

    @property
    def bots(self):
        return dict.fromkeys(("best", "hard", "normal"), "Holds at 10.") | dict.fromkeys(
            ("easy", "timid"), "Always holds."
        )

    def bot_action(self, bot, state, rng, turns_left):
        return "again" if bot not in ("easy", "timid") and state["held"] < 10 else "hold"
