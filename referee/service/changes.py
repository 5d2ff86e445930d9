"""Changing the current match as one transaction, and taking changes back."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from generator.common.problems import UserError
from referee.table.match import Match
from referee.table.store import Store, open_store
from referee.table.taps import Repeated, Tap, current_tap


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


def once(tap: Tap, act: Callable[[], str]) -> str:
    """Carry out a page's tap, unless that has been done. `act` makes one change through the service, and tells it."""
    before = current_tap.set(tap)
    try:
        return act()
    except Repeated as repeated:
        return repeated.line
    finally:
        current_tap.reset(before)


def undo(times: int = 1) -> Change:
    return _step(Store.undo, "Undone", times)


def redo(times: int = 1) -> Change:
    return _step(Store.redo, "Redone", times)


def _step(step: Callable[[Store, Match], str], word: str, times: int) -> Change:
    """All of the steps, or none."""
    lines: list[str] = []
    with open_store("write") as store:
        for _ in range(times):
            try:
                lines.append(f"{word}: {step(store, store.match())}")
            except UserError:
                if not lines:
                    raise
                raise UserError(f"Only {len(lines)} can be {word.lower()}, not {times}. Nothing was changed.") from None
        return Change(store.match(), "\n".join(lines))
