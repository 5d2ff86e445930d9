"""Entries that waited on a phone, and were refused when they arrived. Every page shows them until one dismisses them.

Whoever made such an entry has long since looked away, so a passing message on that one phone would not be seen.
"""

import json
from contextlib import suppress
from pathlib import Path

from generator.common.atomic import write_atomically
from referee.home import data_folder
from referee.web.wording import Json

_MOST_KEPT = 200


def _file() -> Path:
    return data_folder() / "not-entered.json"


class NotEntered:
    def __init__(self) -> None:
        self.entries: list[Json] = []
        """The oldest first."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            self.entries = list(json.loads(_file().read_bytes())["entries"])

    def add(self, tap_id: str, words: str, reason: str) -> None:
        self._keep([*self._without(tap_id), {"id": tap_id, "words": words, "reason": reason}][-_MOST_KEPT:])

    def dismiss(self, tap_id: str) -> None:
        self._keep(self._without(tap_id))

    def _without(self, tap_id: str) -> list[Json]:
        return [entry for entry in self.entries if entry["id"] != tap_id]

    def _keep(self, entries: list[Json]) -> None:
        self.entries = entries
        with suppress(OSError):  # A full disk may be why it was refused, and the pages must still be told.
            write_atomically(_file(), json.dumps({"version": 1, "entries": entries}).encode())
