import io
import re
import sys

import pytest

from generator.common.console import qr_lines
from referee.cli import main
from tests.support.screen import live_screen
from tests.support.table import play

pytestmark = pytest.mark.usefixtures("time")


class Terminal(io.StringIO):
    encoding = "utf-8"

    def isatty(self):
        return True


@pytest.fixture
def link(time):
    [link] = play("new tower Red Blue", "score r 7", "finish", "export").splitlines()
    return link


def at_a_terminal(monkeypatch, columns, rows):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LINES", str(rows))
    monkeypatch.setattr(sys, "stdout", terminal := Terminal())
    with pytest.raises(SystemExit):
        main(["export"])
    return re.sub(r"\x1b\[[0-9;]*m", "", terminal.getvalue()).splitlines()


def test_a_terminal_gets_the_code_in_just_the_room_that_it_asks_for(link, monkeypatch, capsys):
    assert at_a_terminal(monkeypatch, 80, 24) == [link]
    columns, rows = map(int, re.findall("[0-9]+", capsys.readouterr().err))
    assert at_a_terminal(monkeypatch, columns, rows) == [link, *(f"  {line}" for line in qr_lines(link))]
    assert at_a_terminal(monkeypatch, columns - 1, rows) == at_a_terminal(monkeypatch, columns, rows - 1) == [link]


@pytest.mark.slow
def test_the_live_screen_shows_it_black_on_white_once_the_window_has_room(link):
    with live_screen() as live:
        live.enter("export")
        assert link[:40] in live.text
        columns, rows = map(int, re.search(r"(\d+) columns and (\d+) rows", live.text).groups())
        live.resize(columns, rows)
        white = [[cell for cell in row if cell[1].bgcolor == "ffffff"] for row in live.cells()]
        assert ["".join(character for character, _ in row) for row in white if row] == qr_lines(link)
        assert {look.color for row in white for _, look in row} == {"000000"}
        live.enter("")
        assert not any(look.bgcolor == "ffffff" for row in live.cells() for _, look in row)


def test_a_terminal_without_block_characters_gets_the_link(link):
    with live_screen(200, 80, "cp1252") as live:
        live.enter("export")
        assert link[:40] in live.text
