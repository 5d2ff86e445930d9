"""Saved matches. Each action keeps the tally that it led to, so undo steps back one row and nothing is replayed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.edition import Edition
from referee.match_settings import MatchSettings
from referee.table import clock
from referee.table.clock import Clock, Moment
from referee.table.match import LogEntry, Match, Play, Tally
from referee.table.storage.checksums import seal, unseal
from referee.table.storage.database import Access, transaction
from referee.table.storage.devices import Repeated, Seats, Tap, current_tap

TAPS_KEPT = 20_000
_GAMES = """SELECT games.*, actions.tally, actions.at FROM games
    LEFT JOIN actions ON actions.game = games.number AND actions.step = games.step"""
_KEPT = "number NOT IN deleted"


class Store:
    def __init__(self, database: sqlite3.Connection, tap: Tap | None = None) -> None:
        self._run, self._tap = database.execute, tap
        self._last_line = ""
        self.seats = Seats(database)
        # Read once the lock is held, so that commands from two terminals are timed in the order that they act.
        self.now = clock.now()

    def matches(self, deleted: bool = False) -> list[Match]:
        return [self._match(row) for row in self._run(f"{_GAMES} WHERE ({_KEPT}) != ? ORDER BY number", [deleted])]

    def latest(self) -> Match | None:
        row = self._run(f"{_GAMES} WHERE {_KEPT} ORDER BY opened DESC LIMIT 1").fetchone()
        return self._match(row) if row else None

    def last_unfinished(self, besides: Match) -> Match | None:
        rows = self._run(f"{_GAMES} WHERE {_KEPT} AND number != ? ORDER BY opened DESC", [besides.number])
        return next((match for match in map(self._match, rows) if not match.has_result), None)

    def match(self, number: int | None = None) -> Match:
        """That game or, without a number, the current one."""
        if number is None:
            if match := self.latest():
                return match
            raise AdvisedError("There is no game yet.", "Start one, such as: referee new tower Red Blue")
        if not (0 < number < 2**63 and (row := self._run(f"{_GAMES} WHERE number = ?", [number]).fetchone())):
            raise UserError(f"There is no game {number}. 'history' lists them.")
        if self._run("SELECT 1 FROM deleted WHERE game = ?", [number]).fetchone():
            raise AdvisedError(f"Game {number} has been deleted.", f"'restore {number}' puts it back.")
        return self._match(row)

    def delete(self, match: Match) -> None:
        """Mark a match as deleted. Its rows stay, so that it can be restored and its number is not used again."""
        self._set_aside(match)
        self._run("INSERT INTO deleted VALUES (?)", [match.number])

    def restore(self, number: int) -> None:
        """Put back a deleted match. It becomes the current one again, unless another has been opened since."""
        left = self.latest()
        if not (0 < number < 2**63 and self._run("DELETE FROM deleted WHERE game = ?", [number]).rowcount):
            raise AdvisedError(f"There is no deleted game {number}.", "'history --deleted' lists them.")
        if self.match().number == number:
            self._set_aside(left)

    def edition(self, match: Match) -> Edition:
        return unseal(Edition, self.sealed_edition(match))

    def sealed_edition(self, match: Match) -> object:
        """The edition as it is stored, which is quick to read and can be a cache's key."""
        query = "SELECT body FROM games LEFT JOIN editions ON id = edition WHERE number = ?"
        return self._run(query, [match.number]).fetchone()["body"]

    def undone_plays(self, match: Match) -> list[Play]:
        """The record of play from each entry that redo could put back, the earliest first."""
        query = "SELECT tally FROM actions WHERE game = ? AND step > ? ORDER BY step"
        tallies = (unseal(Tally, row["tally"]) for row in self._run(query, [match.number, self._step(match)]))
        return [tally.play for tally in tallies if tally.play]

    def log(self, match: Match, last: int = -1) -> list[LogEntry]:
        """The actions that stand, oldest first."""
        rows = self._run(
            """SELECT actions.* FROM actions JOIN games ON number = game
            WHERE game = ? AND actions.step <= games.step ORDER BY actions.step DESC LIMIT ?""",
            [match.number, last],
        )
        return [*map(_entry, rows)][::-1]

    def undone(self, match: Match) -> LogEntry | None:
        """The entry that redo would put back."""
        row = self._action(match, self._step(match) + 1)
        return _entry(row)._replace(undone_by=row["undone_by"]) if row else None

    def add(self, edition: Edition, settings: MatchSettings, tally: Tally, game_clock: Clock) -> Match:
        """Start a game beside the others, and make it the current one."""
        body = seal(edition)
        same = self._run("SELECT id FROM editions WHERE body = ?", [body]).fetchone()
        kept = same["id"] if same else self._run("INSERT INTO editions (body) VALUES (?)", [body]).lastrowid
        left = self.latest()
        number = self._run(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, 0, -1, '', '')", [kept, _write(settings), self.now.wall]
        ).lastrowid
        match = Match(number or 0, settings, tally, game_clock, self.now.wall, self.now.wall)
        if left:
            self.seats.carry_over(left, match)
        opening = [f"{settings.title} begins: {', then '.join(settings.sides)}", tally.play and tally.play["summary"]]
        self.record(match, ". ".join(filter(None, opening)), game_clock)
        self.switch_to(match, left)
        return self.match(match.number)

    def switch_to(self, match: Match, left: Match | None) -> None:
        """Make it the current match, in place of the one that is `left`."""
        self._set_aside(left)
        self._run("UPDATE games SET opened = (SELECT max(opened) + 1 FROM games) WHERE number = ?", [match.number])

    def pause_unlogged(self, match: Match, is_waiting: bool = False) -> None:
        match.clock = match.clock._replace(state="paused", is_waiting=is_waiting)
        self._save(match, self._step(match))

    def record(self, match: Match, line: str, clock_before: Clock) -> None:
        """Keep what a command did to the game, in place of anything that had been undone."""
        step = self._step(match) + 1
        match.tally.balance_rounds()
        self._run("DELETE FROM actions WHERE game = ? AND step >= ?", [match.number, step])
        records = _write(match.tally), _write(clock_before), _write(match.clock)
        self._run(
            "INSERT INTO actions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            [match.number, step, self.now.wall, line, *records, self._author(match)],
        )
        if self._tap:
            self.seats.mark_played(match, self._tap.device)
        self._last_line = line
        self._save(match, step)

    def undo(self, match: Match) -> str:
        if not (step := self._step(match)):
            raise AdvisedError("There is nothing to undo in this game.", "'resume' returns to an earlier one.")
        row = self._action(match, step)
        match.clock = match.clock.replaying(unseal(Clock, row["clock_after"]), unseal(Clock, row["clock_before"]))
        self._run("INSERT OR REPLACE INTO undos VALUES (?, ?)", [row["id"], self._author(match)])
        self._save(match, step - 1)
        return str(row["line"])

    def redo(self, match: Match) -> str:
        if not (row := self._action(match, self._step(match) + 1)):
            raise UserError("There is nothing to redo.")
        match.clock = match.clock.replaying(unseal(Clock, row["clock_before"]), unseal(Clock, row["clock_after"]))
        self._save(match, row["step"])
        return str(row["line"])

    def admit_tap(self, tap: Tap) -> None:
        """Raise unless the tap is new, and the table is still as its page saw it."""
        if done := self._run("SELECT line FROM taps WHERE id = ?", [tap.id]).fetchone():
            raise Repeated(done["line"])
        match = self.latest()
        if tap.match != (match.key if match else ""):
            raise UserError("The table has moved to another game, so that was not entered.")
        if tap.after is not None and not (match and tap.after == self.log(match, 1)[0].id):
            raise UserError("Someone else got in first, so nothing was changed. Look again, then retry.")

    def keep_tap(self, tap: Tap) -> None:
        number = self._run("INSERT INTO taps VALUES (NULL, ?, ?)", [tap.id, self._last_line]).lastrowid
        self._run("DELETE FROM taps WHERE number <= ? - ?", [number, TAPS_KEPT])

    def _author(self, match: Match) -> str | None:
        if not self._tap:
            return None
        player = self.seats.player_of(match, self._tap.device)
        return "" if player is None else match.settings.players[player]

    def _action(self, match: Match, step: int) -> Any:
        query = "SELECT actions.*, undos.author AS undone_by FROM actions LEFT JOIN undos ON action = id"
        return self._run(f"{query} WHERE game = ? AND step = ?", [match.number, step]).fetchone()

    def _step(self, match: Match) -> int:
        return int(self._run("SELECT step FROM games WHERE number = ?", [match.number]).fetchone()["step"])

    def _save(self, match: Match, step: int) -> None:
        self._run(
            "UPDATE games SET step = ?, clock = ?, clock_read = ? WHERE number = ?",
            [step, _write(match.clock), _write(self.now), match.number],
        )

    def _set_aside(self, match: Match | None) -> None:
        """Pause the clock of a match that is being left, so that it does not run out unseen."""
        if match and match.clock.state == "running":
            self.pause_unlogged(match)

    def _match(self, row: sqlite3.Row) -> Match:
        reading = unseal(Clock, row["clock"]).after(unseal(Moment, row["clock_read"]), self.now)
        settings, tally = unseal(MatchSettings.from_json, row["terms"]), unseal(Tally, row["tally"])
        match = Match(row["number"], settings, tally, reading, row["started"], row["at"])
        match.update_players()
        match.refund_side_clocks()
        return match


@contextmanager
def open_store(access: Access = "read") -> Iterator[Store]:
    """A page's tap is admitted and kept in the same transaction as its change, so a kill cannot part them.

    It skips the check of the whole file, which its server made on starting.
    """
    tap = current_tap.get()
    with transaction(access, checks_pages=tap is None) as database:
        store = Store(database, tap)
        if tap:
            store.admit_tap(tap)
        yield store
        if tap and access != "read":
            store.keep_tap(tap)


def _entry(row: sqlite3.Row) -> LogEntry:
    return LogEntry(row["step"], row["at"], unseal(Clock, row["clock_after"]), row["line"], row["id"], row["author"])


def _write(record: Clock | Moment | MatchSettings | Tally) -> str:
    return seal(record._asdict() if isinstance(record, Clock | Moment) else asdict(record))
