"""Following a match move by move: dice and choices go to the engine, the referee deals, and the bots answer."""

import json
from collections.abc import Callable, Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.games.protocol import Engine
from referee.games.steps import Deed, Spotlight
from referee.numbers import parse_number
from referee.table.ending import end, require_open
from referee.table.match import Match, Play
from referee.table.move_by_move import steps
from referee.table.move_by_move.bots import USUAL_BOT
from referee.table.move_by_move.followed import Followed
from referee.table.move_by_move.steps import PlayedStep
from referee.table.turns import give_turn

LONGEST_TURN = 300
"""In actions. A designer's edit may let a bot go on for ever."""


class Hint(NamedTuple):
    number: int
    text: str
    reason: str


def begin(engine: Engine[Any, Any], match: Match, bots: dict[str, str], seed: str) -> list[str]:
    """Give a new match its opening position, and tell what the bots have done by then."""
    state = engine.to_json(engine.start(len(match.settings.sides)))
    match.tally.play = Play(state=state, bots=bots, seed=seed, dealt={}, reveals=0, peeks=0, summary="", steps="")
    Follower(engine, match).take(None)
    return [summary] if (summary := match.tally.play["summary"]) else []


class Follower(Followed):
    """Carries out one command on a match."""

    def __init__(self, engine: Engine[Any, Any], match: Match) -> None:
        super().__init__(engine, match)
        require_open(match)
        self._steps: list[PlayedStep] = []
        self._deeds: list[tuple[int, bool, Deed]] = []
        """Each with its side, and whether a bot took it."""

    def take(self, step: Callable[["Follower"], None] | None) -> str:
        """Take a step, let the bots reply, and return the line for the log."""
        turn_is_known = step is not None and self._turn() is not None
        if time := self.engine.time_action(self.match.time_up):
            self.apply(time)
        self._deal()
        if step and not self.is_over:
            step(self)
        turn = self._turn() if turn_is_known else None
        # Where the referee plays every side, it stops after each turn for the table to watch.
        self._let_bots_play(lambda: bool(self.sides_with_people) or self._turn() == turn)
        self._save()
        return " ".join(each.text for each in self._steps)

    def apply(self, action: Any, by_bot: bool = False) -> None:
        engine, side, state = self.engine, self.side, self.state
        face_down, points, spotlight = (
            engine.face_down(state),
            engine.points(state)[side],
            engine.spotlight(state, action),
        )
        self.state, told = engine.narrated(state, action, self.teams)
        self.play["reveals"] += engine.face_down(self.state) != face_down
        self._deeds.append((side, by_bot, Deed(action, told, engine.points(self.state)[side] - points)))
        self._note(side, by_bot, " ".join(told), spotlight)

    def correct(self, seat: int, change: Callable[[Any], tuple[Any, str]]) -> None:
        """Change the state from outside the rules."""
        face_down = self.engine.face_down(self.state)
        self.state, told = change(self.state)
        self.play["reveals"] += self.engine.face_down(self.state) != face_down
        self._deeds.append((-1, False, Deed(None, [told], 0)))
        self._note(seat // len(self.teams[0]), False, told, Spotlight())

    def pass_turn(self) -> None:
        if self.people_to_act or self.engine.players_roll:
            self._choose(self.engine.pass_action(self.state))

    def correct_turn(self, who: str, round_number: int | None) -> None:
        seat, _ = self.match.settings.find(who)
        give_turn(self.match, seat, round_number or self.match.tally.round)
        self.apply(self.engine.turn_action(seat))

    def roll(self, rolls: Sequence[int]) -> None:
        """Enter real dice or, given none, roll. Where only bots are to act, that lets them."""
        engine, left = self.engine, list(rolls)
        if not (left or self.people_to_act):
            return
        if not self.is_chance:
            raise UserError(f"There is nothing to roll. {self._question()}")
        if not left:
            run = engine.run_of_rolls(self.state)
            self.apply(self._dealt())
            while run and engine.run_of_rolls(self.state) == run:
                self.apply(self._dealt())
        turn = self._turn()
        while left:
            if not self.is_chance or self._turn() != turn:
                raise UserError(f"That is too many dice, by {len(left)}. Nothing was entered.")
            action, left = engine.rolled_action(self.state, left)
            self.apply(action)

    def choose(self, typed: str) -> None:
        """`typed` is a number from the menu, words that the game knows, or 'best'."""
        if typed.casefold() == "best" and not self.people_to_act:
            return
        self._choose(self._meant_by(typed))

    def warning(self, typed: str | None) -> str:
        """What that choice, or with None passing the turn, would waste. The best bot knows what it is doing."""
        if typed is not None and typed.casefold() == "best":
            return ""
        action = self.engine.pass_action(self.state) if typed is None else self._meant_by(typed)
        return next((each.choice.warning for each in self.menu() if each.action == action), "")

    def choose_for(self, seats: Sequence[int], text: str, is_confirmed: bool) -> None:
        """By its words, which stay the same while an ally's moves change the numbers."""
        entry = next((each for each in self.menu(seats) if each.choice.text == text), None)
        if not entry or (entry.choice.warning and not is_confirmed):
            raise UserError("The table has changed, so that move was not made.")
        self._choose(entry.action)

    def hint(self, seats: Sequence[int] | None = None) -> Hint:
        """The best bot's choice, and why."""
        self._actions()
        if not (menu := self.menu(seats)):
            raise UserError(f"There is nothing for you to choose. {self._question()}")
        best = self._best([seat for seat in self.people_to_act if seats is None or seat in seats])
        number = [each.action for each in menu].index(best)
        return Hint(number + 1, menu[number].choice.text, self.engine.reason(self.state, best))

    def _meant_by(self, typed: str) -> Any:
        actions = self._actions()
        if typed.casefold() == "best":
            return self._best(self.people_to_act)
        if not typed.isdigit() and (named := self.engine.named_action(self.state, typed, self.people_to_act)):
            return named
        if not 1 <= (number := parse_number(typed)) <= len(actions):
            raise UserError(f"There is no choice {number}. Pick from 1 to {len(actions)}.")
        return actions[number - 1]

    def _choose(self, action: Any) -> None:
        """Before a person ends a turn for the whole side, its bots spend what they have."""
        engine, people, done = self.engine, self.people_to_act, len(self._deeds)
        if self._turn() is not None and self.match.clock.state == "ready":
            self.match.clock = self.match.clock._replace(state="running")
        if engine.ends_turn(action) and action in (each.action for each in self.menu()):
            before = engine.warning(self.state, action, people)
            self._let_bots_play(lambda: True, people_are_done=True)
            # They may have left a question to answer, or something new to spend.
            is_offered = action in (each.action for each in self.menu())
            if len(self._deeds) > done and not (
                is_offered and engine.warning(self.state, action, people) in ("", before)
            ):
                return
        self.apply(action)

    def _let_bots_play(self, may_go_on: Callable[[], bool], people_are_done: bool = False) -> None:
        turn, taken = self._turn(), 0
        while not self.is_over and may_go_on() and (action := self._bots_action(people_are_done)) is not None:
            turn, taken = self._turn(), taken + 1 if self._turn() == turn else 0
            if taken > 2 * LONGEST_TURN:
                raise UserError("A bot's turn would never end with these cards. Nothing was changed.")
            if taken > LONGEST_TURN and (last := self.engine.pass_action(self.state)) in self.engine.legal(self.state):
                if self.people_to_act:
                    return
                action = last
            self.apply(action, by_bot=True)

    def _bots_action(self, people_are_done: bool) -> Any:
        """Allied bots of one level play as one. Beside a person, a bot spends last and leaves the turn to be ended."""
        engine, people, ending = self.engine, self.people_to_act, None
        if self.is_chance:
            return None if people else self._dealt()
        seats = engine.seats_to_act(self.state)
        for bot in dict.fromkeys(filter(None, map(self.bot_of, seats))):
            action = self._best([seat for seat in seats if self.bot_of(seat) == bot], bot)
            if engine.seat_of(action) is None:
                ending = action
            elif people_are_done or not people or not engine.spends(self.state, action):
                return action
        return None if people else ending

    def _best(self, seats: Sequence[int], bot: str = USUAL_BOT) -> Any:
        """The bot is handed only what these seats may see, and does the same whenever it sees the same."""
        engine, seconds, turns_left = self.engine, self.match.clock.remaining, None
        if seconds is not None and engine.seconds_a_turn and not engine.plays_on(self.state):
            turns_left = max(len(self.teams) - self.side, int(seconds // engine.seconds_a_turn))
        seen = engine.as_seen_by(self.state, seats)
        whim = Random(f"{self.play['seed']} {json.dumps(engine.to_json(seen))}")
        return engine.shortcut(self.state, engine.bot_action(bot, seen, whim, turns_left))

    def _dealt(self) -> Any:
        """Each kind of roll or shuffle has its own sequence, which no choice and no undo can shift."""
        name, dealt = self.engine.chance_name(self.state), self.play["dealt"]
        dealt[name] = dealt.get(name, 0) + 1
        self.play["reveals"] += 1
        return self.engine.seeded_chance(self.state, f"{self.play['seed']} {name} {dealt[name]}")

    def _deal(self) -> None:
        while self.is_chance and not self.engine.players_roll:
            self.state = self.engine.apply(self.state, self._dealt())
        self._follow_turn()

    def _note(self, side: int, by_bot: bool, text: str, spotlight: Spotlight) -> None:
        self._deal()
        if text:
            self._steps.append(PlayedStep(side, by_bot, text, spotlight, self.engine.to_json(self.state)))

    def _follow_turn(self) -> None:
        engine, match, seat = self.engine, self.match, self.engine.whose_turn(self.state)
        match.tally.points = list(engine.points(self.state))
        if seat is None or seat == match.tally.turn or self.is_over:
            return
        scoring, is_new_round = match.settings.scoring, seat < (match.tally.turn or 0)
        is_out_of_time = match.time_up and engine.time_action(True) is None
        is_last_round = is_out_of_time or scoring.is_last_round(match.tally.points, match.tally.round)
        if is_new_round and is_last_round and not match.tally.sudden_death:
            self.finish()
        if not match.tally.over:
            give_turn(match, seat, match.tally.round + is_new_round)

    def _turn(self) -> int | None:
        """The number of the turn in progress, once the first has begun."""
        return None if self.engine.whose_turn(self.state) is None else self.engine.turns(self.state)

    def _question(self) -> str:
        return self.engine.position(self.state, self.teams, None).question

    def _actions(self) -> list[Any]:
        if self.is_chance:
            raise UserError(f"There is nothing to choose yet. {self._question()}")
        if not self.people_to_act:
            raise AdvisedError("The referee plays every side.", "Type 'move best' to watch the next turn.")
        return [entry.action for entry in self.menu()]

    def _summary(self) -> str:
        sentences = []
        for (side, _), run in groupby(self._deeds, lambda each: each[:2]):
            deeds = [deed for _, _, deed in run if deed.sentences]
            if deeds:
                sentences += deeds[0].sentences if side < 0 else self.engine.summed_up(deeds, self.teams)
        return " ".join(sentences)

    def _save(self) -> None:
        engine, tally = self.engine, self.match.tally
        self.play.update({"state": engine.to_json(self.state), "summary": self._summary()})
        self.play["steps"] = steps.pack(self._steps)
        tally.sudden_death |= engine.plays_on(self.state)
        leaders = self.match.settings.scoring.leaders(engine.scores(self.state))
        if engine.is_over(self.state) or (tally.sudden_death and len(leaders) == 1):
            self.count_stars()
            end(self.match)
