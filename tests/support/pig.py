"""Pig, a whole game in one file: roll and add, lose it all on a 1, or hold and bank it."""

from random import Random

from pydantic import Field

from generator.common.problems import UserError
from referee.games.protocol import LEVELS, Bot, Engine, Score
from referee.games.scene import Choice, OfferedMove, TableScene
from referee.games.steps import Told
from referee.settings import Settings


class PigSettings(Settings):
    goal: int = Field(20, ge=1)


def holding_at(limit):
    return Bot(f"Holds at {limit}.", lambda view, *_: "roll" if view["held"] < limit else "hold")


class Pig(Engine):
    settings_record = PigSettings
    hides_cards = False
    anything = Bot("Does either.", lambda view, seat, rng, _: rng.choice(["roll", "hold"][: 1 + bool(view["held"])]))
    bots = dict.fromkeys(("best", *LEVELS), holding_at(10)) | {"timid": holding_at(1), "random": anything}

    def start(self, teams, seed):
        return {"seed": seed, "rolls": 0, "scores": [0] * len(teams), "turns": 0, "held": 0}

    def to_act(self, state):
        return [] if max(state["scores"]) >= self.settings.goal else [self.whose_turn(state)]

    def apply(self, state, action):
        if not self.to_act(state) or action not in self.legal(state, self.whose_turn(state)):
            raise UserError(f"You cannot {action} now.")
        scores = list(state["scores"])
        if action == "hold":
            scores[self.whose_turn(state)] += state["held"]
        else:
            state = state | {"rolls": state["rolls"] + 1}
            if (die := Random(f"{state['seed']} {state['rolls']}").randint(1, 6)) > 1:
                return state | {"held": state["held"] + die}
        return state | {"scores": scores, "turns": state["turns"] + 1, "held": 0}

    def narrated(self, state, action, teams):
        after = self.apply(state, action)
        did = "holds" if action == "hold" else f"rolls {after['held'] - state['held'] if after['held'] else 1}"
        return Told(after, [f"{teams[self.whose_turn(state)][0]} {did}."], reveals=action == "roll")

    def turns(self, state):
        return state["turns"]

    def whose_turn(self, state):
        return state["turns"] % len(state["scores"])

    def scores(self, state):
        return [Score(points, shown=points) for points in state["scores"]]

    def view(self, state, seat):
        return {key: state[key] for key in ("scores", "turns", "held")}

    def legal(self, view, seat):
        return ["roll", "hold"] if view["held"] else ["roll"]

    def describe(self, view, action):
        return Choice(action.capitalize())

    def scene(self, view, viewer):
        situation = f"{viewer.teams[self.whose_turn(view)][0]} has {view['held']} at stake."
        return TableScene(situation, buttons=[OfferedMove.of(choice) for _, choice in viewer.menu])
