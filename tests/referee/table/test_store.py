import errno
import json
import lzma
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from referee.service import matches
from referee.service.editions import table_edition
from referee.table.storage import database
from referee.table.storage.checksums import seal, unseal
from referee.table.storage.database import FORMAT, store_file
from referee.table.storage.store import Store
from referee.web.game_view import game_view
from referee.web.look import Look
from referee.web.watcher import Watcher
from tests.support.referee import referee
from tests.support.table import play, scores, status

SAMPLES = Path(__file__).parent / "stores"
# Scores without end, as fast as it can, so that a kill lands inside a command.
SCORING = """
from referee.cli import main
for _ in range({times}):
    try:
        main(["honour", "{who}", "1"])
    except SystemExit as stop:
        if stop.code:
            raise
"""
# Scores once, but halts just before the SQL statement with this number. The tiny cache spills into the file.
HALTING = """
import itertools, sqlite3, sys
from referee.cli import main
statements, connect = itertools.count(1), sqlite3.connect
def halt(sql):
    if next(statements) == {statement} or sql == "COMMIT":
        print(sql.split()[0], flush=True)
        sys.stdin.read()
def traced(*arguments, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(halt)
    return connection
sqlite3.connect = traced
main(["honour", "North", "5"])
"""


def python(code, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-u", "-c", code], encoding="utf-8", **pipes, **options)


def test_looking_creates_no_files(referee_home):
    assert table_edition() is None
    assert referee("history", "--json").json() == []
    assert "no game yet" in referee("status").err
    assert "no game yet" in referee("score", "Red", 1).err
    assert not referee_home.exists()


@pytest.mark.slow
def test_a_process_killed_at_each_statement_leaves_the_game_whole():
    play("new godslayer North South", "honour n 2")
    halted_at = []
    while "COMMIT" not in halted_at:
        with python(HALTING.format(statement=1 + 2 * len(halted_at))) as process:
            halted_at.append(process.stdout.readline().strip())
            process.kill()
        assert halted_at[-1]
        assert (scores(), status()["pool"], len(play("log").splitlines())) == ([2, 0], 58, 2)
    assert len(halted_at) > 3
    play("honour n 1", "undo", "undo")
    assert scores() == [0, 0]


@pytest.mark.slow
def test_processes_killed_at_full_speed_lose_no_confirmed_action():
    play("new godslayer North South")
    for lines in (1, 8, 20, 33):
        before = scores()[0]
        with python(SCORING.format(times=10**6, who="North")) as process:
            said = "".join(process.stdout.readline() for _ in range(lines))
            process.kill()
            confirmed = (said + process.stdout.read()).count("North gains")
        assert 0 < confirmed <= scores()[0] - before <= confirmed + 1
        assert len(play("log").splitlines()) == 1 + scores()[0]


@pytest.mark.slow
def test_terminals_scoring_at_once_add_up():
    play("new godslayer North South --house pool=200")
    processes = [python(SCORING.format(times=20, who=who)) for who in ("North", "South", "North", "South")]
    assert [process.communicate()[1] for process in processes] == [""] * 4
    assert (scores(), status()["pool"], len(play("log").splitlines())) == ([40, 40], 120, 81)


@pytest.mark.slow
def test_terminals_starting_the_first_game_at_once_keep_every_game():
    processes = [python("from referee.cli import main; main(['new', 'tower', 'Red', 'Blue'])") for _ in range(3)]
    assert [process.communicate()[1] for process in processes] == [""] * 3
    assert [game["number"] for game in referee("history", "--json").json()] == [1, 2, 3]


def test_a_full_disk_gets_a_plain_message_and_loses_nothing():
    resource = pytest.importorskip("resource")
    play("new godslayer North South", "honour n 2")
    no_room = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))  # noqa: E731
    out, err = python(SCORING.format(times=1, who="North"), preexec_fn=no_room).communicate()
    assert (out, len(err.splitlines())) == ("", 1)
    assert "disk is full" in err
    assert scores() == [2, 0]


