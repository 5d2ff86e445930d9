"""Changing the current match as one transaction, and taking changes back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from referee.table.match import Match
from referee.table.store import Store, open_store


class Change(NamedTuple):
    """One that has been saved."""

    match: Match
    line: str
    """What happened, as the log keeps it."""
    doubts: Sequence[str] = ()


def change(make: Callable[[Store, Match], str], starts_clock: bool = False) -> Change:
    """`make` alters the match, and returns the line for its log."""
    with open_store("write") as store:
        match = store.match()
        if starts_clock and match.clock.state == "ready":
            match.clock = match.clock._replace(state="running")
        before = match.clock
        line = make(store, match)
        store.record(match, line, before)
        return Change(store.match(), line)


def undo() -> Change:
    with open_store("write") as store:
        line = store.undo(store.match())
        return Change(store.match(), f"Undone: {line}")


def redo() -> Change:
    with open_store("write") as store:
        line = store.redo(store.match())
        return Change(store.match(), f"Redone: {line}")
