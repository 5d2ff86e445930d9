"""Real kills at every step of a write, and real processes at once."""

import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from generator.common.atomic import write_atomically
from generator.printing.output import writing
from tests.support.kills import is_killed_at, needs_fork, start
from tests.support.pnp import pnp, write
from tests.support.workshop import contents, make_game

pytestmark = needs_fork
PLAIN = {"layouts": {name: [{"rect": [5, 5, "card.cost or 1", 5]}] for name in ("card", "back")}}


def done(*arguments):
    result = pnp(*arguments)
    assert result.code == 0, result.err


def shown(folder):
    return {name: data for name, data in contents(folder).items() if not any(p[0] == "." for p in Path(name).parts)}


def everything(folder):
    return {file.relative_to(folder): file.is_dir() or file.read_bytes() for file in folder.rglob("*")}


def restore(saved, folder):
    shutil.rmtree(folder)
    shutil.copytree(saved, folder)


@pytest.mark.slow
@pytest.mark.parametrize("command", [["build"], ["export", "png", "--dpi", 30]], ids=["build", "export"])
def test_a_kill_at_any_step_leaves_the_old_or_the_new_and_the_next_run_tidies(tmp_path, command):
    out, source = tmp_path / "out", tmp_path / "game"
    arguments = [*command, source, "--out", out]
    make_game(source, [{"name": "Kept", "cost": 2}, {"name": "Old"}], board={"size": "50 x 50"}, **PLAIN)
    done(*arguments)
    write(out / "game/notes.txt", "mine")
    saved = shutil.copytree(out, tmp_path / "saved")
    make_game(source, [{"name": "Kept", "cost": 9}, {"name": "New"}], **PLAIN)
    done(*arguments)
    versions, tidy, seen = [shown(saved), shown(out)], everything(out), set()
    for step in count():
        restore(saved, out)
        if not is_killed_at(step, lambda: done(*arguments)):
            break
        assert shown(out) in versions, step
        seen.add(versions.index(shown(out)))
        done(*arguments)
        assert everything(out) == tidy, step
    assert seen == {0, 1}


def write_version(folder, files):
    with writing.writing(folder) as writer:
        for name, data in files.items():
            writer.put(name, data)
        writer.commit()


OLD, NEW = {"a": b"1", "in/b": b"1", "gone": b"1"}, {"a": b"2", "in/b": b"2", "added": b"2"}


@pytest.mark.slow
@pytest.mark.parametrize("can_exchange", [True, False])
def test_after_two_kills_a_run_that_writes_nothing_leaves_a_whole_folder(tmp_path, monkeypatch, can_exchange):
    """Windows cannot swap two folders, and relies on this."""
    monkeypatch.setattr(writing, "can_exchange", lambda: can_exchange)
    for step in count():
        folder = tmp_path / str(step) / "out"
        write_version(folder, OLD)
        if not is_killed_at(step, lambda folder=folder: write_version(folder, NEW | {"gone": None})):
            break
        is_killed_at(3 + step % 9, lambda folder=folder: write_version(folder, {}))
        write_version(folder, {})
        assert contents(folder) in (OLD, NEW), step
        assert list(folder.parent.iterdir()) == [folder]
    assert step > 10


def test_a_file_saved_at_any_step_is_kept_and_the_folder_stays_the_same_one(tmp_path):
    folder, steps = tmp_path / "out", count()
    write_version(folder, OLD)
    identity = folder.stat().st_ino

    def save(event, arguments):
        if "note" not in str(arguments):
            note = f"note-{next(steps)}"
            (folder / note).touch()
            (tmp_path / note).touch()

    process = start(lambda: write_version(folder, NEW), save)
    process.join()
    assert process.exitcode == 0
    assert {file.name for file in folder.glob("note*")} == {file.name for file in tmp_path.glob("note*")} != set()
    assert folder.stat().st_ino == identity


@pytest.mark.slow
def test_a_second_build_waits_for_the_first(tmp_path):
    source, out = make_game(tmp_path / "game", [{"name": "A"}], board={"size": "50 x 50"}, **PLAIN), tmp_path / "out"
    for paper in ("a4", "letter"):
        done("build", source, "--out", tmp_path / "in-turn", "--paper", paper)
    others, renames = [], count()

    def interrupt(event, arguments):
        if event == "os.rename" and next(renames) == 2:
            command = [sys.executable, "-m", "generator", "build", source, "--out", out, "--paper", "letter"]
            others.append(subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True))
            others.append(others[0].stderr.readline())

    def first():
        done("build", source, "--out", out)
        assert others[0].wait() == 0
        assert "Waiting for another pnp" in others[1]

    process = start(first, interrupt)
    process.join()
    assert process.exitcode == 0
    assert everything(out) == everything(tmp_path / "in-turn")


def test_writers_at_once_lose_no_update(tmp_path):
    def add():
        for _ in range(10):
            with writing.writing(tmp_path) as writer:
                writer.put("count", (tmp_path / "count").read_bytes() + b"|")
                writer.commit()

    write(tmp_path / "count", "")
    for process in [start(add) for _ in range(4)]:
        process.join()
    assert contents(tmp_path) == {"count": b"|" * 40}


def test_one_file_is_old_or_new_after_a_kill_or_among_rivals(tmp_path):
    file = tmp_path / "[a].json"
    for step in count():
        write_atomically(file, b"old")
        assert contents(tmp_path) == {file.name: b"old"}
        if not is_killed_at(step, lambda: write_atomically(file, b"new")):
            break
        assert file.read_bytes() in (b"old", b"new")
    rivals = [start(lambda: [write_atomically(file, b"last") for _ in range(30)]) for _ in range(3)]
    assert [process.join() or process.exitcode for process in rivals] == [0, 0, 0]
    assert contents(tmp_path) == {file.name: b"last"}
