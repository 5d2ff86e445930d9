"""Running a real game of a script, as opposed to one that a bot imagines."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import blake2b
from operator import attrgetter
from random import Random
from typing import Any
from zlib import crc32

from referee.games.scripted.explaining import ENDLESS, ScriptError
from referee.games.scripted.knowledge import KNOWN, MOST_EVENTS, Witness, heard_by
from referee.games.scripted.program import Program
from referee.games.scripted.state import Event, Moment, Score, State, TurnStart, restore, saved_option, snapshot
from referee.games.scripted.telling import Labels, news_of
from referee.games.scripted.view import masked
from referee.script import Mistake, Pile, Table

MOST_QUESTIONS = 2_000
"""The most that one turn may ask."""
MOST_TURNS = 2_000
_MOST_TURN_ENDS = 12
Options = Mapping[int, Sequence[Any]]
"""The options of each seat that is asked."""
Answerer = Callable[[str, Options, int], list[int]]
"""Given a question, its options and its checksum, it returns the place of each seat's answer."""
NO_REPLAY = (
    "this turn went another way when it was replayed. A script must do the same each time, so it may depend only on "
    "the table, its dice and shuffles, and the players' choices."
)


class _Paused(BaseException):
    """Stops the script at a question that has no answer yet. Its argument is the state."""


class TooLong(ScriptError):
    """The game has passed MOST_TURNS."""


def checksum_of(question: str, saved_options: Options) -> int:
    """A replay must ask the same as before, or the answers that were saved would mean something else."""
    return crc32(json.dumps([question, list(saved_options.items())]).encode())


