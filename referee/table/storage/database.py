"""The SQLite file that holds every game: one transaction a command, and plain words when it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

from generator.common.problems import UserError
from referee.home import data_folder
from referee.table.storage.checksums import Damaged
from referee.table.storage.migrations import FORMAT, FORMAT_2_TABLES, FORMAT_3_TABLES, migrate

Access = Literal["read", "write", "create"]
PATIENCE = 20
"""Seconds to wait for another terminal's command."""
SCHEMA = (
    "CREATE TABLE editions (id INTEGER PRIMARY KEY, body TEXT NOT NULL)",
    # The current game is the one opened last. `step` is its last action that has not been undone.
    """CREATE TABLE games (number INTEGER PRIMARY KEY, edition INTEGER NOT NULL, terms TEXT NOT NULL,
        started REAL NOT NULL, opened INTEGER NOT NULL, step INTEGER NOT NULL,
        clock TEXT NOT NULL, clock_read TEXT NOT NULL)""",
    "CREATE INDEX games_by_opening ON games (opened)",
    *FORMAT_2_TABLES,
    *FORMAT_3_TABLES,
)


def store_file() -> Path:
    return data_folder() / "games.sqlite"


@contextmanager
def transaction(access: Access, checks_pages: bool = True) -> Iterator[sqlite3.Connection]:
    """All of the block's changes, or none. Only 'create' makes the file; otherwise a missing one reads as empty.

    Checking every page before a write takes time in step with the file's size.
    """
    file = store_file()
    if access == "create":
        file.parent.mkdir(parents=True, exist_ok=True)
    source = file if access == "create" or (file.exists() and file.stat().st_size) else ":memory:"
    try:
        with closing(sqlite3.connect(source, timeout=PATIENCE, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            database.execute("PRAGMA fullfsync = ON")  # without it, macOS may lose a commit with the power
            is_old = 0 < _format(database) < FORMAT
            database.execute("BEGIN" if access == "read" and not is_old else "BEGIN IMMEDIATE")
            _check(database, checks_pages and access != "read")
            yield database
            # Closing without a commit also drops the empty tables or the migration that a read needed.
            if access != "read":
                database.execute("COMMIT")
    except (sqlite3.Error, UnicodeDecodeError, Damaged) as error:
        raise UserError(_explain(error, file)) from None


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _check(database: sqlite3.Connection, checks_pages: bool) -> None:
    version = _format(database)
    if version > FORMAT:
        raise UserError(f"{store_file()} was saved by a newer referee. Upgrade ascension-pnp to open it.")
    if not _tables(database):
        for statement in (*SCHEMA, f"PRAGMA user_version = {FORMAT}"):
            database.execute(statement)
    elif checks_pages and database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged("some of its pages cannot be read")
    elif 0 < version < FORMAT:
        migrate(database, version)
    if _format(database) != FORMAT or not _tables(database).issuperset(SCHEMA):
        raise Damaged("its tables are not the referee's")


def _tables(database: sqlite3.Connection) -> set[str]:
    return {row["sql"] for row in database.execute("SELECT sql FROM sqlite_master")}


def _explain(error: Exception, file: Path) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_BUSY:
        return f"Another program is holding {file}. Nothing was changed. Close it and try again."
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        return f"Could not save to {file}: the disk is full or failing. Nothing was changed. Free some space and retry."
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return f"Could not write to {file}. Nothing was changed. Check its permissions, or set REFEREE_HOME."
    return (
        f"The saved games in {file} are damaged ({error}). The file has been left as it is. "
        "Restore it from a backup, or move it away to start afresh."
    )
