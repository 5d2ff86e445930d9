"""A table as plain JSON, and back again. Cards go by number, piles by the order they were made, players by seat."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypedDict

from referee.games.scripted.compiling import OrderedSet
from referee.script import Card, Pile, Player, Table
from referee.script.mistakes import Mistake, described
from referee.script.piles import Seen
from referee.script.table import Holder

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


def snapshot(table: Table) -> Snapshot:
    values, lists = [], {id(table.players): 0}
    for holder in (*table.players, table):
        values.append({name: saved(value, name, lists) for name, value in kept_values(holder).items()})
    piles = [
        SavedPile(pile._owner, pile._name, pile._seen, [card._number for card in pile._cards]) for pile in table._piles
    ]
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
