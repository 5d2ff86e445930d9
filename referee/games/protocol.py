"""What the referee needs of a game. `Ruleset` is enough to keep its score; an `Engine` can also play it."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from generator.common.problems import UserError
from referee.cards import CardFields
from referee.cards.rewards import StarCount
from referee.edition import Edition
from referee.games.disputes import Dispute
from referee.games.judged_turn import JudgedTurn
from referee.games.position import Choice, Position
from referee.games.rival import Rival
from referee.games.scene import ROLL, OfferedMove, TableScene, Viewer
from referee.games.steps import Adjustment, Deed, Spotlight
from referee.scoring import LAST_RESORTS, Scoring
from referee.settings import EngineSettings, Settings

State = TypeVar("State")
Action = TypeVar("Action")
Json = dict[str, Any]
Teams = Sequence[Sequence[str]]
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
    cited_rules: ClassVar[Mapping[str, Sequence[str]]] = {
        "tie": ["tied-score"],
        "time": ["last-round"],
        "pool": ["game-end-trigger"],
    }
    """The ids of the rules on a tie, on time and on the pool running out. The first that the game has is cited."""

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
    hides_cards: ClassVar[bool] = False
    """Whether a seat may see what others may not."""
    players_roll: ClassVar[bool] = True
    """Whether chance waits for a player, who may use real dice. Otherwise the referee shuffles unasked."""
    adjustments: ClassVar[Sequence[Adjustment]] = ()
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
    def describe(self, state: State, action: Action) -> Choice:
        """An action of the menu, in words that no other has unless it does the same."""

    @abstractmethod
    def narrated(self, state: State, action: Action, teams: Teams) -> tuple[State, list[str]]:
        """As `apply`, with what happened in sentences that anyone at the table may hear."""

    def summed_up(self, deeds: Sequence[Deed], teams: Teams) -> list[str]:
        """What one side has just done, in a line or two."""
        return [sentence for deed in deeds for sentence in deed.sentences]

    def spotlight(self, state: State, action: Action) -> Spotlight:
        return Spotlight()

    @abstractmethod
    def position(self, state: State, teams: Teams, shown: int | None) -> Position:
        """For a terminal. It names the hidden cards of the side `shown`, and no others."""

    def scene(self, state: State, viewer: Viewer) -> TableScene:
        """For a page. It holds only what the viewer may see."""
        position = self.position(state, viewer.teams, None)
        buttons = [OfferedMove(ROLL, "Roll", is_main=True)] * viewer.may_roll + [
            OfferedMove.of(each.choice) for each in viewer.menu
        ]
        return TableScene(" ".join([*position.summary, position.question]), buttons)

    def points(self, state: State) -> list[int]:
        """The part of each score that lies open on the table."""
        return self.scores(state)

    def stars(self, state: State) -> list[StarCount]:
        """The rest, by seat, which is counted at the end."""
        return []

    # People and bots at one table

    def seats_to_act(self, state: State) -> Sequence[int]:
        """Those who may choose, or whose roll it is."""
        side, size = self.to_act(state), self.settings.team_size
        first = size * (self.whose_turn(state) or 0 if side is None else side)
        return range(first, first + size)

    def menu(self, state: State, is_shared: bool) -> list[Action]:
        """What people choose from. `is_shared` says that opponents will see how it is numbered."""
        return self.legal(state)

    def seat_of(self, action: Action) -> int | None:
        """None for one that is the whole side's."""
        return None

    def shortcut(self, state: State, action: Action) -> Action:
        """An action of the menu that does at once what a bot would go on to do."""
        return action

    def spends(self, state: State, action: Action) -> bool:
        """Whether a bot leaves it until its human ally has had first pick."""
        return False

    def ends_turn(self, action: Action) -> bool:
        """Whether the side's bots must have finished before it."""
        return False

    def warning(self, state: State, action: Action, seats: Sequence[int]) -> str:
        """What these seats would waste by it: '2 cards unplayed'."""
        return ""

    def reason(self, state: State, action: Action) -> str:
        """Why the best bot would take it."""
        return ""

    # Keeping it fair

    def as_seen_by(self, state: State, seats: Sequence[int]) -> State:
        """For a bot that plays these seats: a state that is the same whatever is hidden from them."""
        return state

    def face_down(self, state: State) -> int:
        """How many cards nobody has seen. An undo that changes it is told to the table."""
        return 0

    def chance_name(self, state: State) -> str:
        """Rolls or shuffles of one name follow one sequence, whatever happens between them."""
        return ""

    def seeded_chance(self, state: State, seed: str) -> Action:
        return self.chance(state, Random(seed))

    # Taking what a table types

    def with_points(self, state: State, points: list[int]) -> State:
        """The state with the table's own corrections to the score."""
        if points != self.points(state):
            raise UserError("This game's score cannot be corrected. Type 'undo' to take the correction back.")
        return state

    def adjusted(self, state: State, seat: int, key: str, amount: int, name: str) -> tuple[State, str]:
        """After one of `adjustments` for the player of that seat and name, with a sentence on it."""
        raise UserError(f"{self.edition['title']} has nothing to adjust.")

    def with_card(self, state: State, seat: int, card: str, on_offer: bool, name: str) -> tuple[State, str]:
        """With a copy of a card in that player's hand or on offer, and a sentence on it."""
        raise UserError(f"{self.edition['title']} has no hand or line to put a card in.")

    def turn_action(self, side: int) -> Action:
        """Corrects whose turn it is."""
        raise UserError("This game's turn cannot be corrected. Type 'undo' to go back.")

    def pass_action(self, state: State) -> Action:
        """Ends the turn in progress."""
        return self.turn_action(((self.whose_turn(state) or 0) + 1) % len(self.scores(state)))

    def named_action(self, state: State, typed: str, seats: Sequence[int]) -> Action | None:
        """What one of these seats means by some words. It need not be legal."""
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
