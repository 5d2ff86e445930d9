"""Following a match move by move: typed dice and choices go to the engine, and the bots answer."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.protocol import Engine
from referee.games.registry import engine_of, ruleset_of
from referee.numbers import parse_number
from referee.table.ending import end, finish, require_open
from referee.table.match import Match, Play
from referee.table.turns import give_turn

dice = Random()


def begin(edition: Edition, match: Match, bots: list[str]) -> list[str]:
    """Give a new match its opening position, and tell what the bots have done by then."""
    engine = ruleset_of(edition)
    if not (isinstance(engine, Engine) and engine.can_be_followed):
        raise UserError(f"{match.settings.title} cannot be followed move by move. Leave out --moves and --bot.")
    match.tally.play = Play(state=engine.to_json(engine.start(len(match.settings.sides))), bots=bots)
    said = Follower(edition, match).take(lambda _: None)
    return [said] if said else []


class Follower:
    """Carries out one command on a match."""

    def __init__(self, edition: Edition, match: Match) -> None:
        if match.tally.play is None:
            raise UserError(
                "This game is not followed move by move. To start one, add --moves to 'new'. To roll dice: roll 2d6"
            )
        require_open(match)
        self.match, self.play, self.engine = match, match.tally.play, engine_of(edition)
        # The tally has the last word on the score, so that 'score' corrects it as in any game.
        self.state = self.engine.with_scores(self.engine.from_json(self.play["state"]), match.tally.points)
        self.said: list[str] = []

    def take(self, step: Callable[["Follower"], None]) -> str:
        """Take a step, let the bots reply, and tell what happened."""
        engine, was_setting_up = self.engine, self._turn() is None
        if time := engine.time_action(self.match.time_up):
            self.apply(time)
        if not engine.is_over(self.state):
            step(self)
        turn = None if was_setting_up else self._turn()
        # Where the referee plays every side, it stops after each turn for the table to watch.
        watched = set(self.play["bots"]) == set(self.match.settings.sides)
        while self._bot_is_due() and not (watched and self._turn() != turn):
            self.apply(self._best())
        self._save()
        return " ".join(self.said)

    def apply(self, action: Any) -> None:
        self.state, told = self.engine.narrated(self.state, action, self.match.settings.teams)
        self.said += told
        self._follow_turn()

    def pass_turn(self) -> None:
        self.apply(self.engine.pass_action(self.state))

    def correct_turn(self, who: str, round_number: int | None) -> None:
        seat, _ = self.match.settings.find(who)
        give_turn(self.match, seat, round_number or self.match.tally.round)
        self.apply(self.engine.turn_action(seat))

    def roll(self, rolls: Sequence[int]) -> None:
        """Enter real dice or, given none, roll."""
        engine, left = self.engine, list(rolls)
        if not self._is_chance():
            raise UserError(f"There is nothing to roll. {self._question()}")
        if not left and not self._bot_is_due():
            run = engine.run_of_rolls(self.state)
            self.apply(self._best())
            while run and engine.run_of_rolls(self.state) == run:
                self.apply(self._best())
        turn = self._turn()
        while left:
            if not self._is_chance() or self._turn() != turn:
                raise UserError(f"That is too many dice, by {len(left)}. Nothing was entered.")
            action, left = engine.rolled_action(self.state, left)
            self.apply(action)

    def choose(self, typed: str) -> None:
        choices = self._choices()
        if typed.casefold() == "best":
            self.apply(self._best())
        elif not typed.isdigit() and (named := self.engine.named_action(self.state, typed)):
            self.apply(named)
        elif 1 <= (number := parse_number(typed)) <= len(choices):
            self.apply(choices[number - 1])
        else:
            raise UserError(f"There is no choice {number}. Pick from 1 to {len(choices)}.")

    def hint(self) -> tuple[int, str]:
        """The number and the words of the best bot's choice."""
        choices, best = self._choices(), self._best()
        return choices.index(best) + 1, self.engine.describe(self.state, best).text

    def _follow_turn(self) -> None:
        match, seat = self.match, self.engine.whose_turn(self.state)
        match.tally.points = list(self.engine.scores(self.state))
        if seat is None or seat == match.tally.turn or self._is_over():
            return
        scoring, is_new_round = match.settings.scoring, seat < (match.tally.turn or 0)
        if is_new_round and scoring.is_last_round(match.scores, match.tally.round):
            finish(match)
        if not match.tally.over:
            give_turn(match, seat, match.tally.round + is_new_round)

    def _is_over(self) -> bool:
        return self.match.tally.over or self.engine.is_over(self.state)

    def _is_chance(self) -> bool:
        return not self._is_over() and self.engine.to_act(self.state) is None

    def _turn(self) -> int | None:
        """The number of the turn in progress, once the first has begun."""
        return None if self.engine.whose_turn(self.state) is None else self.engine.turns(self.state)

    def _question(self) -> str:
        return self.engine.position(self.state, self.match.settings.teams).question

    def _choices(self) -> list[Any]:
        if self._is_chance():
            raise UserError(f"There is nothing to choose yet. {self._question()}")
        return self.engine.legal(self.state)

    def _side(self) -> int:
        """Who is to choose, or else whose roll it is."""
        side = self.engine.to_act(self.state)
        return self.engine.whose_turn(self.state) or 0 if side is None else side

    def _bot_is_due(self) -> bool:
        return not self._is_over() and self.match.settings.sides[self._side()] in self.play["bots"]

    def _best(self) -> Any:
        """The bot's choice or, where chance decides, a roll or a draw."""
        engine, seconds = self.engine, self.match.clock.remaining
        if self._is_chance():
            return engine.chance(self.state, dice)
        turns_left = None
        if seconds is not None and engine.seconds_a_turn and not engine.plays_on(self.state):
            turns_left = max(len(self.match.settings.sides) - self._side(), int(seconds // engine.seconds_a_turn))
        return engine.bot_action("best", self.state, dice, turns_left)

    def _save(self) -> None:
        engine, tally = self.engine, self.match.tally
        self.play["state"] = engine.to_json(self.state)
        self._follow_turn()
        tally.sudden_death |= engine.plays_on(self.state)
        if engine.is_over(self.state) or (tally.sudden_death and len(self.match.leaders) == 1):
            end(self.match)
