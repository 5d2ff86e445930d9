"""Following Tower move by move: typed dice and choices go to the engine, and the bots answer."""

import re
from collections.abc import Callable
from random import Random

from generator.source.names import match_name
from generator.source.problems import UserError
from referee.edition import Edition
from referee.games.tower import play as engine
from referee.games.tower.bots.choosing import next_action
from referee.games.tower.bots.simulator import SECONDS_A_TURN
from referee.games.tower.config import read_tower
from referee.games.tower.narration import describe, narrate
from referee.games.tower.state import Action, State
from referee.table.clock import Clock
from referee.table.match import Game, Play, Tally
from referee.table.match_settings import Terms
from referee.table.tally import end, parse_number, require_open

dice = Random()


def begin(edition: Edition, terms: Terms, bots: list[str]) -> tuple[Play, list[str]]:
    """The opening position, and what the bots have done by then."""
    if edition["settings"].get("engine") != "tower":
        raise UserError(f"{terms.title} cannot be followed move by move: only games with Tower's rules can.")
    tower, sides = read_tower(edition), len(terms.sides)
    play = Play(state=engine.start(tower, sides), bots=bots, units=tower.units, question="", choices=[])
    game = Game(0, terms, Tally([0] * sides, play=play), Clock(), 0, 0)
    said = Follower(edition, game).take(lambda _: None)
    return play, [said] if said else []


class Follower:
    """Carries out one command on a game."""

    def __init__(self, edition: Edition, game: Game) -> None:
        if game.tally.play is None:
            raise UserError("This game is not followed move by move. To start one: new tower Red Blue --moves")
        require_open(game)
        self.game, self.play, self.tower = game, game.tally.play, read_tower(edition)
        # The tally has the last word on the score, so that 'score' corrects it as in any game.
        self.state: State = {**self.play["state"], "scores": game.tally.points}
        self.said: list[str] = []

    def take(self, step: Callable[["Follower"], None]) -> str:
        """Take a step, let the bots reply, and tell what happened."""
        self._apply({"do": "time", "up": self.game.time_up})
        if self.state["phase"] != "over":
            step(self)
        turns = self.state["turns"]
        # Where the referee plays every side, it stops after each turn for the table to watch.
        watched = set(self.play["bots"]) == set(self.game.terms.sides)
        while self._bot_is_due() and not (watched and self.said and self._turn_is_new(turns)):
            self._apply(self._best())
        self._save()
        return " ".join(self.said)

    def roll(self, typed: str) -> None:
        if self.state["phase"] not in engine.CHANCE_PHASES:
            raise UserError(f"There is nothing to roll. {self.play['question']}")
        rolls = [parse_number(roll) for roll in re.split(r"[\s:,]+", typed) if roll]
        if not rolls and not self._bot_is_due():
            phase = self.state["phase"]
            self._apply(self._best())
            while self.state["phase"] == phase != "roll":
                self._apply(self._best())
        turns = self.state["turns"]
        while rolls:
            phase = self.state["phase"]
            if phase == "draw":
                raise UserError("Draw the god first: 'draw NAME' for a real card, or 'roll' to have one drawn.")
            if phase not in engine.CHANCE_PHASES or self.state["turns"] != turns:
                raise UserError(f"That is too many dice, by {len(rolls)}. Nothing was entered.")
            if phase == "fight":
                self._apply({"do": "fight", "rolls": rolls[:2]})
                del rolls[:2]
            else:
                self._apply({"do": phase, "roll": rolls.pop(0)})

    def choose(self, typed: str) -> None:
        choices = self._choices()
        if typed.casefold() == "best":
            self._apply(self._best())
        elif self.state["phase"] == "guild" and not typed.isdigit():
            self._apply({"do": "guild", "guild": match_name(typed, self.tower.guilds, "guild")})
        elif 1 <= (number := parse_number(typed)) <= len(choices):
            self._apply(choices[number - 1])
        else:
            raise UserError(f"There is no choice {number}. Pick from 1 to {len(choices)}.")

    def draw(self, typed: str) -> None:
        self._apply({"do": "draw", "god": match_name(typed, self.tower.gods, "god")})

    def correct(self, what: str, who: str, **facts: int) -> None:
        self._apply({"do": what, "side": self.game.terms.find(who)[0], **facts})

    def hint(self) -> str:
        choices, best = self._choices(), self._best()
        return f"The best bot would pick {choices.index(best) + 1}: {describe(self.tower, self.state, best)}."

    def _choices(self) -> list[Action]:
        if self.state["phase"] in engine.CHANCE_PHASES:
            raise UserError(f"There is nothing to choose yet. {self.play['question']}")
        return engine.legal(self.tower, self.state)

    def _bot_is_due(self) -> bool:
        return self.state["phase"] != "over" and self.game.terms.sides[self.state["side"]] in self.play["bots"]

    def _turn_is_new(self, turns: int) -> bool:
        return self.state["phase"] == "roll" and (self.state["turns"] > turns or self.play["state"]["phase"] == "guild")

    def _best(self) -> Action:
        """The bot's choice or, where chance decides, a roll or a draw."""
        seconds = None if self.state["playing_on"] else self.game.clock.remaining
        this_round = len(self.state["scores"]) - self.state["side"]
        turns_left = None if seconds is None else max(this_round, int(seconds // SECONDS_A_TURN))
        return next_action(self.tower, self.state, "best", dice, turns_left)

    def _apply(self, action: Action) -> None:
        self.state = engine.apply(self.tower, self.state, action)
        self.said += narrate(self.state["events"], self.game.terms.sides)

    def _save(self) -> None:
        state, tally = self.state, self.game.tally
        choosing = state["phase"] in ("guild", "move")
        self.play["state"] = {**state, "events": []}
        self.play["question"] = self._question()
        self.play["choices"] = [describe(self.tower, state, each) for each in self._choices()] if choosing else []
        tally.points = state["scores"]
        tally.sudden_death |= state["playing_on"]
        if state["phase"] == "over" or (tally.sudden_death and len(self.game.leaders) == 1):
            end(self.game)

    def _question(self) -> str:
        state, faces = self.state, self.tower.dice
        who, god = self.game.terms.sides[state["side"]], state["gods"]["top"]
        if state["phase"] == "god" and god:
            needed = f"{self.tower.gods[god].number}{' or more' if faces.equal_or_higher else ''}"
            return f"{who} needs {needed} on the d{faces.god} to pass {god}."
        return {
            "guild": f"{who} picks a guild and its free pass.",
            "roll": f"{who} to roll the d{faces.move}.",
            "move": f"{who} rolled {state['roll']}, and moves.",
            "fight": f"A fight on square {state['contested']}: a d{faces.fight} each, {who}'s first.",
            "draw": f"{who} draws a god.",
        }.get(state["phase"], "")