class RealGame(Witness):
    """A game whose chance comes from a seed. It follows what the seats know only if it `is_watched`."""

    def __init__(self, program: Program, names: Sequence[str], seed: str, answer: Answerer, is_watched: bool) -> None:
        self._program, self._names, self._seed = program, list(names), seed
        self._answerer, self.is_watched = answer, is_watched
        self.table = Table(self, names, program.designs.new_cards(), program.designs.decks)
        self._players = self.table.players[:]
        self._groups = [[KNOWN] * len(self.table._cards) for _ in range(len(names) + 1)] if is_watched else []
        self._dealt: dict[str, int] = {}
        self._player: int | None = None

    def turns(self) -> Iterator[bool]:
        """Plays to the end of the game. After the set-up and after each turn, it yields whether the game goes on."""
        program = self._program
        with program.explaining():
            while self.table._turns < MOST_TURNS:
                self._answers: list[tuple[list[int], int]] = []
                self._chances = 0
                if self.is_watched:
                    self._start = TurnStart(**self._moment(), player=self._player, dealt=dict(self._dealt))
                    self.watch(dict(enumerate(self._groups)))
                following = program.play_turn(self.table, None if self._player is None else self._players[self._player])
                self._check_players()
                if self.is_watched:
                    program.check_constants()
                    self.note_values()
                yield following is not None
                if following is None:
                    return
                self._player = following.seat
        reason = f"the game is still going after {MOST_TURNS:,} turns. Is table.finish() ever reached?"
        raise TooLong(*program.error("turn", reason).problems)

    def play_turns(self, most: int | None = None) -> None:
        for _ in self.turns():
            if self.table._turns == most:
                return

    def scores(self) -> list[Score]:
        with self._program.explaining():
            return [self._program.score(self.table, player) for player in self._players]

    def state(self, question: str, options: Options, checksum: int) -> State:
        """The game as it stands at a question or, given no options, at its end. It lacks scores, news and looks."""
        return State(
            names=self._names,
            seed=self._seed,
            start=self._start,
            answers=self._answers[:],
            events=[list(event) for event in self.events],
            sightings=[list(each) for each in self.sightings.values()],
            now=self._moment(),
            question=question,
            asked=[
                {"seat": seat, "options": list(map(saved_option, each)), "place": 0 if len(each) == 1 else None}
                for seat, each in options.items()
            ],
            checksum=checksum,
            scores=[],
            shown_scores=[],
            last_shown=[],
            news={"sentences": [], "cards": [], "laid": [], "swept": [], "dice": []},
            looks=[[] for _ in self._names],
        )

    def _moment(self) -> Moment:
        self._check_players()
        return Moment(table=snapshot(self.table), groups=[list(each) for each in self._groups])

    def _check_players(self) -> None:
        if self.table.players != self._players:
            reason = "table.players must stay as it is. For a list that changes, start from list(table.players)."
            raise self._program.error("turn", reason)

    def choose(self, seat: int, question: str, options: list[Any]) -> Any:
        return options[self._places(question, {seat: options})[0]]

    def choose_together(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        return [each[place] for each, place in zip(options.values(), self._places(question, options), strict=True)]

    def _places(self, question: str, options: Options) -> list[int]:
        if len(self._answers) >= MOST_QUESTIONS:
            raise Mistake(f"this turn has asked {MOST_QUESTIONS:,} questions, and looks as if it will never end.")
        question, checksum = " ".join(str(question).split())[:500], 0
        if self.is_watched:
            self.note_values()
            checksum = checksum_of(question, {seat: list(map(saved_option, each)) for seat, each in options.items()})
        places = self._answerer(question, options, checksum)
        self._answers.append((places, checksum))
        if self.is_watched:
            self.answered(options, places)
        return places

    def shuffle(self, pile: Pile) -> None:
        # The cards are sorted first, so that the order in which they were played cannot change the shuffle.
        pile._cards.sort(key=attrgetter("_number"))
        Random(self._chance(f"shuffle {pile._owner} {pile._name}")).shuffle(pile._cards)

    def roll(self, sides: int) -> int:
        return self._chance(f"d{sides}") % sides + 1

    def _chance(self, name: str) -> int:
        """Each die and each pile has its own sequence from the seed, so that no undo can bring another result."""
        if (chances := self._chances + 1) > MOST_EVENTS:
            raise Mistake(ENDLESS)
        self._chances, self._dealt[name] = chances, self._dealt.get(name, 0) + 1
        return int.from_bytes(blake2b(f"{self._seed} {name} {self._dealt[name]}".encode(), digest_size=16).digest())


class TableGame(RealGame):
    """A game at a table, which stops at the first question that has no answer yet."""

    def __init__(self, program: Program, names: Sequence[str], seed: str) -> None:
        super().__init__(program, names, seed, self._answer, is_watched=True)

    def play(self, before: State | None = None, places: Sequence[int] = ()) -> list[State]:
        """Starts the game, or goes on from `before` with these answers to its question.

        The last state is where it stopped. Before that comes one for the end of each turn that more news followed.
        """
        self._replayed: list[tuple[list[int], int]] = []
        if before:
            start = before["start"]
            restore(self.table, start["table"])
            self._groups, self._dealt = [list(each) for each in start["groups"]], dict(start["dealt"])
            self._player, self._replayed = start["player"], [*before["answers"], (list(places), before["checksum"])]
        events: list[Event] = []
        turn_ends: list[tuple[State, int]] = []
        self._program.is_heard = not before
        try:
            with self._program.explaining():
                for goes_on in self.turns():
                    if len(self._answers) < len(self._replayed):
                        raise self._program.error("turn", NO_REPLAY)
                    self._replayed = []
                    events += self.events
                    if before and goes_on and len(turn_ends) < _MOST_TURN_ENDS:
                        turn_ends.append((self.state("", {self._player or 0: []}, 0), len(events)))
                last = self.state("", {}, 0)
        except _Paused as pause:
            (last,), events = pause.args, events + self.events
        self._program.is_heard = False
        states, told = [], len(before["events"]) if before else 0
        for state, end in [*(each for each in turn_ends if each[1] < len(events)), (last, len(events))]:
            self._add_news(state, events[told:end], before)
            states.append(state)
            before, told = state, end
        return states

    def _answer(self, question: str, options: Options, checksum: int) -> list[int]:
        if len(self._answers) < len(self._replayed):
            places, expected = self._replayed[len(self._answers)]
            if checksum != expected:
                self._program.check_constants()
                raise Mistake(NO_REPLAY)
            self._program.is_heard = len(self._answers) + 1 == len(self._replayed)
            return places
        if all(len(each) == 1 for each in options.values()):
            return [0] * len(options)
        self._program.check_constants()
        raise _Paused(self.state(question, options, checksum))

    def _add_news(self, state: State, events: list[Event], before: State | None) -> None:
        program, names, now = self._program, self._names, state["now"]
        if state["asked"]:
            state["scores"] = program.scores_in(now["table"], names)
            state["shown_scores"] = program.scores_in(masked(now, len(names)), names)
        else:
            state["scores"] = state["shown_scores"] = [*self.scores()]
        earlier = before["last_shown"] if before else [0] * len(names)
        state["last_shown"] = [new[0] if new else old for new, old in zip(state["shown_scores"], earlier, strict=True)]
        if before:  # A seat is shown what it has looked at until it has answered a question.
            answered = {each["seat"] for each in before["asked"] if each["options"]}
            state["looks"] = [[] if seat in answered else list(seen) for seat, seen in enumerate(before["looks"])]
        for _, seat, cards in (event for event in events if event[0] == "look"):
            state["looks"][seat] += [program.designs.of_card[card] for card in cards]
        labels = Labels(names, now["table"]["piles"], program.designs)
        state["news"] = news_of(heard_by(len(names), events, program.designs.of_card), labels, before, state)
