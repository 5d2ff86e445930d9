import re
import sys

import pytest

from referee.commands.reply import print_indexing, print_reply
from referee.terminal.execution import execute
from referee.terminal.session import Session
from referee.terminal.views import frame
from tests.support.asking import ask, edit, small_game
from tests.support.referee import referee

MARKED = "Each ship carries **at most two crates** of *cargo*, and 2 * 3 barrels."


@pytest.fixture
def folder(tmp_path):
    edit((folder := small_game(tmp_path)) / "rules.yaml", "Each ship carries at most two crates of cargo.", MARKED)
    return folder


@pytest.mark.parametrize("command", ["ask", "rule"])
def test_a_pipe_gets_no_marks_and_json_gets_them_all(folder, command):
    assert "carries at most two crates of cargo, and 2 * 3 barrels." in referee(command, "cargo", "--game", folder).out
    assert ask("cargo", folder)["rules"][0]["text"] == MARKED


@pytest.mark.parametrize("width", [34, 80])
def test_a_terminal_shows_bold_however_it_is_wrapped(folder, capsys, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_reply(execute(["rule", "cargo", "--game", str(folder)]))
    assert " ".join(re.findall("\x1b\\[1m(.*?)\x1b", capsys.readouterr().out)) == "at most two crates"


@pytest.mark.parametrize("width", [30, 120])
def test_the_live_screen_shows_bold_and_a_sign_of_indexing(folder, width):
    referee("new", folder, "Ann", "Bob")
    session, notes = Session(), []
    session.redraw = lambda: notes.append(session.reply.text)
    session.submit("? how much cargo")
    assert notes[:2] == ["Reading the rules... 0%", "Reading the rules... 30%"]
    fragments = frame.draw(session, width, 40).fragments()
    bold = " ".join(text for style, text in fragments if style == " bold")
    assert bold == "at most two crates"


def test_a_ruling_keeps_its_stars():
    referee("ruling", "add", "Score **double**.")
    assert "Score **double**." in referee("ruling").out


def test_progress_shows_only_on_a_terminal_and_is_rubbed_out(capsys, monkeypatch):
    print_indexing(0, 2)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for done in range(3):
        print_indexing(done, 2)
    shown = [line.rstrip() for line in capsys.readouterr().err.split("\r") if line]
    assert shown == ["Reading the rules... 0%", "Reading the rules... 50%", ""]


def test_a_terminal_keeps_each_item_of_a_list_on_its_own_line(tmp_path, capsys, monkeypatch):
    (book := tmp_path / "RULES.md").write_text("Do one:\n- Sail.\n- Buy.")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    print_reply(execute(["rule", "1.1", "--game", str(book)]))
    assert "  1.1  Do one:\n       • Sail.\n       • Buy." in capsys.readouterr().out
