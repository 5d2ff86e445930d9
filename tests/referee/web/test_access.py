"""What can be reached, by whom, and from where."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from referee.web.hosting import hosting
from tests.support.pnp import write
from tests.support.referee import referee
from tests.support.served import Device, Served
from tests.support.table import play, scores, status

START = {"sides": ["Ann", "Bob"], "house": {}, "toss": False, "player_time": ""}
ON_A_NETWORK = """
from tests.support.served import Device, Served
with Served("--phones") as served:
    phone = Device(served.url, "192.168.7.3")
    state = phone.look()
    assert (state["join"], state["is_host"]) == (served.url, False)
    assert phone.tap("score", side=1, points=2)["result"]
    assert phone.request(f"join.svg?address={phone.look()['join']}")[1].count(b"<path") == 2
    print(served.url, served.process.stdout.readline())
with Served() as served:
    try:
        Device(served.url.replace("127.0.0.1", "192.168.7.2")).request("")
    except ConnectionRefusedError:
        print("closed without --phones")
"""


def test_nothing_is_given_or_changed_without_the_secret(url, device):
    play("new tower Red Blue")
    key, stranger = device().match, Device(re.sub(r"\w{16}/$", "a" * 16 + "/", url))
    stranger.match = key
    for each in (stranger, Device(url[:-17])):
        for path in ("", "table/main.js", f"games/{key}", f"games/{key}/0/small.webp", "join.svg"):
            assert each.request(path)[0] in (307, 404)
    assert b"not the table's address" in stranger.tap("score", side=0, points=1)
    assert b"not the table's address" in stranger.query("history")
    with pytest.raises(InvalidStatus), stranger.listen():
        pass
    assert scores() == [0, 0]


@pytest.mark.slow
def test_the_secret_survives_a_restart_and_renewing_it_shuts_out_open_pages(url, device, referee_home):
    old = device()
    with old.listen() as socket:
        with hosting((), False, 0) as again:
            assert again.own[-17:] == url[-17:]
        with hosting((), False, 0, renews_secret=True) as renewed:
            assert Device(renewed.own).request("")[0] == 200
        assert {"is_refused": True} in map(json.loads, filter(None, socket))
    assert old.request("")[0] == 404
    assert os.name == "nt" or (referee_home / "page-secret").stat().st_mode & 0o077 == 0


def test_a_page_starts_only_bundled_games_and_those_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("named", "unnamed", "tower"):
        write(tmp_path / name / "game.yaml", {"title": f"My {name}", "referee": {"target": 9}})
    with hosting(["named"], False, 0) as addresses:
        page = Device(addresses.own)
        offers = {offer["title"]: offer["key"] for offer in page.query("offers")["result"]}
        assert list(offers) == ["My named (named)", "Tower", "Godslayer", "Alliances"]
        for path in ("unnamed", str(tmp_path / "unnamed"), "named"):
            assert "not on offer" in page.tap("start", game=path, **START)["refusal"]
        for house in ({"board": "named/game.yaml"}, {"boa": "x"}, {"board=x": ""}):
            assert "cannot be set" in page.tap("start", game=offers["Tower"], **START | {"house": house})["refusal"]
        assert page.tap("start", game=offers["Tower"], **START | {"house": {"time-limit": "5:00"}})["result"]
        assert (status()["title"], status()["clock"]["remaining"]) == ("Tower", 300)
        page.look()
        page.tap("start", game=offers["My named (named)"], **START)
        assert status()["title"] == "My named"


def test_a_game_that_cannot_be_read_is_refused_before_serving():
    result = referee("serve", "no-such-game", "--no-open", "--port", 0)
    assert (result.code, result.out) == (1, "")
    assert "no-such-game" in result.err


@pytest.mark.slow
def test_the_first_line_ends_with_the_address_and_only_loopback_is_offered():
    with Served() as served:
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[a-z2-7]{16}/", served.url)
        page = Device(served.url)
        assert (page.look()["join"], page.request("join.svg")[0], page.request("")[0]) == (None, 404, 200)


@pytest.mark.slow
def test_phones_join_by_the_network_s_address():
    """In a network namespace of its own, so that nothing listens on a real network."""
    set_up = "ip link set lo up && ip addr add 192.168.7.2/24 dev lo"
    if sys.platform != "linux" or subprocess.run(f"unshare -rn sh -c '{set_up}'", shell=True).returncode:
        pytest.skip("needs a network namespace")
    play("new tower Red Blue")
    command = ["unshare", "-rn", "sh", "-c", f'{set_up} && exec "$@"', "-", sys.executable, "-c", ON_A_NETWORK]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=Path(__file__).parents[3])
    assert re.match(r"http://192\.168\.7\.2:\d+/\w{16}/ ", done.stdout), done.stderr
    assert done.stdout.endswith("closed without --phones\n")
    assert scores() == [0, 2]
