"""Bringing an older store up to date, inside the transaction of the command that opens it.

A step works on plain JSON and calls no other part of the referee, so that it means the same in every later release.
"""

import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from referee.table.storage.checksums import Damaged, seal, unseal

Fields = dict[str, Any]
FORMAT_2_TABLES = (
    # An id is never used again, though a step is after an undo.
    """CREATE TABLE actions (id INTEGER PRIMARY KEY AUTOINCREMENT, game INTEGER NOT NULL, step INTEGER NOT NULL,
        at REAL NOT NULL, line TEXT NOT NULL, tally TEXT NOT NULL, clock_before TEXT NOT NULL,
        clock_after TEXT NOT NULL, author TEXT, UNIQUE (game, step))""",
    "CREATE TABLE taps (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, line TEXT NOT NULL)",
    "CREATE TABLE seats (game INTEGER NOT NULL, player INTEGER NOT NULL, device TEXT NOT NULL, UNIQUE (game, player))",
)
FORMAT_3_TABLES = (
    "CREATE TABLE undos (action INTEGER PRIMARY KEY, author TEXT)",
    "CREATE TABLE unplayed_seats (game INTEGER NOT NULL, player INTEGER NOT NULL, UNIQUE (game, player))",
    "CREATE TABLE deleted (game INTEGER PRIMARY KEY)",
)


def _to_format_2(database: sqlite3.Connection) -> None:
    seed = secrets.token_hex(16)

    def edition(old: Fields) -> Fields:
        # Format 1 did not keep where a game came from, so its name has to stand for it.
        bases = [rule["id"].rpartition("/")[0] for rule in old["rules"]]
        # It also ignored any other key under `referee:`, which must not gain a meaning in a match that has begun.
        read = (
            "engine players team_size pool_per_player time_limit units move_die fight_die god_die hand_size line_size"
        )
        old["settings"] = {key: value for key, value in old["settings"].items() if key in read.split()}
        return old | {"source": old["name"], "lineage": list(dict.fromkeys([*bases, old["name"]]))}

    def settings(old: Fields) -> Fields:
        steps = {"draw": [], "later-wins": ["later"], "shared-win": ["shared"], "next-point-wins": ["next-point"]}
        scoring = {"tie_break": steps[old.pop("tie")], "below_zero": False}
        return old | {"scoring": scoring, "player_time": None}

    def tally(old: Fields) -> Fields:
        sides = len(old["points"])
        new = old | {"pad": [{}] * sides, "time_used": [0] * sides, "needs_count": not old["over"]}
        if play := old["play"]:
            state = {key: value for key, value in play["state"].items() if key not in ("format", "winners")}
            bots = {player: "best" for side in play["bots"] for player in side.split("+")}
            fresh: Fields = {"dealt": {}, "reveals": 0, "peeks": 0, "summary": "", "steps": ""}
            new["play"] = {"state": state, "bots": bots, "seed": seed, **fresh}
            new |= {"turn": None if state["phase"] == "guild" else state["side"], "round": state["turns"] // sides + 1}
        return new

    _rewrite(database, "games", "terms", settings)
    _rewrite(database, "editions", "body", edition)
    _rewrite(database, "actions", "tally", tally)
    copy = "INSERT INTO actions SELECT rowid, game, step, at, line, tally, clock_before, clock_after, NULL FROM old"
    for statement in ("ALTER TABLE actions RENAME TO old", *FORMAT_2_TABLES, copy, "DROP TABLE old"):
        database.execute(statement)


def _to_format_3(database: sqlite3.Connection) -> None:
    def tally(categories: list[str], old: Fields) -> Fields:
        # Format 2 took blank cells for 0, unless a side had none filled in at the finish. Its results must stand.
        late = [old["pad"][side] for side in old.pop("counting_late", [])]
        if old["over"] and all(len(column) == len(categories) for column in late):
            old["pad"] = [dict.fromkeys(categories, 0) | column for column in old["pad"]]
        return old

    games = database.execute("SELECT number, terms, body FROM games LEFT JOIN editions ON id = edition").fetchall()
    for number, terms, body in games:
        with suppress(Damaged):
            settings: Fields = unseal(dict, terms)
            categories = settings["scoring"].get("categories", [])
            _rewrite(database, "actions", "tally", partial(tally, categories), f"game = {number}")
            _sort_into_rounds(database, number, settings["teams"])
            edition: Fields = unseal(dict, body)
            settings["has_engine"] = bool(edition["settings"].get("engine"))
            database.execute("UPDATE games SET terms = ? WHERE number = ?", [seal(settings), number])
    for statement in FORMAT_3_TABLES:
        database.execute(statement)


def _sort_into_rounds(database: sqlite3.Connection, game: int, teams: list[list[str]]) -> None:
    """What an action added to a side's points goes in the round that was under way when the action began."""
    by_round: list[dict[str, int]] = [{} for _ in teams]
    under_way = "1"
    actions = database.execute("SELECT id, line, tally FROM actions WHERE game = ? ORDER BY step", [game]).fetchall()
    for action, line, sealed in actions:
        with suppress(Damaged):
            tally: Fields = unseal(dict, sealed)
            for team, points, column in zip(tally.get("teams") or teams, tally["points"], by_round, strict=True):
                if (gained := points - sum(column.values())) or line.startswith(f"{'+'.join(team)} scores 0 points"):
                    column[under_way] = column.get(under_way, 0) + gained
            under_way = str(tally.get("round", 1))
            tally["by_round"] = by_round
            database.execute("UPDATE actions SET tally = ? WHERE id = ?", [seal(tally), action])


_STEPS = (_to_format_2, _to_format_3)
FORMAT = len(_STEPS) + 1


def migrate(database: sqlite3.Connection, version: int) -> None:
    for step in _STEPS[version - 1 :]:
        step(database)
    database.execute(f"PRAGMA user_version = {FORMAT}")


def _rewrite(
    database: sqlite3.Connection, table: str, column: str, change: Callable[[Fields], Fields], where: str = "1"
) -> None:
    for row, sealed in database.execute(f"SELECT rowid, {column} FROM {table} WHERE {where}").fetchall():
        with suppress(Damaged):  # it stays as it is, to be reported if it is ever read
            changed = seal(change(unseal(dict, sealed)))
            database.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [changed, row])
