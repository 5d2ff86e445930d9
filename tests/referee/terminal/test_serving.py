"""The live screen starts the table's server, and shows its code."""

import re

import pytest

from generator.common.console import qr_lines
from generator.serving.server import Server
from referee.terminal.execution import server
from referee.web import hosting
from tests.support.screen import live_screen
from tests.support.served import Device
from tests.support.table import play


@pytest.fixture(autouse=True)
def no_real_network(monkeypatch):
    """It listens on loopback and a free port, whatever it is asked, and loopback stands for the network."""
    monkeypatch.setattr(hosting, "Server", lambda routes, *_, is_shared: Server(routes, 0, 0))
    monkeypatch.setattr(hosting, "networks", lambda: [("lo", "127.0.0.1")])
    yield
    server.stop()


def test_a_page_and_the_screen_show_one_match():
    play("new tower Red Blue")
    with live_screen() as screen:
        screen.enter("serve --no-open")
        url = re.search(r"http\S+", screen.text)[0]
        assert "Only this computer" in screen.text
        page = Device(url)
        screen.enter("b 2")
        assert page.look()["match"]["sides"][1]["score"] == 2
        page.tap("score", side=0, points=7)
        screen.tick()
        assert "Red scores 7 points" in screen.text
        screen.enter("serve --no-open")
        assert url in screen.text


def test_f2_shows_the_whole_code_in_a_small_terminal_until_a_key():
    with live_screen(80, 24) as screen:
        screen.press("\x1bOQ")
        url = screen.screen.session.reply.link
        assert all(line.rstrip() in screen.text for line in qr_lines(url))
        assert url in screen.text
        assert Device(url).look()["join"] == url
        screen.enter("")
        assert "Which game?" in screen.text
