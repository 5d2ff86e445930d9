"""The core that a game fills in so that people and bots can play it. `optional.py` has what only some games add.

A *seat* is one player's place, and a *side* is the players who share a score. Both count from 0 in turn order, and they
are the same number unless the game has allies.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from referee.games.ruleset import Ruleset, Teams
from referee.games.scene import Choice, TableScene, Viewer
from referee.games.steps import Told

State = TypeVar("State")
View = TypeVar("View")
Action = TypeVar("Action")
LEVELS = ("easy", "normal", "hard")
"""The bots that a person may choose to play against."""


class Score(NamedTuple):
    total: float
    shown: float = 0
    """The part that everyone can see during play. The rest is kept secret until the end."""
    categories: Mapping[str, float] = {}
    """The total again, by category, in a game with a score pad."""


@dataclass(slots=True)
class Bot:
    plan: str
    """A sentence on how it plays."""
    choose: Callable[[Any, int, Random, int | None], Any]
    """Picks an action, from a seat's view, that seat, a source of chance, and the turns left if a clock sets them."""
    reason: Callable[[Any, Any], str] = lambda view, action: ""
    """Why it picked that action, for a hint."""
    is_trusted: bool = False
    """A playtest saves time by handing it the state in place of a view. The shared tests prove that it never peeks."""


class Engine(Ruleset, ABC, Generic[State, View, Action]):
    """A game's rules, with no I/O, no clock, and no chance but what follows from the seed.

    A state holds every secret. Whatever reaches a player or a bot is made from a view, or is said aloud by `narrated`.
    States and views are plain JSON, unless the game adds `Saving`.
    """

    hides_cards = True
    """A game with no secrets turns this off, so that one screen or phone can serve everyone."""
    most_rounds = 100
    """A simulated game is cut off this far past its expected end, since a designer's edit may leave it none."""

    @abstractmethod
    def start(self, teams: Teams, seed: str) -> State:
        """The opening state. A game that draws its own chance keeps the seed in its state, and out of every view."""

    @abstractmethod
    def to_act(self, state: State) -> Sequence[int]:
        """The seats that the game waits for, which may act in any order. There are none once it is over."""

    @abstractmethod
    def apply(self, state: State, action: Action) -> State:
        """The next state, for which the one given may be reused. A refusal is a UserError, and changes nothing."""

    @abstractmethod
    def narrated(self, state: State, action: Action, teams: Teams) -> Told:
        """Does what `apply` does, and also tells what happened."""

    @abstractmethod
    def turns(self, state: State) -> int:
        """How many turns are finished, by all sides together. A round is as many turns as there are sides."""

    @abstractmethod
    def whose_turn(self, state: State) -> int | None:
        """The side whose turn it is, or None before the first turn."""

    @abstractmethod
    def scores(self, state: State) -> list[Score]:
        """Each side's score, if the game were to end now."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """All that this seat knows, and nothing else. The seat None is someone who only watches."""

    @abstractmethod
    def legal(self, view: View, seat: int) -> list[Action]:
        """What a seat that is to act may do, as far as this view can tell.

        Where several seats act at once, each action says whose it is.
        """

    @abstractmethod
    def describe(self, view: View, action: Action) -> Choice:
        """A legal action, in words that no other has unless it does the same."""

    @abstractmethod
    def scene(self, view: View, viewer: Viewer) -> TableScene:
        """The table, for both the page and the terminal to draw."""

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, Bot]:
        """The bots by name. They include LEVELS, 'random', and 'best', which gives the hints."""


AnyEngine = Engine[Any, Any, Any]
