"""Running a real game of a script, until it asks a question that has no answer yet."""

import json
from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from operator import attrgetter
from random import Random
from typing import Any
from zlib import crc32

from referee.games.scripted.explaining import ENDLESS, ScriptError
from referee.games.scripted.knowledge import KNOWN, MOST_EVENTS, Event, Witness
from referee.games.scripted.program import Program, Score
from referee.games.scripted.snapshots import restore, snapshot
from referee.games.scripted.state import Asked, Moment, News, State, TurnStart
from referee.games.scripted.watching import Watching, saved_option
from referee.script import Card, Pile, Table
from referee.script.mistakes import Mistake

MOST_QUESTIONS = 2_000
"""In one turn."""
MOST_TURNS = 2_000
_MOST_TURN_ENDS = 12
Answerer = Callable[[str, Mapping[int, Sequence[Any]]], list[int]]
"""From a question and each seat's options, the place of each seat's answer."""
NO_REPLAY = (
    "this turn went another way when it was replayed. A script must do the same each time, so it may depend only on "
    "the table, its dice and shuffles, and the players' choices."
)


class _Paused(BaseException):
    def __init__(self, state: State) -> None:
        self.state = state


class TooLong(ScriptError):
    """The game has passed MOST_TURNS."""


def checksum_of(question: str, saved_options: Mapping[int, Sequence[Any]]) -> int:
    """A replay must ask the same as before, or the answers that were saved would mean something else."""
    return crc32(json.dumps([question, list(saved_options.items())]).encode())


