"""Following a match move by move: dice and choices go to the engine, the referee deals, and the bots answer."""

import json
from collections.abc import Callable, Sequence
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.games import optional
from referee.games.optional import Chance, Menus, Opens, RealDice, Summaries, Timed, TurnCorrections, TypedMoves
from referee.games.protocol import AnyEngine
from referee.games.scene import numbered
from referee.games.steps import Deed, Spotlight, Told
from referee.numbers import exact, parse_number
from referee.table.match import USUAL_BOT, Match, Play
from referee.table.move_by_move.followed import Followed, PlayedStep, pack
from referee.table.turns import end, give_turn, require_open

LONGEST_TURN = 300
"""The most actions in a bot's turn. A designer's edit could otherwise let it go on for ever."""


class Hint(NamedTuple):
    number: int
    text: str
    reason: str


def begin(engine: AnyEngine, match: Match, bots: dict[str, str], seed: str) -> None:
    """Give a new match its opening position, and let the bots play until a person must choose."""
    opening = engine.start(match.settings.teams, seed)
    state, match.tally.points = optional.to_json(engine, opening), [score.shown for score in engine.scores(opening)]
    match.tally.play = Play(state=state, bots=bots, seed=seed, dealt={}, reveals=0, peeks=0, summary="", steps="")
    follower = Follower(engine, match)
    if isinstance(engine, Opens):
        follower.correct(0, engine.opening(follower.state))
    follower.take(None)


