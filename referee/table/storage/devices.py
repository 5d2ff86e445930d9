"""What the store knows of pages: the taps that they send, and the seats that their devices hold."""

import hashlib
import sqlite3
from contextvars import ContextVar
from typing import NamedTuple

from referee.table.match import Match

SAME_SITTING = 6 * 60 * 60
"""The longest break, in seconds, over which seats are kept. After it, the same name may be someone else."""


class Tap(NamedTuple):
    id: str
    """Chosen by the page, and the same each time that it is sent."""
    device: str
    match: str
    """The key of the match that the page was showing, or empty if there was none."""
    after: int | None = None
    """The id of the log entry that must still be the last."""


class Repeated(Exception):
    """A tap has arrived again. The message is what it added to the log the first time."""


current_tap: ContextVar[Tap | None] = ContextVar("tap", default=None)
"""The tap that is being carried out. The store reads it, so the service's functions need not pass it on."""


def device_of(token: str) -> str:
    """A page proves itself with a token of its own making. Only this digest of it is kept."""
    return hashlib.sha256(token.encode()).hexdigest()


class Seats:
    """Which device holds each player's seat, by their place in `settings.players`. Undo does not change this."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def holders(self, match: Match) -> dict[int, str]:
        """The device in each seat. A player whose joining has been undone is left out."""
        query = "SELECT player, device FROM seats WHERE game = ? AND player < ?"
        return dict(self._run(query, [match.number, len(match.settings.players)]).fetchall())

    def player_of(self, match: Match, device: str) -> int | None:
        return next((player for player, holder in self.holders(match).items() if holder == device), None)

    def give(self, match: Match, player: int, device: str, is_unplayed: bool = False) -> None:
        """The device gives up any other seat. One that `is_unplayed` stays so until the device makes an entry."""
        for freed in {player, self.player_of(match, device)}:
            if freed is not None:
                self.free(match, freed)
        self._run("INSERT INTO seats VALUES (?, ?, ?)", [match.number, player, device])
        if is_unplayed:
            self._run("INSERT INTO unplayed_seats VALUES (?, ?)", [match.number, player])

    def free(self, match: Match, player: int) -> None:
        self._run("DELETE FROM seats WHERE game = ? AND player = ?", [match.number, player])
        self._run("DELETE FROM unplayed_seats WHERE game = ? AND player = ?", [match.number, player])

    def mark_played(self, match: Match, device: str) -> None:
        player = self.player_of(match, device)
        self._run("DELETE FROM unplayed_seats WHERE game = ? AND player = ?", [match.number, player])

    def is_unplayed(self, match: Match, player: int) -> bool:
        query = "SELECT 1 FROM unplayed_seats WHERE game = ? AND player = ?"
        return self._run(query, [match.number, player]).fetchone() is not None

    def carry_over(self, left: Match, match: Match) -> None:
        """Players keep their seats from one match to the next, by name."""
        if match.started - left.played < SAME_SITTING:
            held = {left.settings.players[player].casefold(): device for player, device in self.holders(left).items()}
            for player, name in enumerate(match.settings.players):
                if (device := held.get(name.casefold())) and name not in match.bots:
                    self.give(match, player, device)