class RealGame(Watching):
    """With an `answerer` it plays to the end without a pause. It follows what seats know only if `is_followed`."""

    def __init__(
        self,
        program: Program,
        names: Sequence[str],
        seed: str,
        answerer: Answerer | None = None,
        is_followed: bool = True,
    ) -> None:
        self._program, self._names, self._seed = program, list(names), seed
        self._answerer, self._is_followed = answerer, is_followed
        self.table = Table(self, names, program.designs.new_cards(), program.designs.decks)
        self._players = self.table.players[:]
        self._groups = [[KNOWN] * len(self.table._cards) for _ in range(len(names) + 1)] if is_followed else []
        self._dealt: dict[str, int] = {}
        self._replayed: list[tuple[list[int], int]] = []
        self._looks: list[list[int]] = [[] for _ in names]
        self._player: int | None = None
        self._told, self._is_resumed = 0, False
        self.news: list[Event] = []
        """What has happened since the game was started or resumed."""
        self.turn_ends: list[tuple[State, int]] = []
        """The first few turns that have ended since it was resumed, each with how much of the news it had made."""

    def resume(self, state: State, places: list[int]) -> State:
        start = state["start"]
        restore(self.table, start["table"])
        self._groups, self._dealt = [list(each) for each in start["groups"]], dict(start["dealt"])
        self._player, self._told, self._is_resumed = start["player"], len(state["events"]), True
        self._replayed = [*state["answers"], (places, state["checksum"])]
        answering = {each["seat"] for each in state["asked"]}
        self._looks = [[] if seat in answering else list(seen) for seat, seen in enumerate(state["looks"])]
        return self.play()

    def play(self) -> State:
        try:
            self.play_to_end()
        except _Paused as pause:
            return pause.state
        finally:
            self._program.is_heard = False
        with self._program.explaining():
            return self.state("", {}, 0)

    def play_to_end(self, last_turn: int | None = None) -> None:
        """Or until that many turns are finished."""
        program = self._program
        with program.explaining():
            while self.table._turns != last_turn:
                if self.table._turns >= MOST_TURNS:
                    reason = f"the game is still going after {MOST_TURNS:,} turns. Is table.finish() ever reached?"
                    raise TooLong(*program.error("turn", reason).problems)
                self._begin_turn()
                following = program.play_turn(self.table, None if self._player is None else self._players[self._player])
                self._end_turn()
                if following is None:
                    return
                if self._is_resumed and len(self.turn_ends) < _MOST_TURN_ENDS:
                    self.turn_ends.append((self.state("", {self._player or 0: []}, 0), len(self.news)))
                self._player = following.seat

    def scores(self) -> list[Score]:
        with self._program.explaining():
            return [self._program.score(self.table, player) for player in self._players]

    def state(self, question: str, options: Mapping[int, Sequence[Any]], checksum: int) -> State:
        """The game as it stands at a question or, given no options, at its end. The engine adds scores and news."""
        now = Moment(table=snapshot(self.table), groups=[list(each) for each in self._groups])
        return State(
            names=self._names,
            seed=self._seed,
            start=self._start,
            answers=self._answers[:],
            events=[list(event) for event in self.witness.events],
            sightings=[list(each) for each in self.witness.sightings.values()],
            now=now,
            question=question,
            asked=[
                Asked(seat=seat, options=list(map(saved_option, each)), place=0 if len(each) == 1 else None)
                for seat, each in options.items()
            ],
            checksum=checksum,
            scores=[],
            shown_scores=[],
            last_shown=[],
            news=News(sentences=[], cards=[], laid=[], swept=[], dice=[]),
            looks=[list(each) for each in self._looks],
        )

    def _begin_turn(self) -> None:
        self._answers: list[tuple[list[int], int]] = []
        self._chances = 0
        self._program.is_heard = self._is_followed and not self._replayed
        if self._is_followed:
            groups = [list(each) for each in self._groups]
            self._start = TurnStart(
                table=snapshot(self.table), groups=groups, player=self._player, dealt=dict(self._dealt)
            )
            self.watch(Witness(dict(enumerate(self._groups)), self._program.designs.of_card))

    def _end_turn(self) -> None:
        if len(self._answers) < len(self._replayed):
            raise self._program.error("turn", NO_REPLAY)
        if self.table.players != self._players:
            reason = "table.players must stay as it is. For a list that changes, start from list(table.players)."
            raise self._program.error("turn", reason)
        self._replayed = []
        if self._is_followed:
            self._program.check_constants()
            self.note_values()
            self._tell()

    def _tell(self) -> None:
        self.news += self.witness.events[self._told :]
        self._told = 0

    def choose(self, seat: int, question: str, options: list[Any]) -> Any:
        return options[self._places(question, {seat: options})[0]]

    def choose_together(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        return [each[place] for each, place in zip(options.values(), self._places(question, options), strict=True)]

    def _places(self, question: str, options: Mapping[int, Sequence[Any]]) -> list[int]:
        if len(self._answers) >= MOST_QUESTIONS:
            raise Mistake(f"this turn has asked {MOST_QUESTIONS:,} questions, and looks as if it will never end.")
        question, checksum = " ".join(str(question).split())[:500], 0
        if self._is_followed:
            self.note_values()
            checksum = checksum_of(question, {seat: list(map(saved_option, each)) for seat, each in options.items()})
        if len(self._answers) < len(self._replayed):
            places, expected = self._replayed[len(self._answers)]
            if checksum != expected:
                self._program.check_constants()
                raise Mistake(NO_REPLAY)
        elif self._answerer:
            self._program.is_heard = False
            places = self._answerer(question, options)
        elif all(len(each) == 1 for each in options.values()):
            places = [0] * len(options)
        else:
            self._program.check_constants()
            self._tell()
            raise _Paused(self.state(question, options, checksum))
        self._answers.append((places, checksum))
        if self._is_followed:
            self._program.is_heard = len(self._answers) >= len(self._replayed)
            self.note_answers(options, places)
        return places

    def looked(self, seat: int, cards: Sequence[Card]) -> None:
        super().looked(seat, cards)
        if len(self._answers) >= len(self._replayed):
            self._looks[seat] += [card._design for card in cards]

    def shuffle(self, pile: Pile) -> None:
        # The cards are sorted first, so that the order in which they were played cannot change the shuffle.
        pile._cards.sort(key=attrgetter("_number"))
        Random(self._chance(f"shuffle {pile._owner} {pile._name}")).shuffle(pile._cards)
        if self.is_watched:
            self.witness.shuffled(pile)

    def roll(self, sides: int) -> int:
        number = self._chance(f"d{sides}") % sides + 1
        if self.is_watched:
            self.witness.note("roll", sides, number)
        return number

    def _chance(self, name: str) -> int:
        """Each die and each pile has its own sequence from the seed, so that no undo can bring another result."""
        if (chances := self._chances + 1) > MOST_EVENTS:
            raise Mistake(ENDLESS)
        self._chances, self._dealt[name] = chances, self._dealt.get(name, 0) + 1
        return int.from_bytes(blake2b(f"{self._seed} {name} {self._dealt[name]}".encode(), digest_size=16).digest())
