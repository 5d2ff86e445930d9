"""What only some games have. An engine gains one of these by naming it as a base class, and filling it in."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from referee.cards import CardFields
from referee.cards.rewards import StarCount
from referee.games.protocol import Action, AnyEngine, State, View
from referee.games.rival import Rival
from referee.games.ruleset import Teams
from referee.games.steps import Adjustment, Deed, Told

Json = dict[str, Any]


class Saving(ABC, Generic[State]):
    """For a game whose states are not plain JSON. Its views must be of the same type as its states."""

    @abstractmethod
    def to_json(self, state: State) -> Json: ...

    @abstractmethod
    def from_json(self, saved: Json) -> State: ...


def to_json(engine: AnyEngine, state_or_view: Any) -> Any:
    return engine.to_json(state_or_view) if isinstance(engine, Saving) else state_or_view


class Chance(ABC, Generic[State, Action]):
    """For a game whose rolls and shuffles are actions, which the referee supplies."""

    @abstractmethod
    def awaited_chance(self, state: State) -> str | None:
        """A name for the roll or shuffle that the game waits for, or None if it waits for a choice.

        Those of one name follow one sequence, whatever happens between them, so an undo cannot bring a better one.
        """

    @abstractmethod
    def chance(self, state: State, rng: Random) -> Action:
        """The action for the awaited roll or shuffle, in a playtest."""

    def seeded_chance(self, state: State, seed: str) -> Action:
        """The action for the awaited roll or shuffle, at a table."""
        return self.chance(state, Random(seed))

    def random_sources(self, seed: int) -> tuple[Random, Random]:
        """A source for chance and another for the bots, so that a bot that plays differently gets the same rolls."""
        return Random(f"dice {seed}"), Random(f"bots {seed}")


class RealDice(Chance[State, Action]):
    """For a game in which chance waits until a player rolls, or types what real dice showed."""

    @abstractmethod
    def rolled_action(self, state: State, rolls: list[int]) -> tuple[Action, list[int]]:
        """The action for the first of these dice, and the dice that are left."""

    @abstractmethod
    def run_of_rolls(self, state: State) -> str | None:
        """A name for the rolls in progress, if one 'roll' should finish them all."""


class Timed(ABC, Generic[State, Action]):
    """For a game that the clock ends."""

    seconds_a_turn: ClassVar[int]
    """How long a bot's turn is taken to last."""

    @abstractmethod
    def time_action(self, is_up: bool) -> Action:
        """Tells the game that time has run out, or that there is more."""

    @abstractmethod
    def is_between_rounds(self, state: State) -> bool:
        """Whether nobody would play again if time ran out now."""

    @abstractmethod
    def plays_on(self, state: State) -> bool:
        """Whether time has run out with the scores level, so that the next point wins."""


class Menus(ABC, Generic[View, Action]):
    """For a game in which allies share a turn, or whose turns are so long that people need short cuts and warnings."""

    @abstractmethod
    def menu(self, view: View, seats: Sequence[int], is_shared: bool) -> list[Action]:
        """What these allies choose from. `is_shared` says that opponents will see how the list is numbered."""

    @abstractmethod
    def seat_of(self, action: Action) -> int | None:
        """Whose action it is, or None for the one that ends the whole side's turn."""

    @abstractmethod
    def warning(self, view: View, action: Action, seats: Sequence[int]) -> str:
        """What these allies would waste by an action, such as '2 cards unplayed'."""

    @abstractmethod
    def acting_alone(self, view: View, seats: Sequence[int]) -> View:
        """The view for a bot that plays these seats, in which their other allies have nothing to do."""

    @abstractmethod
    def shortcut(self, view: View, action: Action) -> Action:
        """The action of the menu that does what a bot has chosen, and what it would go on to do."""

    @abstractmethod
    def spends(self, view: View, action: Action) -> bool:
        """Whether a bot holds an action back until its human ally has had first pick."""


class TypedMoves(ABC, Generic[View, Action]):
    """For a game whose moves can be typed in words, and not only picked by number."""

    move_words: ClassVar[Sequence[str]] = ()
    """At the live screen, a line that starts with one of these is a move."""

    @abstractmethod
    def named_action(self, view: View, typed: str, seats: Sequence[int]) -> Action | None:
        """What one of these seats means by some words. It need not be legal."""

    @abstractmethod
    def pass_action(self, view: View) -> Action:
        """What 'next' means: the action that ends the turn in progress."""


class Summaries(ABC):
    """For a game whose turns are too long to tell action by action."""

    @abstractmethod
    def summed_up(self, deeds: Sequence[Deed], teams: Teams) -> list[str]:
        """What one side has just done, in a line or two."""


class ScoreCorrections(ABC, Generic[State]):
    """For a game whose score the table may correct."""

    @abstractmethod
    def with_points(self, state: State, points: list[int]) -> State:
        """The state in which each side shows these points."""


class TurnCorrections(ABC, Generic[Action]):
    """For a game in which the table may correct whose turn it is."""

    @abstractmethod
    def turn_action(self, side: int) -> Action: ...


