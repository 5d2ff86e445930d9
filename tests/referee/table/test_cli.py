import io
import os
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

from referee.cli import main
from referee.terminal.execution import all_commands
from tests.support.referee import referee
from tests.support.table import play, scores


def process(*arguments, **environment):
    return subprocess.run([sys.executable, *arguments], capture_output=True, env=os.environ | environment, check=False)


def test_without_a_terminal_it_prints_the_status(time):
    assert "no game yet" in referee().out
    play("new tower Red Blue")
    assert referee().out == play("status")


@pytest.mark.parametrize("command", all_commands().commands)
def test_every_command_is_listed_and_has_help(command):
    assert f" {command} " in play("--help")
    assert f"referee {command}" in play(f"{command} --help")


def test_version_and_a_misspelt_command():
    assert play("--version").startswith("ascension-pnp ")
    assert "Did you mean 'score'" in referee("scoer", "Red", 1).err


def test_the_shell_completes_commands():
    words = {"_REFEREE_COMPLETE": "complete_bash", "COMP_WORDS": "referee hon", "COMP_CWORD": "1"}
    assert process("-m", "referee", **words).stdout.split() == [b"honour"]


def test_paying_honour_loads_nothing_heavy():
    play("new godslayer North South")
    imported = process("-X", "importtime", "-m", "referee", "honour", "North", "2").stderr.decode()
    modules = {line.rpartition("|")[2].strip() for line in imported.splitlines()}
    assert "sqlite3" in modules
    assert not modules & {"referee.games.registry", "yaml", "jinja2", "rich", "rapidfuzz", "prompt_toolkit"}
    assert scores() == [2, 0]


def test_a_terminal_that_cannot_show_a_name_still_scores(monkeypatch):
    play("new tower Дракон Blue")
    terminal = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(terminal, "isatty", lambda: True)
    with redirect_stdout(terminal), pytest.raises(SystemExit, match="0"):
        main(["score", "Дракон", "1"])
    assert b"??????" in terminal.buffer.getvalue()
    assert scores() == [1, 0]
