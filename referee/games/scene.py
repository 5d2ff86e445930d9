"""The table as one player sees it, for a page to draw. It says what can be tapped, so that a page needs no rules.

Text may hold **bold**, and the game's own icons such as [rune]. Cards go by their place in the edition.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from referee.games.position import Choice

Area = Literal["offer", "piles", "played", "hand", "answers", "aside"]
ROLL = "roll"
"""Stands for a move where the game waits for dice."""


class MenuEntry(NamedTuple):
    action: Any
    choice: Choice


class Viewer(NamedTuple):
    teams: Sequence[Sequence[str]]
    seat: int | None
    """None for someone who only watches."""
    menu: Sequence[MenuEntry] = ()
    may_roll: bool = False
    is_past: bool = False
    """A step on the way to the present, which nobody can tap."""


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
    """Its id."""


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
    """With `price`, what must be read even where the card is drawn small."""


@dataclass
class Zone:
    area: Area
    title: str
    items: list[ShownCard]


@dataclass
class Resource:
    icon: str
    amount: int
    label: str


@dataclass
class Purse:
    owner: str
    counters: list[Resource]


@dataclass
class Holding:
    """All that is known of one side."""

    brief: str = ""
    """To stand beside its score."""
    facts: list[str] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)


@dataclass
class Landing:
    at: tuple[float, float]
    path: list[tuple[float, float]]
    """The squares on the way."""
    move: OfferedMove


@dataclass
class ShownPiece:
    side: int
    count: int
    label: str
    at: tuple[float, float] | None
    """In mm on the board, or None beside it."""
    landings: list[Landing] = field(default_factory=list)
    refusal: Refusal | None = None


@dataclass
class ShownBoard:
    size: tuple[float, float]
    square: float
    """About how wide one is, in mm."""
    squares: list[tuple[float, float]]
    pieces: list[ShownPiece]


@dataclass
class CardQuestion:
    card: int | None
    words: str
    """The card's own."""


@dataclass
class Lesson:
    """Shown once, the first time that it applies."""

    id: str
    text: str
    points_at: Area | Literal["scores", "buttons", "board"]


@dataclass
class TableScene:
    prompt: str
    buttons: list[OfferedMove] = field(default_factory=list)
    zones: list[Zone] = field(default_factory=list)
    purses: list[Purse] = field(default_factory=list)
    holdings: list[Holding] = field(default_factory=list)
    """By side."""
    shared: Holding = field(default_factory=Holding)
    """What belongs to nobody."""
    board: ShownBoard | None = None
    question: CardQuestion | None = None
    lessons: list[Lesson] = field(default_factory=list)
    """Those that apply now, the most pressing first."""
    score_icon: str = ""
    ending: list[str] = field(default_factory=list)
    """Once the game is over, how each side came by its score."""
