"""Reading saved matches, and returning to one."""

from typing import NamedTuple

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.edition import Edition
from referee.service.changes import Change, change
from referee.service.engines import with_position
from referee.table.history import filtered
from referee.table.match import LogEntry, Match, Note
from referee.table.storage.store import Store, open_store

LONGEST_NOTE = 2000
BEST_RATING = 5


class Glance(NamedTuple):
    """The current match at one moment."""

    match: Match
    recent: list[LogEntry]
    undone: LogEntry | None
    holders: dict[int, str]
    """The device that holds each player's seat, by their place in `settings.players`."""


def current() -> Match:
    with open_store() as store:
        return with_position(store, store.match())


def glance(entries: int = 0) -> Glance | None:
    """The current match, if there is one, with the end of its log."""
    with open_store() as store:
        if not (match := store.latest()):
            return None
        match = with_position(store, match)
        return Glance(match, store.log(match, entries), store.undone(match), store.seats.holders(match))


def check_store() -> None:
    """Refuse a damaged store, and bring an old one up to date. The server does this once, when it starts."""
    with open_store("write"):
        pass


def logged(number: int | None = None) -> tuple[Match, list[LogEntry]]:
    with open_store() as store:
        match = store.match(number)
        return match, store.log(match)


def finished(number: int | None = None) -> tuple[Match, list[LogEntry]]:
    match, log = logged(number)
    if not match.tally.over:
        raise UserError(f"Game {match.number} is not finished. Type 'finish' first.")
    if match.awaits_count:
        raise UserError(f"Game {match.number} has no result yet. Still to count: {listed(match.uncounted)}.")
    return match, log


def edition_played(match: Match | None = None) -> Edition:
    """The cards and rules that this match, or the current one, started with."""
    with open_store() as store:
        return store.edition(match or store.match())


def history(game: str | None = None, player: str | None = None, deleted: bool = False) -> list[Match]:
    with open_store() as store:
        found = filtered(store.matches(deleted), game, player)
        return [match if match.tally.over else with_position(store, match) for match in found]


def delete(number: int) -> str:
    with open_store("write") as store:
        store.delete(match := store.match(number))
        return f"Game {number}, {match.settings.title}, is deleted{_now_current(store)}"


def restore(number: int) -> str:
    with open_store("write") as store:
        store.restore(number)
        return f"Game {number}, {store.match(number).settings.title}, is back{_now_current(store)}"


def _now_current(store: Store) -> str:
    return f". The table is on game {match.number}" if (match := store.latest()) else ""


def resume(number: int | None = None) -> Change:
    """Return to that match or, without a number, to the latest that is unfinished."""
    with open_store("write") as store:
        left = store.match()
        match = store.match(number) if number is not None else store.last_unfinished(left) or left
        if number is None and match.has_result:
            raise UserError("Every game is finished. 'resume NUMBER' opens one from 'history'.")
        if match.number != left.number:
            store.switch_to(match, left)
        match = with_position(store, match)
    verb = "Still on" if match.number == left.number else "Back to"
    return Change(match, f"{verb} game {match.number}, {match.settings.title}")


def add_note(text: str, rating: int | None = None, device: str | None = None, number: int | None = None) -> Change:
    """Add a note to that match or the current one. The log does not quote it, so that it sways nobody."""
    text = " ".join(text.split())
    if not (text or rating):
        raise UserError(f"Write a note, or give a rating from 1 to {BEST_RATING}.")
    if len(text) > LONGEST_NOTE:
        raise UserError(f"That note is over the limit of {LONGEST_NOTE:,} characters.")

    def make(_: Store, match: Match) -> str:
        kept = [note for note in match.tally.notes if device is None or note["device"] != device]
        match.tally.notes = [*kept, Note(text=text, rating=rating, device=device)]
        return f"A {'note' if text else 'rating'} is kept"

    return change(make, number=number)
