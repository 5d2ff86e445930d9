"""The SQLite file that holds every game: one transaction a command, and plain words when it fails."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal, TypeVar
from zlib import crc32

from generator.source.problems import UserError
from referee.home import data_folder

T = TypeVar("T")
Access = Literal["read", "write", "create"]
FORMAT = 1
PATIENCE = 20
"""Seconds to wait for another terminal's command."""
SCHEMA = (
    "CREATE TABLE editions (id INTEGER PRIMARY KEY, body TEXT NOT NULL)",
    # The current game is the one opened last. `step` is its last action that has not been undone.
    """CREATE TABLE games (number INTEGER PRIMARY KEY, edition INTEGER NOT NULL, terms TEXT NOT NULL,
        started REAL NOT NULL, opened INTEGER NOT NULL, step INTEGER NOT NULL,
        clock TEXT NOT NULL, clock_read TEXT NOT NULL)""",
    "CREATE INDEX games_by_opening ON games (opened)",
    """CREATE TABLE actions (game INTEGER NOT NULL, step INTEGER NOT NULL, at REAL NOT NULL, line TEXT NOT NULL,
        tally TEXT NOT NULL, clock_before TEXT NOT NULL, clock_after TEXT NOT NULL, PRIMARY KEY (game, step))""",
)


class Damaged(Exception):
    """The file is not as the referee left it."""


def seal(fields: Mapping[str, object]) -> str:
    """JSON behind a checksum, because SQLite cannot tell when damage has changed a score."""
    text = json.dumps(fields)
    return f"{crc32(text.encode()):08x}{text}"


def unseal(kind: Callable[..., T], sealed: object) -> T:
    if not isinstance(sealed, str) or sealed[:8] != f"{crc32(sealed[8:].encode()):08x}":
        raise Damaged("a record fails its checksum")
    return kind(**json.loads(sealed[8:]))


def store_file() -> Path:
    return data_folder() / "games.sqlite"


@contextmanager
def transaction(access: Access) -> Iterator[sqlite3.Connection]:
    """All of the block's changes, or none. Only 'create' makes the file; otherwise a missing one reads as empty."""
    file = store_file()
    if access == "create":
        file.parent.mkdir(parents=True, exist_ok=True)
    source = file if access == "create" or (file.exists() and file.stat().st_size) else ":memory:"
    try:
        with closing(sqlite3.connect(source, timeout=PATIENCE, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            database.execute("BEGIN" if access == "read" else "BEGIN IMMEDIATE")
            _check(database, access)
            yield database
            # Closing without a commit also drops the empty tables that a read may have needed.
            if access != "read":
                database.execute("COMMIT")
    except (sqlite3.Error, UnicodeDecodeError, Damaged) as error:
        raise UserError(_explain(error, file)) from None


def _check(database: sqlite3.Connection, access: Access) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise UserError(f"{store_file()} was saved by a newer referee. Upgrade ascension-pnp to open it.")
    tables = {row["sql"] for row in database.execute("SELECT sql FROM sqlite_master")}
    if not tables:
        for statement in (*SCHEMA, f"PRAGMA user_version = {FORMAT}"):
            database.execute(statement)
    elif version != FORMAT or not tables.issuperset(SCHEMA):
        raise Damaged("its tables are not the referee's")
    elif access != "read" and database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged("some of its pages cannot be read")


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
