"""What the referee needs of a game. `Ruleset` is enough to keep its score; an `Engine` can also play it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from generator.common.problems import UserError
from referee.cards import CardFields
from referee.edition import Edition
from referee.games.disputes import Dispute
from referee.games.judged_turn import JudgedTurn
from referee.games.position import Choice, Position
from referee.games.rival import Rival
from referee.scoring import LAST_RESORTS, Scoring
from referee.settings import EngineSettings, Settings

State = TypeVar("State")
Action = TypeVar("Action")
Json = dict[str, Any]
LEVELS = ("easy", "normal", "hard")
"""The bots that a person may choose to play against."""


class CardsTaken(NamedTuple):
    taken: Sequence[Mapping[str, int]]
    """The cards that each side chose, bought or defeated, by name."""
    offered: Mapping[str, int]
    """How many times each card came up, by name."""


class Ruleset:
    """One edition of a game that has no engine."""

    settings_record: ClassVar[type[Settings]] = Settings
    commands: ClassVar[str | None] = None
    """The module with this game's own typed commands."""
    example_turn: ClassVar[str | None] = None
    """How a turn may be told, in a game whose turns can be judged."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.settings = self.settings_record.of(edition)

    @property
    def scoring(self) -> Scoring:
        settings, steps = self.settings, self.settings.tie_break
        for house_rule, last_resort in (("shared-win", "shared"), ("next-point-wins", "next-point")):
            if house_rule in self.edition["house"]:
                steps = (*(step for step in steps if step not in LAST_RESORTS), last_resort)
        is_plain = not (settings.engine or self.pool(1))
        below_zero = is_plain if settings.below_zero is None else settings.below_zero
        return Scoring(settings.wins, settings.target, settings.rounds, settings.categories, steps, below_zero)

    @property
    def time_limit(self) -> int | None:
        return self._house_number("time-limit") or self.settings.time_limit

    def pool(self, players: int) -> int | None:
        each = self.settings.pool_per_player
        return self._house_number("pool") or (each and each * players)

    def rival(self) -> Rival | None:
        """What one person plays against, if the game can be played alone."""
        return None

    def check(self) -> None:
        """Raise a UserError with a line for each thing that stops this edition being played."""

    def set_up(self, teams: Sequence[Sequence[str]]) -> Iterator[str]:
        """What to lay out for these sides, apart from the pool and the clock."""
        return iter(())

    def judge_turn(self, text: str, teams: Sequence[Sequence[str]]) -> JudgedTurn:
        """Whether a turn, told in words, was legal."""
        raise UserError(f"Turns of {self.edition['title']} cannot be judged. To look up a rule, try 'ask'.")

    def disputes(self) -> Sequence[Dispute]:
        """Those that the game can settle from a few answers."""
        return ()

    def _house_number(self, name: str) -> int | None:
        value = self.edition["house"].get(name)
        if isinstance(value, bool | str):
            raise UserError(f"The house rule '{name}' must take a number or a time. Correct its 'takes'.")
        return value


class Engine(Ruleset, ABC, Generic[State, Action]):
    """A game's rules, with no I/O or clock. Dice and shuffles are actions, and all randomness is passed in.

    Sides count from 0, in turn order. Seats count the players, side by side.
    """

    settings_record: ClassVar[type[Settings]] = EngineSettings
    can_be_followed: ClassVar[bool] = True
    """Whether a table can play it move by move."""
    seconds_a_turn: ClassVar[int | None] = None
    """Where the clock ends the game, what a bot's turn is taken to last."""
    most_rounds: ClassVar[int] = 100
    """A simulated game is cut off this far past its expected end, since a designer's edit may leave it none."""
    house_rules: ClassVar[Sequence[str]] = ()
    """Those that the engine follows. A designer's others only change the wording of the rules."""

    # Playing

    @abstractmethod
    def start(self, sides: int) -> State: ...

    @abstractmethod
    def to_act(self, state: State) -> int | None:
        """The side that must choose, or None when chance decides."""

    @abstractmethod
    def legal(self, state: State) -> list[Action]: ...

    @abstractmethod
    def chance(self, state: State, rng: Random) -> Action:
        """The roll or shuffle that the game waits for."""

    @abstractmethod
    def apply(self, state: State, action: Action) -> State:
        """The next state, for which the one given may be reused. A refusal is a UserError, and changes nothing."""

    @abstractmethod
    def is_over(self, state: State) -> bool: ...

    @abstractmethod
    def scores(self, state: State) -> list[int]: ...

    @abstractmethod
    def turns(self, state: State) -> int:
        """How many are finished, by all sides together."""

    @abstractmethod
    def whose_turn(self, state: State) -> int | None:
        """None before the first turn."""

    def time_action(self, is_up: bool) -> Action | None:
        """Tells a game that the clock ends that time has run out, or that there is more."""
        return None

    def plays_on(self, state: State) -> bool:
        """Whether it has passed its end with the scores level, and the next point wins."""
        return False

    # Storing and showing

    @abstractmethod
    def to_json(self, state: State) -> Json: ...

    @abstractmethod
    def from_json(self, saved: Json) -> State: ...

    @abstractmethod
    def view(self, state: State, seat: int) -> Json:
        """All that this seat may know."""

    @abstractmethod
    def describe(self, state: State, action: Action) -> Choice:
        """A legal action as a line of a menu."""

    @abstractmethod
    def narrated(self, state: State, action: Action, teams: Sequence[Sequence[str]]) -> tuple[State, list[str]]:
        """As `apply`, with what happened in sentences that anyone at the table may hear."""

    @abstractmethod
    def position(self, state: State, teams: Sequence[Sequence[str]]) -> Position: ...

    def choices(self, state: State) -> list[Choice]:
        """The menu for `legal`, which is empty unless a side must choose."""
        is_choosing = not self.is_over(state) and self.to_act(state) is not None
        return [self.describe(state, action) for action in self.legal(state)] if is_choosing else []

    # Taking what a table types

    def with_scores(self, state: State, scores: list[int]) -> State:
        """The state with the table's own corrections to the score."""
        if scores != self.scores(state):
            raise UserError("This game's score cannot be corrected. Type 'undo' to take the correction back.")
        return state

    def turn_action(self, side: int) -> Action:
        """Corrects whose turn it is."""
        raise UserError("This game's turn cannot be corrected. Type 'undo' to go back.")

    def pass_action(self, state: State) -> Action:
        """Ends the turn in progress."""
        return self.turn_action(((self.whose_turn(state) or 0) + 1) % len(self.scores(state)))

    def named_action(self, state: State, typed: str) -> Action | None:
        """A choice that was typed by name, where choices have names."""
        return None

    def rolled_action(self, state: State, rolls: list[int]) -> tuple[Action, list[int]]:
        """The action for the first of these real dice, and the dice that are left."""
        raise UserError("This game takes no real dice. Type 'roll' alone.")

    def run_of_rolls(self, state: State) -> str | None:
        """A name for the rolls in progress, if one 'roll' should finish them all."""
        return None

    # Playtesting

    @property
    @abstractmethod
    def bots(self) -> Mapping[str, str]:
        """Each bot's name, and a line on how it plays. They include LEVELS, and 'best', which plays as 'hard' does."""

    @abstractmethod
    def bot_action(self, bot: str, state: State, rng: Random, turns_left: int | None) -> Action:
        """`turns_left` counts all sides' turns, this one included, where the end can be foreseen."""

    def alone(self) -> "Engine[State, Action]":
        """The game against its rival, which is the second of two sides and has the bot RIVAL."""
        raise UserError(f"Bots cannot play {self.edition['title']} alone.")

    def random_sources(self, seed: int) -> tuple[Random, Random]:
        """One for chance and one for the bots. Apart, two versions of a game see the same rolls for longer."""
        return Random(f"dice {seed}"), Random(f"bots {seed}")

    def cards_taken(self, state: State) -> CardsTaken:
        return CardsTaken([Counter() for _ in self.scores(state)], Counter())

    def unfollowed_cards(self) -> list[str]:
        """Those with text that the engine does not play."""
        return []

    def card_kind(self, card: CardFields) -> str:
        """In a playtest, cards are compared only with others of their kind."""
        return f"{card.get('type', 'card').strip().casefold()}s"

    def is_always_on_offer(self, card: CardFields) -> bool:
        return False
