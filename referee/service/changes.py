"""Changing the current match as one transaction, and taking changes back."""

from collections.abc import Callable, Sequence
from typing import Concatenate, NamedTuple, ParamSpec

from generator.common.problems import UserError
from referee.service.engines import with_position
from referee.table.match import Match, Play
from referee.table.storage.devices import Repeated, Tap, current_tap
from referee.table.storage.store import Store, open_store

P = ParamSpec("P")
# Undo shuffles nothing again, but it can leave a player knowing what comes next. The table is always told.
_UNDONE_NOTE = "That had shown what was hidden. If play now goes another way, the log will say so."
_PEEK_NOTE = "This follows an undo of something hidden that had been seen."


class Change(NamedTuple):
    """A change to a match that has been saved."""

    match: Match
    line: str
    """What happened, as the log keeps it. In a match that is followed move by move, it is a summary."""
    doubts: Sequence[str] = ()


def change(make: Callable[[Store, Match], str], starts_clock: bool = False, number: int | None = None) -> Change:
    """`make` alters the current match, or the one with that number, and returns the line for its log."""
    with open_store("write") as store:
        match = store.match(number)
        if starts_clock and match.clock.state == "ready":
            match.clock = match.clock._replace(state="running")
        before = match.clock
        if not (play := match.tally.play):
            store.record(match, line := make(store, match), before)
            return Change(store.match(number), line)
        play["summary"] = play["steps"] = ""
        earlier, line = play.copy(), make(store, match)
        if match.clock.is_waiting:  # The wait was not logged, so undo must not bring it back.
            before = before._replace(state="running", is_waiting=False)
            match.clock = match.clock._replace(state="stopped" if match.tally.over else "running", is_waiting=False)
        summary = play["summary"] or line
        if _has_peeked(earlier, play, store.undone_plays(match)):
            line, summary = (f"{each.removesuffix('.')}. {_PEEK_NOTE}" for each in (line, summary))
        play["summary"] = summary
        store.record(match, line, before)
        return Change(with_position(store, store.match(number)), summary)


def changing(
    starts_clock: bool = False,
) -> Callable[[Callable[Concatenate[Store, Match, P], str]], Callable[P, Change]]:
    """Makes a function into a `change`. Its callers leave out the store and the match, and get the saved Change."""

    def decorate(make: Callable[Concatenate[Store, Match, P], str]) -> Callable[P, Change]:
        return lambda *given, **named: change(lambda store, match: make(store, match, *given, **named), starts_clock)

    return decorate


def _has_peeked(before: Play, after: Play, undone: Sequence[Play]) -> bool:
    """Keep the count of peeks, which the undone entries would take with them, and say whether this is one more."""
    is_repeat = bool(undone) and after["state"] == undone[-1]["state"]
    is_new = not is_repeat and any(play["reveals"] > before["reveals"] for play in undone)
    after["peeks"] = max(play["peeks"] for play in (before, *undone)) + is_new
    return is_new


def once(tap: Tap, act: Callable[[], str]) -> str:
    """Carry out a page's tap, unless that has been done. `act` makes one change through the service, and tells it."""
    before = current_tap.set(tap)
    try:
        return act()
    except Repeated as repeated:
        return str(repeated)
    finally:
        current_tap.reset(before)


def undo(times: int = 1) -> Change:
    return _step(Store.undo, "Undone", times)


def redo(times: int = 1) -> Change:
    return _step(Store.redo, "Redone", times)


def _step(step: Callable[[Store, Match], str], word: str, times: int) -> Change:
    """Undo or redo that many times. If there are too few steps, nothing is changed."""
    lines: list[str] = []
    with open_store("write") as store:
        before = store.match().tally.play
        for _ in range(times):
            try:
                lines.append(f"{word}: {step(store, store.match())}")
            except UserError:
                if not lines:
                    raise
                raise UserError(f"Only {len(lines)} can be {word.lower()}, not {times}. Nothing was changed.") from None
        after = (match := store.match()).tally.play
        has_seen = before and after and before["reveals"] > after["reveals"]
        return Change(with_position(store, match), "\n".join(lines), [_UNDONE_NOTE] if has_seen else [])
