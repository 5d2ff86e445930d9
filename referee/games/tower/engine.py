"""Tower behind the protocol that every game shares."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import cast

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.games.disputes import Dispute
from referee.games.position import Choice, Position
from referee.games.protocol import CardsTaken, Engine, Json
from referee.games.scene import TableScene, Viewer
from referee.games.steps import Deed, Spotlight
from referee.games.tower import hints, narration, play, terminal_view
from referee.games.tower.bots.choosing import BOTS, next_action
from referee.games.tower.card_text import is_followed
from referee.games.tower.chance import deal
from referee.games.tower.config import HOUSE_RULES, Tower, read_tower
from referee.games.tower.scene import SceneMaker
from referee.games.tower.settings import TowerSettings
from referee.games.tower.state import Action, State


class TowerEngine(Engine[State, Action]):
    settings_record = TowerSettings
    settings: TowerSettings
    commands = "referee.games.tower.commands"
    seconds_a_turn = 10
    most_rounds = 1000
    house_rules = HOUSE_RULES

    @cached_property
    def tower(self) -> Tower:
        return read_tower(self.edition, self.settings, self.scoring)

    def check(self) -> None:
        self.start(self.settings.players[0])

    def set_up(self, teams: Sequence[Sequence[str]]) -> Iterator[str]:
        tower, dice = self.tower, self.tower.dice
        yield f"Lay out the board. Each player takes {tower.units} units."
        yield f"Shuffle the {sum(god.copies for god in tower.gods.values())} god cards into one pile, face down."
        yield f"{_names(teams)[-1]} picks first from the {len(tower.guilds)} guilds. Keep yours face up."
        yield f"Dice: a d{dice.move} to move, a d{dice.fight} each to fight, a d{dice.god} for the gods."

    def disputes(self) -> Sequence[Dispute]:
        from referee.games.tower.disputes.forms import disputes

        return disputes(self.edition)

    def start(self, sides: int) -> State:
        return play.start(self.tower, sides)

    def to_act(self, state: State) -> int | None:
        return None if state["phase"] in play.CHANCE_PHASES else state["side"]

    def legal(self, state: State) -> list[Action]:
        return play.legal(self.tower, state)

    def chance(self, state: State, rng: Random) -> Action:
        return deal(self.tower, state, rng)

    def apply(self, state: State, action: Action) -> State:
        return play.apply(self.tower, state, action)

    def is_over(self, state: State) -> bool:
        return state["phase"] == "over"

    def scores(self, state: State) -> list[int]:
        return state["scores"]

    def turns(self, state: State) -> int:
        return state["turns"]

    def whose_turn(self, state: State) -> int | None:
        return None if state["phase"] == "guild" else state["side"]

    def time_action(self, is_up: bool) -> Action:
        return {"do": "time", "up": is_up}

    def plays_on(self, state: State) -> bool:
        return state["playing_on"]

    def to_json(self, state: State) -> Json:
        return {**state, "events": []}

    def from_json(self, saved: Json) -> State:
        return cast(State, saved)

    def describe(self, state: State, action: Action) -> Choice:
        text = narration.describe(self.tower, state, action)
        return Choice(text, text.replace("a stack of ", "×").replace("a unit", "×1").replace(": passes", ":"))

    def narrated(self, state: State, action: Action, teams: Sequence[Sequence[str]]) -> tuple[State, list[str]]:
        state = self.apply(state, action)
        card = action.get("guild") or action.get("god")
        is_unfollowed = card is not None and card in self.unfollowed_cards()
        note = f"{card} has text that the referee does not follow. Carry it out with a correction."
        return state, narration.narrate(state["events"], _names(teams)) + [note] * is_unfollowed

    def summed_up(self, deeds: Sequence[Deed], teams: Sequence[Sequence[str]]) -> list[str]:
        return narration.summed_up(deeds)

    def spotlight(self, state: State, action: Action) -> Spotlight:
        return narration.spotlight(self.tower, state, action)

    def reason(self, state: State, action: Action) -> str:
        return hints.reason(self.tower, state, action)

    def position(self, state: State, teams: Sequence[Sequence[str]], shown: int | None) -> Position:
        return terminal_view.position(self.tower, (self.edition["board"] or {})["track"], state, _names(teams))

    def scene(self, state: State, viewer: Viewer) -> TableScene:
        return SceneMaker(self.edition, self.tower, state, viewer).scene()

    def chance_name(self, state: State) -> str:
        """The god pile is one for all, and each side has its own dice."""
        return "draw" if state["phase"] == "draw" else f"{state['phase']} {state['side']}"

    def with_points(self, state: State, points: list[int]) -> State:
        return {**state, "scores": points}

    def turn_action(self, side: int) -> Action:
        return {"do": "turn", "side": side}

    def named_action(self, state: State, typed: str, seats: Sequence[int]) -> Action | None:
        if state["phase"] == "guild":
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

    @property
    def bots(self) -> Mapping[str, str]:
        return BOTS

    def bot_action(self, bot: str, state: State, rng: Random, turns_left: int | None) -> Action:
        return next_action(self.tower, state, bot, rng, turns_left)

    def cards_taken(self, state: State) -> CardsTaken:
        return CardsTaken([Counter([str(guild)]) for guild in state["guilds"]], Counter(list(self.tower.guilds)))

    def unfollowed_cards(self) -> list[str]:
        return [card["name"] for card in self.edition["cards"] if card["copies"] and not is_followed(self.tower, card)]


def _names(teams: Sequence[Sequence[str]]) -> list[str]:
    return ["+".join(team) for team in teams]
