"""Which device holds each player's seat. Undo does not touch this. Players count through `settings.players`."""

import hashlib
import sqlite3

from referee.table.match import Match

SAME_SITTING = 6 * 60 * 60
"""Seconds. After a longer break, a player of the same name may well be someone else."""


def device_of(token: str) -> str:
    """A page proves itself with a token of its own making. Only this digest of it is kept."""
    return hashlib.sha256(token.encode()).hexdigest()


class Seats:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def holders(self, match: Match) -> dict[int, str]:
        """A player whose joining has been undone has no seat."""
        query = "SELECT player, device FROM seats WHERE game = ? AND player < ?"
        return dict(self._run(query, [match.number, len(match.settings.players)]).fetchall())

    def player_of(self, match: Match, device: str) -> int | None:
        return next((player for player, holder in self.holders(match).items() if holder == device), None)

    def give(self, match: Match, player: int, device: str) -> None:
        """In place of any other seat that the device held."""
        for freed in {player, self.player_of(match, device)}:
            if freed is not None:
                self.free(match, freed)
        self._run("INSERT INTO seats VALUES (?, ?, ?)", [match.number, player, device])

    def free(self, match: Match, player: int) -> None:
        self._run("DELETE FROM seats WHERE game = ? AND player = ?", [match.number, player])
        self._run("DELETE FROM unplayed_seats WHERE game = ? AND player = ?", [match.number, player])

    def mark_unplayed(self, match: Match, player: int) -> None:
        """The seat has just been taken, and stays marked until its device makes an entry."""
        self._run("INSERT OR IGNORE INTO unplayed_seats VALUES (?, ?)", [match.number, player])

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
            bots = match.tally.play["bots"] if match.tally.play else {}
            for player, name in enumerate(match.settings.players):
                if (device := held.get(name.casefold())) and name not in bots:
                    self.give(match, player, device)
