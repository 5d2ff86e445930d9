"""A scripted game between two answers. It is plain JSON, and showing it runs none of the script.

A card is saved as its number, a pile as its place in the order that piles were made, and a player as a seat.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypedDict

from referee.games.scripted.compiling import OrderedSet
from referee.script import Card, Holder, Mistake, Pile, Player, Seen, Table, described

Event = list[Any]
"""A kind of event and then its details, as `heard_by` lists them. A `who` is a set of seats, with a bit for each."""
Score = tuple[float, dict[str, float]]
"""A total, and its parts by category."""
_PLAIN = (int, str, bool, type(None))
_COLLECTIONS: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": OrderedSet}


class SavedPile(NamedTuple):
    owner: int | None
    name: str
    seen: Seen
    cards: Sequence[int]


class Snapshot(TypedDict):
    piles: list[SavedPile]
    """After a trip through JSON, each is a plain list."""
    values: list[dict[str, Any]]
    """What the script keeps on each player, and last what it keeps on the table."""
    turns: int


class Moment(TypedDict):
    table: Snapshot
    groups: list[list[int]]
    """What each seat knows, as `knowledge` describes. The last is the onlooker's."""


class TurnStart(Moment):
    player: int | None
    """The seat whose turn it is, or None in the set-up."""
    dealt: dict[str, int]
    """How often each die has been rolled, and each pile shuffled."""


class Asked(TypedDict):
    seat: int
    options: list[Any]
    place: int | None
    """The place of the answer among the options. It stays secret until everyone who was asked has given one."""


class News(TypedDict):
    """What everyone heard and saw of the last answer, and of all that followed it."""

    sentences: list[str]
    cards: list[int]
    """The designs that came to light, apart from those that lie in the table's open piles."""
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
    scores: list[Score | None]
    """None for a score that the script cannot work out before the end."""
    shown_scores: list[Score | None]
    """Until the end, None also for a score that depends on a card that is not public."""
    last_shown: list[float]
    """Each total when it was last public. The score sheet keeps that, so that no points seem to have been lost."""
    news: News
    looks: list[list[int]]
    """The designs that each seat has been shown by `look` since it last chose."""


def snapshot(table: Table) -> Snapshot:
    values, piles, lists = [], [], {id(table.players): 0}
    for holder in (*table.players, table):
        values.append({name: saved(value, name, lists) for name, value in kept_values(holder).items()})
    for pile in table._piles:
        piles.append(SavedPile(pile._owner, pile._name, pile._seen, [card._number for card in pile._cards]))
    return Snapshot(piles=piles, values=values, turns=table._turns)


def kept_values(holder: Holder) -> dict[str, Any]:
    """All that the script keeps there, apart from the piles that were made there."""
    return {
        name: value
        for name, value in vars(holder).items()
        if not (type(value) is Pile and value._name == name and value._owner == holder._seat)
    }


def saved(value: Any, name: str, lists: dict[int, int]) -> Any:
    """Anything but a number or text becomes [kind, content].

    `lists` numbers the lists and dicts met so far, so that two names for one list still share it after loading.
    """
    if type(value) in _PLAIN or (type(value) is float and math.isfinite(value)):
        return value
    if isinstance(value, Card | Pile):
        return [type(value).__name__.lower(), value._number]
    if type(value) is Player:
        return ["player", value.seat]
    if type(value) in (list, dict):
        if id(value) in lists:
            return ["same", lists[id(value)]]
        lists[id(value)] = len(lists)
        if type(value) is dict:
            return ["dict", [[saved(key, name, lists), saved(item, name, lists)] for key, item in value.items()]]
    elif type(value) not in (tuple, OrderedSet):
        raise Mistake(
            f"'{name}' holds {described(value)}, which cannot be saved. "
            "Keep numbers, text, cards, piles and players, and plain lists and dicts of them."
        )
    return ["set" if type(value) is OrderedSet else type(value).__name__, [saved(item, name, lists) for item in value]]


def saved_option(option: Any) -> Any:
    """An option cannot be a list of cards, because who may see a card is followed for each card separately."""
    if not (isinstance(option, Card) or _is_public(option)):
        raise Mistake(
            f"an option must be one card, a pile, a player, text or a number, and not {described(option)}. "
            "To pick several cards, ask for one at a time."
        )
    return saved(option, "an option", {})


def _is_public(option: Any) -> bool:
    if type(option) in (tuple, list):
        return all(map(_is_public, option))
    return option is None or isinstance(option, str | int | float | Pile | Player)


def restore(table: Table, taken: Snapshot, piles: Sequence[Sequence[Card]] | None = None) -> None:
    """Fill a new table from a snapshot. `piles` gives other cards for each pile."""
    cards, holders = table._cards, [*table.players, table]
    for card in cards:
        card._pile = None
    for number, (owner, name, seen, held) in enumerate(taken["piles"]):
        pile = vars(table if owner is None else holders[owner])[name] = Pile(table._host, number, owner, name, seen)
        pile._cards = list(piles[number]) if piles else [cards[each] for each in held]
        for card in pile._cards:
            card._pile = pile
        table._piles.append(pile)
    things: dict[str, Any] = {"card": cards, "pile": table._piles, "player": holders, "same": [table.players]}
    for holder, values in zip(holders, taken["values"], strict=True):
        own = vars(holder)
        for name, value in values.items():
            own[name] = _loaded(value, things) if type(value) is list else value
    object.__setattr__(table, "_turns", taken["turns"])


def _loaded(value: list[Any], things: dict[str, Any]) -> Any:
    kind, content = value
    if kind in things:
        return things[kind][content]
    items = (_loaded(item, things) if type(item) is list else item for item in content)
    if kind in _COLLECTIONS:
        return _COLLECTIONS[kind](items)
    if kind == "list":
        things["same"].append(made := list[Any]())
        made += items
        return made
    things["same"].append(found := {})
    for pair in content:
        key, item = (_loaded(each, things) if type(each) is list else each for each in pair)
        found[key] = item
    return found
