"""Tower behind the protocol that every game shares."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, partial
from random import Random

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.games import optional
from referee.games.protocol import Bot, Engine, Score
from referee.games.ruleset import Teams
from referee.games.scene import Choice, TableScene, Viewer
from referee.games.steps import Deed, Told
from referee.games.tower import narration, play
from referee.games.tower.bots import BOTS, next_action
from referee.games.tower.config import HOUSE_RULES, Tower, TowerSettings, read_tower
from referee.games.tower.disputes import DiceDisputes
from referee.games.tower.scene import SceneMaker
from referee.games.tower.state import Action, State


class TowerEngine(
    Engine[State, State, Action],
    optional.RealDice[State, Action],
    optional.Timed[State, Action],
    optional.TypedMoves[State, Action],
    optional.ScoreCorrections[State],
    optional.TurnCorrections[Action],
    optional.CardRecords[State],
    optional.PartlyFollowed,
    optional.Summaries,
    optional.Disputes,
):
    settings_record = TowerSettings
    settings: TowerSettings
    commands = "referee.games.tower.commands"
    hides_cards = False
    seconds_a_turn = 10
    most_rounds = 1000
    house_rules = HOUSE_RULES

    @cached_property
    def tower(self) -> Tower:
        return read_tower(self.edition, self.settings, self.scoring)

    def check(self) -> None:
        play.start(self.tower, self.settings.players[0])

    def set_up(self, teams: Teams) -> Iterator[str]:
        tower, dice = self.tower, self.tower.dice
        yield f"Lay out the board. Each player takes {tower.units} units."
        yield f"Shuffle the {sum(god.copies for god in tower.gods.values())} god cards into one pile, face down."
        yield f"{_names(teams)[-1]} picks first from the {len(tower.guilds)} guilds. Keep yours face up."
        yield f"Dice: a d{dice.move} to move, a d{dice.fight} each to fight, a d{dice.god} for the gods."

    def disputes(self) -> Sequence[optional.Dispute]:
        return DiceDisputes(self.edition, self.tower).forms()

    def start(self, teams: Teams, seed: str) -> State:
        return play.start(self.tower, len(teams))

    def to_act(self, state: State) -> Sequence[int]:
        return () if state["phase"] == "over" else (state["side"],)

    def apply(self, state: State, action: Action) -> State:
        return play.apply(self.tower, state, action)

    def narrated(self, state: State, action: Action, teams: Teams) -> Told:
        after = play.apply(self.tower, state, action, _names(teams))
        sentences, card = after["events"], action.get("guild") or action.get("god")
        if card is not None and card in self.unfollowed_cards():
            sentences.append(f"{card} has text that the referee does not follow. Carry it out with a correction.")
        return Told({**after, "events": []}, sentences, narration.spotlight(self.tower, state, action), reveals=False)

    def turns(self, state: State) -> int:
        """Each round begins with the first side, even in a game saved by 0.2.0, which did not count skipped turns."""
        turns = state["turns"]
        return turns if state["phase"] in ("guild", "over") else turns + (state["side"] - turns) % len(state["scores"])

    def whose_turn(self, state: State) -> int | None:
        return None if state["phase"] == "guild" else state["side"]

    def scores(self, state: State) -> list[Score]:
        return [Score(points, shown=points) for points in state["scores"]]

    def view(self, state: State, seat: int | None) -> State:
        """A state has no secrets, since it does not hold the order of the god pile."""
        return state

    def legal(self, view: State, seat: int) -> list[Action]:
        return play.legal(self.tower, view)

    def describe(self, view: State, action: Action) -> Choice:
        text = narration.describe(self.tower, view, action)
        return Choice(text, text.replace("a stack of ", "×").replace("a unit", "×1").replace(": passes", ":"))

    def scene(self, view: State, viewer: Viewer) -> TableScene:
        return SceneMaker(self.edition, self.tower, view, viewer).scene()

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        reason = partial(narration.reason, self.tower)
        return {name: Bot(plan, partial(next_action, self.tower, name), reason) for name, plan in BOTS.items()}

    def awaited_chance(self, state: State) -> str | None:
        """The god pile is one for all, and each side has its own dice."""
        if (phase := state["phase"]) not in play.CHANCE_PHASES:
            return None
        return phase if phase == "draw" else f"{phase} {state['side']}"

    def chance(self, state: State, rng: Random) -> Action:
        return play.deal(self.tower, state, rng)

    def time_action(self, is_up: bool) -> Action:
        return {"do": "time", "up": is_up}

    def is_between_rounds(self, state: State) -> bool:
        return (state["side"], state["phase"]) == (0, "roll")

    def plays_on(self, state: State) -> bool:
        return state["playing_on"]

    def summed_up(self, deeds: Sequence[Deed], teams: Teams) -> list[str]:
        return narration.summed_up(deeds)

    def with_points(self, state: State, points: list[int]) -> State:
        return {**state, "scores": points}

    def turn_action(self, side: int) -> Action:
        return {"do": "turn", "side": side}

    def pass_action(self, view: State) -> Action:
        return self.turn_action((view["side"] + 1) % len(view["scores"]))

    def named_action(self, view: State, typed: str, seats: Sequence[int]) -> Action | None:
        if view["phase"] == "guild":
            return {"do": "guild", "guild": match_name(typed, self.tower.guilds, "guild")}
        if found := re.fullmatch(r"(?i)spawn (?:on )?([0-9]{1,4})", typed):
            return {"do": "spawn", "to": int(found[1])}
        if found := re.fullmatch(r"(?i)(?:from )?([0-9]{1,4}) to ([0-9]{1,4})", typed):
            return {"do": "move", "from": int(found[1]), "to": int(found[2])}
        return None

    def rolled_action(self, state: State, rolls: list[int]) -> tuple[Action, list[int]]:
        if state["phase"] == "draw":
            raise UserError("Draw the god first: 'draw NAME' for a real card, or 'roll' to have one drawn.")
        if state["phase"] == "fight":
            return {"do": "fight", "rolls": rolls[:2]}, rolls[2:]
        return {"do": state["phase"], "roll": rolls[0]}, rolls[1:]

    def run_of_rolls(self, state: State) -> str | None:
        return state["phase"] if state["phase"] in ("fight", "god") else None

    def cards_taken(self, state: State) -> optional.CardsTaken:
        return optional.CardsTaken([[str(guild)] for guild in state["guilds"]], list(self.tower.guilds))

    def unfollowed_cards(self) -> list[str]:
        return [card["name"] for card in self.edition["cards"] if card["copies"] and not self.tower.follows(card)]


def _names(teams: Teams) -> list[str]:
    return ["+".join(team) for team in teams]