class CardCorrections(ABC, Generic[State]):
    """For a game in which the table may carry out a card's free text by hand, or try out a card."""

    adjustments: ClassVar[Sequence[Adjustment]]

    @abstractmethod
    def adjusted(self, state: State, seat: int, key: str, amount: int, name: str) -> Told:
        """Makes one of the `adjustments` for the player of that seat and name."""

    @abstractmethod
    def with_card(self, state: State, seat: int, card: str, on_offer: bool, name: str) -> Told:
        """Puts a copy of a card in that player's hand, or among the cards on offer."""


class FinalCounts(ABC, Generic[State]):
    """For a game with a pool, in which each player's cards are counted at the end."""

    @abstractmethod
    def final_counts(self, state: State) -> list[StarCount]:
        """Each seat's count of its stars."""


class CardsTaken(NamedTuple):
    """Each collection of names is either a list, with a name for each time, or a Counter."""

    taken: Sequence[Collection[str]]
    """The cards that each side took."""
    offered: Collection[str]
    """The cards that came up."""


class ComparedCards:
    """How a playtest compares a game's cards."""

    def card_kind(self, card: CardFields) -> str:
        """Cards are compared only with others of their kind."""
        return f"{card.get('type', 'card').strip().casefold()}s"

    def is_always_on_offer(self, card: CardFields) -> bool:
        return False


class CardRecords(ComparedCards, ABC, Generic[State]):
    """For a game whose states show which cards were taken."""

    @abstractmethod
    def cards_taken(self, state: State) -> CardsTaken: ...


class Opens(ABC, Generic[State]):
    """For a game in which things happen before anyone is asked to act."""

    @abstractmethod
    def opening(self, state: State) -> Told:
        """What has happened by the state that `start` gave."""


class WholeGame(NamedTuple):
    scores: Sequence[tuple[float, Mapping[str, float]]]
    """Each side's total, and its parts by category."""
    is_finished: bool
    turns: int
    half_way: Sequence[float] | None
    """Each side's total after half of the turns, if the game can say."""
    cards: CardsTaken
    options_offered: Sequence[tuple[str, str]]
    """A question and an option, for each time that it was among several."""
    options_chosen: Sequence[tuple[str, str]]


def half_of(turns: int, sides: int) -> int:
    """Half of the turns. Unless the game is short it is whole rounds, so that no side leads by an extra turn."""
    return turns // 2 if turns < 6 * sides else turns // 2 // sides * sides


class PlaysWhole(ComparedCards, ABC):
    """For a game that can play a playtest's game much faster in one go than action by action."""

    @abstractmethod
    def play_whole(self, names: Sequence[str], bots: Sequence[str], seed: str) -> WholeGame: ...

    @abstractmethod
    def work_of_bots(self, names: Sequence[str]) -> Mapping[str, float]:
        """Each bot's steps in one seat of one game. It raises a UserError, quickly, if no game would ever finish."""


class PartlyFollowed(ABC):
    """For an engine that reads a designer's cards and house rules, and may not understand them all."""

    house_rules: ClassVar[Sequence[str]]
    """The house rules that the engine follows. Any others change only the wording of the rules."""

    @abstractmethod
    def unfollowed_cards(self) -> list[str]:
        """The names of the cards with text that the engine does not play."""


class Solo(ABC):
    """For a game that one person can play against a rival."""

    @abstractmethod
    def rival(self) -> Rival | None:
        """None if this edition cannot be played alone."""

    @abstractmethod
    def levels(self) -> Sequence[int]:
        """The pool at each level, from the easiest. The house rule 'level' chooses among them."""

    @abstractmethod
    def alone(self) -> AnyEngine:
        """The game against that rival, which is the second of two sides and is played by the bot RIVAL."""


class TurnStep(NamedTuple):
    """One kind of step in a turn that is told by tapping its cards."""

    label: str
    words: str
    """What the judge is told, with CARD for the card's name."""
    cards: list[str]


class Judging(ABC):
    """For a game that can say whether a turn, told in words, was legal."""

    example_turn: ClassVar[str]

    @abstractmethod
    def judge_turn(self, text: str, teams: Teams) -> Json:
        """The judgement, as `judge --json` prints it."""

    @abstractmethod
    def turn_steps(self) -> Sequence[TurnStep]: ...


Answers = Mapping[str, str]


class FormField(NamedTuple):
    name: str
    label: str
    options: Sequence[str] = ()
    """If there are no options, the answer is typed, and may be empty."""
    hint: str = ""


class Dispute(NamedTuple):
    """A dispute that a game can settle, as a form that any screen can show."""

    title: str
    questions: Sequence[FormField]
    settle: Callable[[Answers], list[str]]
    odds: Callable[[Answers], list[str]]
    """`settle` and `odds` give lines of text. Those that start with a space are the rows of a table."""


class Disputes(ABC):
    """For a game that can settle some disputes from a few answers."""

    @abstractmethod
    def disputes(self) -> Sequence[Dispute]: ...
