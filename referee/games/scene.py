"""The table as one player sees it, for a page or a terminal to draw. It says what can be tapped, so they need no rules.

Text may hold **bold**, and the game's own icons such as [rune]. Cards go by their place in the edition.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Literal, NamedTuple

Area = Literal["offer", "piles", "played", "hand", "answers", "aside", "kept", "glimpse"]
"""A pile that is `kept` is one player's, and a `glimpse` is of cards that the viewer alone has been shown."""
ROLL = "roll"
"""Stands for a move where the game waits for dice."""


class Choice(NamedTuple):
    text: str
    brief: str = ""
    """Shorter words for a narrow screen, if the text needs them."""
    masked: str = ""
    """What an onlooker reads, where their view holds only a stand-in for the hidden card that the text names."""
    warning: str = ""
    """What the player would lose by it. A screen asks before it goes ahead."""


def numbered(choices: Sequence[Choice]) -> dict[int, Choice]:
    """The choices by the number to type. One that is itself a number keeps it, so that `move 3` never picks a 5."""
    own = [int(each.text) if re.fullmatch("0|[1-9][0-9]{0,8}", each.text) else None for each in choices]
    others = count(max((number or 0 for number in own), default=0) + 1)
    return {next(others) if number is None else number: choice for number, choice in zip(own, choices, strict=True)}


class MenuEntry(NamedTuple):
    action: Any
    choice: Choice


class Viewer(NamedTuple):
    teams: Sequence[Sequence[str]]
    seat: int | None
    """None for someone who only watches."""
    menu: Sequence[MenuEntry] = ()
    may_roll: bool = False
    can_tap: bool = True
    """False at a terminal, and for a step on the way to the present, where no card needs to say why it is refused."""


@dataclass
class OfferedMove:
    choice: str
    """A choice's text, or ROLL."""
    label: str
    warning: str = ""
    needs_reading: bool = False
    """A tap on its card shows it first, and does not make it."""
    is_main: bool = False

    @classmethod
    def of(cls, choice: Choice, label: str = "", needs_reading: bool = False, is_main: bool = False) -> "OfferedMove":
        return cls(choice.text, label or choice.text, choice.warning, needs_reading, is_main)


@dataclass
class Refusal:
    reason: str
    rule: str
    """The id of the rule that is broken."""


@dataclass
class ShownCard:
    card: int
    count: int = 1
    caption: str = ""
    moves: list[OfferedMove] = field(default_factory=list)
    refusal: Refusal | None = None
    """Why a tap would do nothing."""
    is_unfollowed: bool = False
    price: str = ""
    gist: str = ""
    """What the card does, in brief. It and `price` must be legible even where the card is drawn small."""
    worth: str = ""
    """What it counts for at the end, for a terminal, which cannot show its face."""
    is_face_down: bool = False
    """If it is face down, `card` only says whose back to draw."""


@dataclass
class Zone:
    area: Area
    title: str
    items: list[ShownCard]
    seat: int | None = None
    """Whose hand it is, or whose cards in play."""
    unseen: int = 0
    """How many more cards it holds, which the viewer cannot see."""
    is_told: bool = True
    """Whether a terminal, which has little room, lists it. It never lists answers, or what is set aside."""
    is_queue: bool = False
    """Whether its cards slide towards the first place when one leaves. Otherwise a new card fills the gap."""
    size: int = 0
    """In a general scene, how many cards it holds. If none, its items are those that have just been cleared away."""
    is_stack: bool = False
    """Whether the unseen cards lie under its first item."""
    known: list[ShownCard] = field(default_factory=list)
    """The cards in the stack that the viewer has seen, from the top."""
    moves: list[OfferedMove] = field(default_factory=list)
    """What a tap anywhere on it does."""


@dataclass
class Cell:
    text: str
    seat: int | None
    """The player whose mark it is."""
    moves: list[OfferedMove]


@dataclass
class Grid:
    title: str
    seat: int | None
    rows: list[list[Cell]]


@dataclass
class Resource:
    icon: str
    amount: int
    label: str


@dataclass
class Purse:
    """What one player has to spend."""

    seat: int
    owner: str
    """The name to show, or nothing where that is obvious."""
    counters: list[Resource]


@dataclass
class Holding:
    """All that is known of one side."""

    brief: str = ""
    """A few words to show beside its score."""
    facts: list[str] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    counters: list[tuple[str, str]] = field(default_factory=list)
    """Names and values, to be seen at a glance."""
    moves: list[OfferedMove] = field(default_factory=list)
    is_awaited: bool = False
    is_score_secret: bool = False


@dataclass
class Landing:
    path: Sequence[int]
    """The squares that a piece would pass, and last the one where it would stop."""
    move: OfferedMove


@dataclass
class ShownPiece:
    side: int
    count: int
    label: str
    square: int
    """Squares count from 1, and 0 is beside the board."""
    landings: list[Landing] = field(default_factory=list)
    refusal: Refusal | None = None
    """Why it cannot move at all."""
    barred: list[Refusal | None] = field(default_factory=list)
    """For a piece that can move, why it cannot land on each square of the board."""


class Square(NamedTuple):
    colour: str
    at: tuple[float, float] | None
    """Its centre on the printed board, in mm, if the game gives that."""


@dataclass
class ShownBoard:
    size: tuple[float, float]
    squares: list[Square]
    pieces: list[ShownPiece]
    refusal: Refusal | None = None
    """Why a tap on a square does nothing while no piece is chosen."""

    @property
    def is_drawn(self) -> bool:
        """A page draws the printed board once there are pieces, if it knows where every square lies."""
        return bool(self.pieces) and all(square.at for square in self.squares)


@dataclass
class CardQuestion:
    card: int | None
    words: str
    """The card's own text."""


@dataclass
class Lesson:
    """Advice for a newcomer, which is shown once, the first time that it applies."""

    id: str
    text: str
    points_at: Area | Literal["scores", "buttons", "board"]


@dataclass
class TableScene:
    situation: str
    """What the game waits for, in words that suit anyone."""
    prompt: str = ""
    """Advice on what to tap, which a page shows in place of the situation."""
    buttons: list[OfferedMove] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    purses: list[Purse] = field(default_factory=list)
    holdings: list[Holding] = field(default_factory=list)
    """One for each side."""
    shared: Holding = field(default_factory=Holding)
    """What belongs to nobody."""
    board: ShownBoard | None = None
    question: CardQuestion | None = None
    lessons: list[Lesson] = field(default_factory=list)
    """The lessons that apply now, the most pressing first."""
    score_icon: str = ""
    ending: list[str] = field(default_factory=list)
    """Once the game is over, how each side came by its score."""
    grids: list[Grid] = field(default_factory=list)
    is_general: bool = False
    """Whether it was made for any game, and not designed for one. Then everything on the table needs its name."""
