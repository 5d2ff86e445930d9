"""Saved games. Each action keeps the tally that it led to, so undo steps back one row and nothing is replayed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from generator.source.problems import UserError
from referee.edition import Edition
from referee.table import clock
from referee.table.clock import Clock, Moment
from referee.table.database import Access, seal, transaction, unseal
from referee.table.match import Game, Tally
from referee.table.match_settings import Terms

_GAMES = """SELECT games.*, actions.tally, actions.at FROM games
    LEFT JOIN actions ON actions.game = games.number AND actions.step = games.step"""


class Entry(NamedTuple):
    """One line of a game's log."""

    step: int
    at: float
    clock: Clock
    line: str


class Store:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute
        # Read once the lock is held, so that commands from two terminals are timed in the order that they act.
        self.now = clock.now()

    def games(self) -> list[Game]:
        return [self._game(row) for row in self._run(f"{_GAMES} ORDER BY number")]

    def latest(self) -> Game | None:
        row = self._run(f"{_GAMES} ORDER BY opened DESC LIMIT 1").fetchone()
        return self._game(row) if row else None

    def last_unfinished(self, besides: Game) -> Game | None:
        games = map(self._game, self._run(f"{_GAMES} WHERE number != ? ORDER BY opened DESC", [besides.number]))
        return next((game for game in games if not game.tally.over), None)

    def game(self, number: int | None = None) -> Game:
        """That game or, without a number, the current one."""
        if number is None:
            if game := self.latest():
                return game
            raise UserError("There is no game yet. Start one, such as: referee new tower Red Blue")
        if 0 < number < 2**63 and (row := self._run(f"{_GAMES} WHERE number = ?", [number]).fetchone()):
            return self._game(row)
        raise UserError(f"There is no game {number}. 'history' lists them.")

    def edition(self, game: Game) -> Edition:
        query = "SELECT body FROM games LEFT JOIN editions ON id = edition WHERE number = ?"
        return unseal(Edition, self._run(query, [game.number]).fetchone()["body"])

    def log(self, game: Game, last: int = -1) -> list[Entry]:
        """The actions that stand, oldest first."""
        rows = self._run(
            """SELECT actions.* FROM actions JOIN games ON number = game
            WHERE game = ? AND actions.step <= games.step ORDER BY actions.step DESC LIMIT ?""",
            [game.number, last],
        )
        return [Entry(row["step"], row["at"], unseal(Clock, row["clock_after"]), row["line"]) for row in rows][::-1]

    def add(self, edition: Edition, terms: Terms, tally: Tally, game_clock: Clock) -> Game:
        """Start a game beside the others, and make it the current one."""
        body = seal(edition)
        same = self._run("SELECT id FROM editions WHERE body = ?", [body]).fetchone()
        kept = same["id"] if same else self._run("INSERT INTO editions (body) VALUES (?)", [body]).lastrowid
        self._leave_current()
        number = self._run(
            "INSERT INTO games VALUES (NULL, ?, ?, ?, 0, -1, '', '')", [kept, _write(terms), self.now.wall]
        ).lastrowid
        game = Game(number or 0, terms, tally, game_clock, self.now.wall, self.now.wall)
        self.record(game, f"{terms.title} begins: {', then '.join(terms.sides)}", game_clock)
        self._open(game)
        return game

    def switch_to(self, game: Game) -> None:
        self._leave_current()
        self._open(game)

    def record(self, game: Game, line: str, clock_before: Clock) -> None:
        """Keep what a command did to the game, in place of anything that had been undone."""
        step = self._step(game) + 1
        self._run("DELETE FROM actions WHERE game = ? AND step >= ?", [game.number, step])
        self._run(
            "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?, ?)",
            [game.number, step, self.now.wall, line, _write(game.tally), _write(clock_before), _write(game.clock)],
        )
        self._save(game, step)

    def undo(self, game: Game) -> str:
        step = self._step(game)
        if not (step and (action := self._action(game, step))):
            raise UserError("There is nothing to undo in this game. 'resume' returns to an earlier one.")
        line, before, after = action
        game.clock = game.clock.replaying(after, before)
        self._save(game, step - 1)
        return line

    def redo(self, game: Game) -> str:
        step = self._step(game) + 1
        if not (action := self._action(game, step)):
            raise UserError("There is nothing to redo.")
        line, before, after = action
        game.clock = game.clock.replaying(before, after)
        self._save(game, step)
        return line

    def _action(self, game: Game, step: int) -> tuple[str, Clock, Clock] | None:
        row = self._run("SELECT * FROM actions WHERE game = ? AND step = ?", [game.number, step]).fetchone()
        return (row["line"], unseal(Clock, row["clock_before"]), unseal(Clock, row["clock_after"])) if row else None

    def _step(self, game: Game) -> int:
        return int(self._run("SELECT step FROM games WHERE number = ?", [game.number]).fetchone()["step"])

    def _save(self, game: Game, step: int) -> None:
        self._run(
            "UPDATE games SET step = ?, clock = ?, clock_read = ? WHERE number = ?",
            [step, _write(game.clock), _write(self.now), game.number],
        )

    def _leave_current(self) -> None:
        """A game that is set aside must not run out of time unseen."""
        if (game := self.latest()) and game.clock.state == "running":
            game.clock = game.clock._replace(state="paused")
            self._save(game, self._step(game))

    def _open(self, game: Game) -> None:
        self._run("UPDATE games SET opened = (SELECT max(opened) + 1 FROM games) WHERE number = ?", [game.number])

    def _game(self, row: sqlite3.Row) -> Game:
        reading = unseal(Clock, row["clock"]).after(unseal(Moment, row["clock_read"]), self.now)
        terms, tally = unseal(Terms, row["terms"]), unseal(Tally, row["tally"])
        return Game(row["number"], terms, tally, reading, row["started"], row["at"])


@contextmanager
def open_store(access: Access = "read") -> Iterator[Store]:
    with transaction(access) as database:
        yield Store(database)


def _write(record: Clock | Moment | Terms | Tally) -> str:
    return seal(record._asdict() if isinstance(record, Clock | Moment) else vars(record))
