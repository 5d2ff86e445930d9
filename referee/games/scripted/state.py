"""A scripted game between two answers. It is plain JSON, and showing it runs none of the script."""

from typing import Any, TypedDict

from referee.games.scripted.knowledge import Event
from referee.games.scripted.snapshots import Snapshot


class Moment(TypedDict):
    table: Snapshot
    groups: list[list[int]]
    """What each seat knows, as `knowledge` describes. The last is the onlooker's."""


class TurnStart(Moment):
    player: int | None
    """None for the set-up."""
    dealt: dict[str, int]
    """How often each die has been rolled, and each pile shuffled."""


class Asked(TypedDict):
    seat: int
    options: list[Any]
    place: int | None
    """That of the answer, which stays secret until everyone who was asked has given one."""


class News(TypedDict):
    """What everyone heard and saw of the last answer, and of all that followed it."""

    sentences: list[str]
    cards: list[int]
    """Those that came to light, and that no open pile of the table's now shows."""
    laid: list[list[Any]]
    """Each card in the table's open piles: its pile, its design, and the seat that laid it, if any."""
    swept: list[list[Any]]
    """The same, for the cards that have just left those piles."""
    dice: list[list[int]]
    """Each die's sides, and what it showed."""


class State(TypedDict):
    """To go on, the turn is run again from its start with the same answers, until it asks something new."""

    names: list[str]
    seed: str
    start: TurnStart
    answers: list[tuple[list[int], int]]
    """For each question so far in this turn: the places of its answers, and a checksum of what was asked."""
    events: list[Event]
    sightings: list[list[tuple[int, int]]]
    now: Moment
    question: str
    asked: list[Asked]
    """It is empty once the game is over."""
    checksum: int
    scores: list[tuple[float, dict[str, float]] | None]
    """None for one that the script cannot work out before the end."""
    shown_scores: list[tuple[float, dict[str, float]] | None]
    """Until the end, None also for one that depends on a card that is not public."""
    last_shown: list[float]
    """Each total when it was last public. The score sheet keeps that, so that no points seem to have been lost."""
    news: News
    looks: list[list[int]]
    """The designs that each seat has been shown by `look` since it last chose."""
