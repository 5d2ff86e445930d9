"""Keeping every open page level with the store, whoever changes it."""

import asyncio
import json
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple, TypeVar

from generator.common.atomic import write_atomically
from generator.serving.updates import Updates
from referee.home import data_folder
from referee.service import matches, turns
from referee.table.match import Match
from referee.table.notices import should_ring
from referee.web import Json
from referee.web.match_view import match_view, play_view
from referee.web.secret import current_secret

_MOST_KEPT = 200
_ENTRY_KEYS = ("id", "words", "reason")
T = TypeVar("T")
TICK = 0.1
"""Seconds between looks at the store, for the clock and for typed commands. A tap shows at once."""
PATIENCE = 50
"""Ticks without a page, after which its player has left and is not just reloading it."""
RECENT = 8


class NotEntered:
    """Entries that waited on a phone, and were refused when they arrived. Pages show them until one dismisses them.

    Whoever made such an entry has long since looked away, so a passing message on that one phone would not be seen.
    """

    def __init__(self) -> None:
        self._file = data_folder() / "not-entered.json"
        self.entries: list[Json] = []
        """The oldest first."""
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            for entry in json.loads(self._file.read_bytes())["entries"]:
                if isinstance(entry, dict) and all(isinstance(entry.get(key), str) for key in _ENTRY_KEYS):
                    self.entries.append(entry)

    def add(self, tap_id: str, words: str, reason: str) -> None:
        self._keep([*self._without(tap_id), {"id": tap_id, "words": words, "reason": reason}][-_MOST_KEPT:])

    def dismiss(self, tap_id: str) -> None:
        self._keep(self._without(tap_id))

    def _without(self, tap_id: str) -> list[Json]:
        return [entry for entry in self.entries if entry["id"] != tap_id]

    def _keep(self, entries: list[Json]) -> None:
        self.entries = entries
        with suppress(OSError):  # A full disk may be why it was refused, and the pages must still be told.
            write_atomically(self._file, json.dumps({"version": 1, "entries": entries}).encode())


class _Seen(NamedTuple):
    view: Json
    holders: dict[int, str]
    plays: dict[int | None, Json]
    """What each held seat may see of a match that is followed. Pages with no seat see what is under None."""
    secret: str | None = None


class Watcher:
    def __init__(self) -> None:
        self.updates = Updates()
        self.not_entered = NotEntered()
        self._seen = _Seen({"match": None, "rings": 0}, {}, {})
        self._plays_made_for: object = None
        self._match: Match | None = None
        self._rings = 0
        self._stopping = threading.Event()
        # One thread, so that taps wait in a queue and not in SQLite's sleeps.
        self._store = ThreadPoolExecutor(1)

    def start(self) -> None:
        threading.Thread(target=self._tick, daemon=True).start()

    def close(self) -> None:
        self._stopping.set()
        self._store.shutdown()

    async def run(self, work: Callable[[], T]) -> T:
        """Do something with the store, and then tell the pages how it stands."""

        def then_refresh() -> T:
            try:
                return work()
            finally:
                self._refresh()

        return await asyncio.wrap_future(self._store.submit(then_refresh))

    def state_for(self, device: str, secret: str, own: Json) -> str:
        """`own` is what else is particular to this page."""
        view, holders, plays, valid = self._seen
        if secret != valid:
            return json.dumps({"is_refused": True})
        you = next((player for player, holder in holders.items() if holder == device), None)
        return json.dumps(view | own | {"you": you, "play": plays.get(you)})

    def _tick(self) -> None:
        unwatched = PATIENCE
        while not self._stopping.wait(TICK):
            unwatched = 0 if self.updates.has_pages else unwatched + 1
            if unwatched in (0, PATIENCE):
                try:
                    self._store.submit(turns.wait_for_player if unwatched else self._refresh).result()
                except RuntimeError:  # it has been closed, or Python is exiting
                    return

    def _refresh(self) -> None:
        try:
            seen = self._look()
        except Exception as error:  # whatever it is, pages must not pass off what they have as current
            seen = self._seen._replace(view=self._seen.view | {"problem": str(error) or repr(error)})
        seen = seen._replace(view=seen.view | {"not_entered": self.not_entered.entries}, secret=current_secret())
        if seen != self._seen:
            self._seen = seen
            self.updates.announce()

    def _look(self) -> _Seen:
        glance = matches.glance(RECENT)
        before, self._match = self._match, glance.match if glance else None
        self._rings += should_ring(before, self._match)
        view = {"match": glance and match_view(glance), "problem": None, "rings": self._rings}
        return _Seen(view, glance.holders, self._plays(glance)) if glance else _Seen(view, {}, {})

    def _plays(self, glance: matches.Glance) -> dict[int | None, Json]:
        """Each seat's view of a followed match. They are slow to make, so they are kept until something changes."""
        wanted = glance.match.position and (glance.match.key, glance.recent[-1].id, glance.holders)
        if wanted == self._plays_made_for:
            return self._seen.plays
        plays = {seat: play_view(glance, seat) for seat in (None, *glance.holders) if wanted}
        self._plays_made_for = wanted
        return plays