@pytest.mark.parametrize("command", [["score", "Red", 1], ["finish"]])
@pytest.mark.parametrize(
    ("fault", "message"), [(KeyboardInterrupt(), "Stopped."), (OSError(errno.EIO, "Lost the disk"), "Lost the disk.")]
)
def test_an_interrupted_command_changes_nothing(monkeypatch, command, fault, message):
    def interrupted(*_):
        raise fault

    play("new tower Red Blue")
    monkeypatch.setattr(Store, "_save", interrupted)
    result = referee(*command)
    assert (result.code > 0, result.out, result.err.strip()) == (True, "", message)
    assert (scores(), status()["over"], len(play("log").splitlines())) == ([0, 0], False, 1)


def test_a_locked_store_is_reported(monkeypatch):
    play("new tower Red Blue")
    monkeypatch.setattr(database, "PATIENCE", 0)
    with closing(sqlite3.connect(store_file(), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program is holding" in referee("score", "Red", 1).err


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: b"not a database" * 100,
        lambda saved: saved[: len(saved) // 2],
        lambda saved: saved[:4096] + bytes(len(saved) - 4096),
        lambda saved: saved.replace(b"[7, 0]", b"[1, 0]"),
        lambda saved: saved.replace(b"clock_read", b"clock_reed"),
    ],
    ids=["other file", "cut short", "zeroed", "a score changed", "a column changed"],
)
def test_a_damaged_store_is_reported_and_never_overwritten(damage):
    play("new tower Red Blue", "score r 7")
    store_file().write_bytes(damaged := damage(store_file().read_bytes()))
    for command in (["status"], ["score", "Red", 1], ["new", "tower", "Red", "Blue"], ["undo"], ["history"], []):
        result = referee(*command)
        assert result.code == 1
        assert f"{store_file()} are damaged" in result.err
    assert store_file().read_bytes() == damaged


@pytest.mark.slow
def test_random_damage_gives_the_true_score_or_a_plain_error(time):
    play("new tower Red Blue", "score r 7")
    saved, chance = store_file().read_bytes(), random.Random(1)
    used = [place for place, byte in enumerate(saved[:24000]) if byte]
    for place in chance.sample(used, 120):
        store_file().write_bytes(saved[:place] + bytes([saved[place] ^ chance.randrange(1, 256)]) + saved[place + 1 :])
        result = referee("score", "Red", 1)
        assert "Red 8 | Blue 0" in result.out or (result.code == 1 and result.err)


def test_a_store_from_a_newer_release_is_left_alone():
    play("new tower Red Blue")
    with closing(sqlite3.connect(store_file())) as connection:
        connection.execute(f"PRAGMA user_version = {FORMAT + 1}")
    saved = store_file().read_bytes()
    assert "newer referee" in referee("new", "tower", "Red", "Blue").err
    assert store_file().read_bytes() == saved


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_a_store_of_every_format_opens_whole(referee_home, version):
    """Each sample holds a finished Alliances game, then a Tower game followed move by move, with a roll undone."""
    referee_home.mkdir()
    shutil.copy(SAMPLES / f"format-{version}.sqlite", store_file())
    first, second = referee("history", "--json").json()
    assert ([side["score"] for side in first["sides"]], first["winners"]) == ([83, 62], ["North+South"])
    assert (second["house"], second["clock"]["remaining"]) == (["time-limit=15:00"], 780)
    assert "Red moves a stack of 3 from 7 to 9" in play("redo", "move 5")
    assert "has only 0" in referee("score", "Blue", -1).err
    play("resume 1", "undo", "defeat e wind tyrant")
    assert scores() == [83, 65]


@pytest.mark.slow
def test_games_of_the_first_release_keep_their_scores_winners_log_undo_and_redo(referee_home):
    """The transcript is what 0.1.0 said after each command, starting from this same store."""
    referee_home.mkdir()
    shutil.copy(SAMPLES / "five-games-format-1.sqlite", store_file())
    for command, expected in json.loads((SAMPLES / "five-games.json").read_text(encoding="utf-8")):
        play(command)
        log = [entry["text"] for entry in referee("log", "--json").json()]
        assert [scores(), status()["winners"], status()["over"], log] == expected, command


def test_reading_an_old_store_leaves_it_as_it_is(referee_home):
    referee_home.mkdir()
    shutil.copy(SAMPLES / "format-1.sqlite", store_file())
    play("history", "status", "log")
    assert store_file().read_bytes() == (SAMPLES / "format-1.sqlite").read_bytes()


def rewrite(table, column, change):
    with closing(sqlite3.connect(store_file())) as connection, connection:
        for row, sealed in connection.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
            change(fields := unseal(dict, sealed))
            connection.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", [seal(fields), row])


@pytest.mark.parametrize(
    "fault",
    [
        ("editions", "body", lambda edition: edition["settings"].update(engine="gone")),
        ("actions", "tally", lambda tally: tally["play"].update(state={})),
    ],
    ids=["no such engine", "a state that it cannot read"],
)
def test_an_engine_that_cannot_be_loaded_affects_only_its_own_game(fault):
    play("new godslayer Me Bot --bot Bot", "honour Me 4")
    rewrite(*fault)
    assert "The engine of game 1 cannot be loaded" in play("status")
    assert "cannot be loaded" in referee("move", 1).err
    assert (scores(), "Me gains 4" in play("log")) == ([4, 0], True)
    assert Watcher()._look().plays == {}
    assert game_view(table_edition(), Look(table_edition()))["cards"]
    play("new tower Red Blue", "score r 2")
    assert [game["sides"][0]["score"] for game in referee("history", "--json").json()] == [4, 2]


def test_score_pads_of_format_2_keep_their_results(referee_home):
    """0.2.0 took a blank cell for 0. Ann has one in each game, and in the second Bob has still to count."""
    referee_home.mkdir()
    shutil.copy(SAMPLES / "pads-format-2.sqlite", store_file())
    games = referee("history", "--json").json()
    assert [(game["winners"], game["uncounted"]) for game in games] == [(["Ann"], []), ([], ["Ann", "Bob"])]
    assert "Ann wins" in play("resume 1", "undo", "redo")


def test_entries_of_format_2_fall_into_their_rounds(referee_home):
    """In 0.2.0: three rounds of Hearts with a 0, a rename and an undone score, after a solo game of Godslayer."""
    referee_home.mkdir()
    store_file().write_bytes(lzma.decompress((SAMPLES / "rounds-format-2.sqlite.xz").read_bytes()))
    assert referee("sheet", "--json").json()["rounds"] == [[5, 0], [None, 7], [-2, None]]
    play("redo", "score ann 0.5 --round 2")
    assert referee("sheet", "--json").json()["rounds"] == [[5, 0], [0.5, 7], [-2, 9]]
    play("resume 1")
    assert referee("sheet", "--json").json()["rounds"] == [[1, 3], [2, None]]
    assert "nobody can join" in referee("join", "Cat").err


@pytest.mark.parametrize("sample", ["format-1", "five-games-format-1", "format-2", "pads-format-2"])
def test_the_rounds_of_every_old_game_add_up_at_every_step(referee_home, sample):
    referee_home.mkdir()
    shutil.copy(SAMPLES / f"{sample}.sqlite", store_file())
    matches.check_store()
    tallies = []
    rewrite("actions", "tally", tallies.append)
    assert any(any(each["points"]) for each in tallies)
    assert all([sum(column.values()) for column in each["by_round"]] == each["points"] for each in tallies)


def test_a_sheet_of_format_3_opens_whole(referee_home):
    referee_home.mkdir()
    store_file().write_bytes(lzma.decompress((SAMPLES / "sheet-format-3.sqlite.xz").read_bytes()))
    (game,) = referee("history", "--json").json()
    assert (game["version"], game["notes"], game["ratings"]) == ("1.10", ["Too long"], [4])
    assert (game["out"], game["winners"]) == (["Ann"], ["Cat"])
    assert referee("sheet", "--json").json()["rounds"] == [[9, 2.5, None], [3, 1, 7]]
    play("restore 1", "undo 2")
    assert (len(matches.history()), matches.current().turn_clock.limit) == (2, 30)