class Follower(Followed):
    """Carries out one command on a match."""

    def __init__(self, engine: AnyEngine, match: Match) -> None:
        super().__init__(engine, match)
        require_open(match)
        self._steps: list[PlayedStep] = []
        self._deeds: list[tuple[int, bool, Deed]] = []
        """What has been done, each with its side and whether a bot did it."""
        self._rounds: int | None = self.rounds
        """How many finished rounds the tally knows of, or None while the table is setting the round itself."""

    def take(self, step: Callable[["Follower"], None] | None) -> str:
        """Take a step, let the bots reply, and return the entry for the log, with a line for each side's doings."""
        turn_is_known = step is not None and self._turn() is not None
        if isinstance(self.engine, Timed):
            self.apply(self.engine.time_action(self.match.time_up))
        self._deal()
        if step and self.to_act:
            step(self)
        turn = self._turn() if turn_is_known else None
        # Where the referee plays every side, it stops after each turn for the table to watch.
        self._let_bots_play(lambda: bool(self.sides_with_people) or self._turn() == turn)
        self._save()
        runs = groupby(self._steps, lambda each: each.side)
        return "\n".join(" ".join(each.text for each in run) for _, run in runs)

    def apply(self, action: Any, seat: int | None = None, by_bot: bool = False) -> None:
        """`seat` says who takes it, which matters where several sides are to act."""
        side = self.side if seat is None else self.side_of(seat)
        points, turn = self.points, self._turn()
        told = self.engine.narrated(self.state, action, self.teams)
        self.state = told.state
        if by_bot and told.is_routine:
            told = told._replace(sentences=[])
        self._deeds.append((side, by_bot, Deed(action, told.sentences, exact(self.points[side] - points[side]))))
        points[side] = self.points[side]
        self._note(side, by_bot, told)
        if not told.tells_scores:
            self._tell_other_points(points, turn)

    def correct(self, seat: int, told: Told) -> None:
        """Take up a change that was made to the state from outside the rules."""
        self.state = told.state
        self._deeds.append((-1, False, Deed(None, told.sentences, 0)))
        self._note(self.side_of(seat), False, told)

    def pass_turn(self) -> None:
        if self.people_to_act or isinstance(self.engine, RealDice):
            self._choose(self._pass_action(), self.to_act[0])

    def correct_turn(self, who: str, round_number: int | None) -> None:
        side, _ = self.match.settings.find(who)
        if not isinstance(self.engine, TurnCorrections):
            raise UserError("This game's turn cannot be corrected, so nothing was changed.")
        give_turn(self.match, side, round_number or self.match.tally.round)
        self._rounds = None
        self.apply(self.engine.turn_action(side))

    def roll(self, rolls: Sequence[int]) -> None:
        """Enter real dice or, given none, roll. If only bots are to act, do nothing, and they will then play."""
        engine, left = self.engine, list(rolls)
        if not (left or self.people_to_act):
            return
        if not (self.is_chance and isinstance(engine, RealDice)):
            raise UserError(f"There is nothing to roll. {self.shared_screen().question}")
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
        self._choose(self._meant_by(typed), self.people_to_act[0])

    def warning(self, typed: str | None) -> str:
        """What that choice would waste or, with None, what passing the turn would. 'best' is never warned of."""
        if typed is not None and typed.casefold() == "best":
            return ""
        return self._warning(self._pass_action() if typed is None else self._meant_by(typed)) or ""

    def choose_for(self, seats: Sequence[int], text: str, is_confirmed: bool) -> None:
        """Make a choice that is named by its words, which stay the same while an ally's moves change the numbers."""
        entry = next((each for each in self.menu(seats) if each.choice.text == text), None)
        if not entry or (entry.choice.warning and not is_confirmed):
            raise UserError("The table has changed, so that move was not made.")
        self._choose(entry.action, self.choosers(seats)[0])

    def hint(self, seats: Sequence[int] | None = None) -> Hint:
        """The best bot's choice, and why."""
        self._actions()
        if not (menu := self.menu(seats)):
            raise UserError(f"There is nothing for you to choose. {self.shared_screen().question}")
        best = self._best(choosers := self.choosers(seats))
        place = [each.action for each in menu].index(best)
        reason = self.engine.bots[USUAL_BOT].reason(self.view(choosers[0]), best)
        return Hint([*numbered([each.choice for each in menu])][place], menu[place].choice.text, reason)

    def _meant_by(self, typed: str) -> Any:
        engine, actions, choosers = self.engine, self._actions(), self.choosers()
        if typed.casefold() == "best":
            return self._best(choosers)
        if isinstance(engine, TypedMoves) and not typed.isdigit():
            named = engine.named_action(self.view(choosers[0]), typed, choosers)
            if named is not None:
                return named
        numbers = [*numbered([each.choice for each in self.menu()])]
        if (number := parse_number(typed)) not in numbers:
            advice = (
                f"from 1 to {len(numbers)}" if max(numbers) == len(numbers) and min(numbers) else "one from the list"
            )
            raise UserError(f"There is no choice {number}. Pick {advice}.")
        return actions[numbers.index(number)]

    def _pass_action(self) -> Any:
        if not isinstance(self.engine, TypedMoves):
            raise UserError("In this game, a turn ends only by a move. Type 'status' to see the choices.")
        return self.engine.pass_action(self.view(None))

    def _warning(self, action: Any) -> str | None:
        """The menu's warning for an action, or None if the action is not on the menu."""
        return next((each.choice.warning for each in self.menu() if each.action == action), None)

    def _choose(self, action: Any, seat: int) -> None:
        """Before a person ends a turn for the whole side, its bots spend what they have."""
        if self._turn() is not None and self.match.clock.state == "ready":
            self.match.clock = self.match.clock._replace(state="running")
        ends_turn, done = isinstance(self.engine, Menus) and self.engine.seat_of(action) is None, len(self._deeds)
        if ends_turn and (before := self._warning(action)) is not None:
            self._let_bots_play(lambda: True, people_are_done=True)
            # They may have left a question to answer, or something new to spend.
            if len(self._deeds) > done and self._warning(action) not in ("", before):
                return
        self.apply(action, seat)

    def _let_bots_play(self, may_go_on: Callable[[], bool], people_are_done: bool = False) -> None:
        engine, turn, taken = self.engine, self._turn(), 0
        while self.to_act and may_go_on() and (chosen := self._bots_action(people_are_done)):
            action, seat = chosen
            turn, taken = self._turn(), taken + 1 if self._turn() == turn else 0
            if taken > 2 * LONGEST_TURN:
                raise UserError("A bot's turn would never end with these cards. Nothing was changed.")
            is_too_long = taken > LONGEST_TURN and isinstance(engine, TypedMoves)
            if is_too_long and (last := self._pass_action()) in engine.legal(self.view(seat), seat):
                if self.people_to_act:
                    return
                action = last
            self.apply(action, seat, by_bot=True)

    def _bots_action(self, people_are_done: bool) -> tuple[Any, int] | None:
        """A bot's next action and its seat. A bot waits only for a human ally, who spends first and ends the turn."""
        engine, people, ending = self.engine, self.people_to_act, None
        if self.is_chance:
            return None if people else (self._dealt(), self.to_act[0])
        # Allied bots of one level play as one.
        groups: dict[tuple[int, str], list[int]] = {}
        for seat in self.to_act:
            if bot := self.bot_of(seat):
                groups.setdefault((self.side_of(seat), bot), []).append(seat)
        for (_, bot), seats in groups.items():
            action, seat = self._best(seats, bot), seats[0]
            if not isinstance(engine, Menus):
                return action, seat
            if engine.seat_of(action) is None:
                ending = action, seat
            elif people_are_done or not people or not engine.spends(self.view(seat), action):
                return action, seat
        return None if people else ending

    def _best(self, seats: Sequence[int], bot: str = USUAL_BOT) -> Any:
        """The bot is handed only what these allies may see, and does the same whenever it sees the same."""
        engine, seconds, turns_left, view = self.engine, self.match.clock.remaining, None, self.view(seats[0])
        if seconds is not None and isinstance(engine, Timed) and not engine.plays_on(self.state):
            turns_left = max(len(self.teams) - self.side, int(seconds // engine.seconds_a_turn))
        own = engine.acting_alone(view, seats) if isinstance(engine, Menus) else view
        whim = Random(f"{self.play['seed']} {json.dumps(optional.to_json(engine, own))}")
        action = engine.bots[bot].choose(own, seats[0], whim, turns_left)
        return engine.shortcut(view, action) if isinstance(engine, Menus) else action

    def _dealt(self) -> Any:
        """Each kind of roll or shuffle has its own sequence, which no choice and no undo can shift."""
        assert isinstance(self.engine, Chance)
        name, dealt = self.engine.awaited_chance(self.state) or "", self.play["dealt"]
        dealt[name] = dealt.get(name, 0) + 1
        self.play["reveals"] += 1
        return self.engine.seeded_chance(self.state, f"{self.play['seed']} {name} {dealt[name]}")

    def _deal(self) -> None:
        while self.is_chance and not isinstance(self.engine, RealDice):
            self.state = self.engine.apply(self.state, self._dealt())
        if not self.match.tally.over:
            self._follow_turn()

    def _note(self, side: int, by_bot: bool, told: Told) -> None:
        self.play["reveals"] += told.reveals
        self._deal()
        for place, part in enumerate(told.parts):
            # Nobody chose what follows the first part, so a screen pauses on it as it does on a bot's move.
            whose = self.engine.whose_turn(part.state) or 0 if place else side
            if text := " ".join(part.sentences):
                self._steps.append(PlayedStep(whose, by_bot or place > 0, text, part.spotlight, part.state))
        if not told.parts and (text := " ".join(told.sentences)):
            self._steps.append(PlayedStep(side, by_bot, text, told.spotlight, self._saved()))

    def _tell_other_points(self, told: Sequence[float], turn: int | None) -> None:
        """An action tells only what its own side wins at once. Another side may score too, or a shuffle may come first.

        `told` has the points that the log accounts for, and `turn` is the one in which the action was taken.
        """
        for side, (before, now) in enumerate(zip(told, self.points, strict=True)):
            if now != before:
                is_beginning = self._turn() != turn and side == self.engine.whose_turn(self.state)
                change = f"{'scores' if now > before else 'loses'} {exact(abs(now - before))}"
                text = f"{self.match.settings.sides[side]} {change}{' as the turn begins' * is_beginning}."
                self._deeds.append((-1, False, Deed(None, [text], 0)))
                self._steps.append(
                    PlayedStep(side, side not in self.sides_with_people, text, Spotlight(), self._saved())
                )

    def _saved(self) -> Any:
        """A copy of the state as JSON, since the next action may change the state in place."""
        return json.loads(json.dumps(optional.to_json(self.engine, self.state)))

    def _follow_turn(self) -> None:
        engine, match, side = self.engine, self.match, self.engine.whose_turn(self.state)
        tally, rounds = match.tally, self.rounds
        new_rounds, self._rounds = 0 if self._rounds is None else rounds - self._rounds, rounds
        tally.points = self.points
        if side is None or not self.to_act or (side == tally.turn and not new_rounds):
            return
        is_out_of_time = match.time_up and not isinstance(engine, Timed)
        is_last_round = match.settings.scoring.is_last_round(tally.points, tally.round + new_rounds - 1)
        if new_rounds and (is_out_of_time or is_last_round) and not tally.sudden_death:
            self.finish()
        if not tally.over:
            give_turn(match, side, tally.round + new_rounds)

    def _turn(self) -> int | None:
        """The number of the turn in progress, once the first has begun."""
        return None if self.engine.whose_turn(self.state) is None else self.engine.turns(self.state)

    def _actions(self) -> list[Any]:
        if self.is_chance:
            raise UserError(f"There is nothing to choose yet. {self.shared_screen().question}")
        if not self.people_to_act:
            raise AdvisedError("The referee plays every side.", "Type 'move best' to watch the next turn.")
        return [entry.action for entry in self.menu()]

    def _summary(self) -> str:
        sentences = []
        for (side, _), run in groupby(self._deeds, lambda each: each[:2]):
            deeds = [deed for _, _, deed in run if deed.sentences]
            if deeds and side >= 0 and isinstance(self.engine, Summaries):
                sentences += self.engine.summed_up(deeds, self.teams)
            else:
                sentences += [sentence for deed in deeds for sentence in deed.sentences]
        return " ".join(sentences)

    def _save(self) -> None:
        engine, tally = self.engine, self.match.tally
        self.play.update({"state": self._saved(), "summary": self._summary(), "steps": pack(self._steps)})
        tally.sudden_death |= isinstance(engine, Timed) and engine.plays_on(self.state)
        leaders = self.match.settings.scoring.leaders([score.total for score in engine.scores(self.state)])
        if not engine.to_act(self.state) or (tally.sudden_death and len(leaders) == 1):
            self.enter_final_scores()
            end(self.match)
