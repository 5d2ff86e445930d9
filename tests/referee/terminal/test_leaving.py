"""The clock waits for the only person playing."""

import signal
import sys
from time import sleep

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from referee.terminal.screen import run_screen
from referee.web import watcher
from referee.web.hosting import hosting
from tests.support.served import Device, Served
from tests.support.table import play, status

pytestmark = pytest.mark.slow


def leave_the_screen():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text("quit\r")
        return run_screen().lines[0]


def test_leaving_a_game_against_a_bot_holds_the_clock_until_the_next_move(time):
    play("new tower Red Blue --bot Blue --seed 1", "move best", "clock start")
    time.passes(60)
    assert "waits for your next move" in leave_the_screen()
    time.passes(5000)
    assert status()["clock"]["remaining"] == 1140
    play("move best" if status()["choices"] else "roll", "undo")
    time.passes(10)
    assert status()["clock"] == {"state": "running", "elapsed": 70, "remaining": 1130}


@pytest.mark.parametrize("options", ["", "--moves"])
def test_the_clock_runs_on_where_people_play_each_other(time, options):
    play(f"new tower Red Blue {options}", "clock start")
    assert "runs on" in leave_the_screen()
    assert status()["clock"]["state"] == "running"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without a signal")
def test_stopping_the_server_holds_the_clock():
    play("new tower Red Blue --bot Blue", "clock start")
    with Served() as served:
        Device(served.url).query("log")
        served.process.send_signal(signal.SIGTERM)
        served.process.communicate()
    assert status()["clock"]["state"] == "paused"


def test_closing_the_last_page_holds_the_clock(monkeypatch):
    monkeypatch.setattr(watcher, "PATIENCE", 2)
    play("new tower Red Blue --bot Blue", "clock start")
    with hosting((), phones=False, port=0) as addresses:
        with Device(addresses.own).listen() as socket:
            socket.recv()
            sleep(5 * watcher.TICK)
            assert status()["clock"]["state"] == "running"
        assert any(sleep(watcher.TICK) or status()["clock"]["state"] == "paused" for _ in range(300))
