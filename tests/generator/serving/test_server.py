"""The shared server, on a real socket."""

import asyncio
import http.client
import socket
from types import SimpleNamespace

import pytest
import segno
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from generator.common.console import qr_lines
from generator.common.problems import UserError
from generator.serving import guard
from generator.serving.networks import networks
from generator.serving.server import Server
from generator.serving.static import page_routes
from generator.serving.updates import Updates


@pytest.fixture(scope="module")
def served():
    state = SimpleNamespace(text="1", updates=Updates())

    async def echo(request):
        return PlainTextResponse(await request.body())

    async def live(page):
        await state.updates.serve(page, lambda: state.text)

    routes = [Route("/echo", echo, methods=["POST"]), WebSocketRoute("/live", live), *page_routes("preview")]
    with Server(routes, 0, 0) as state.server:
        yield state


def request(served, path, body=None, **headers):
    connection = http.client.HTTPConnection("127.0.0.1", served.server.port)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, named)
    return connection.getresponse()


def test_files_have_their_kind_and_a_strict_policy(served):
    reply = request(served, "/serving/live.js")
    assert reply.headers["Content-Type"].startswith("text/javascript")
    assert reply.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert request(served, "/serving/live.js", If_None_Match=reply.headers["ETag"]).status == 304
    assert request(served, "/").headers["Content-Type"].startswith("text/html")
    assert request(served, "/preview/../icons.yaml").status == 404


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Host": "localhost:1"}, 200),
        ({"Host": "games.example"}, 403),
        ({"Host": "127.0.0.1.games.example"}, 403),
        ({"Host": "192.0.2.7"}, 403),
        ({"Origin": "http://games.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
    ],
)
def test_only_its_own_pages_may_call(served, headers, status):
    assert request(served, "/echo", b"x", **headers).status == status


def test_a_body_has_a_limit(served):
    assert len(request(served, "/echo", b"x" * guard.MOST_BYTES).read()) == guard.MOST_BYTES
    assert request(served, "/echo", b"", Content_Length=str(guard.MOST_BYTES + 1)).status == 413
    assert request(served, "/echo", b"0\r\n\r\n", Transfer_Encoding="chunked").status == 411


def test_each_address_has_its_own_rate():
    rate = guard.RateLimit()
    assert sum(rate.allows("a", 0) for _ in range(5000)) == guard.BURST
    assert rate.allows("b", 0)
    assert sum(rate.allows("a", 1) for _ in range(5000)) == guard.A_SECOND


def test_a_page_gets_the_state_and_then_each_change(served):
    address = f"ws://127.0.0.1:{served.server.port}/live"
    with connect(address, proxy=None) as page:
        assert page.recv() == "1"
        served.text = "2"
        served.updates.announce()
        assert next(filter(None, page)) == "2"
    with pytest.raises(InvalidStatus), connect(address, origin="http://games.example", proxy=None):
        pass


@pytest.mark.slow
def test_a_page_that_has_not_answered_skips_to_the_latest_state(served):
    def change(text):
        served.text = text
        served.updates.announce()

    with connect(f"ws://127.0.0.1:{served.server.port}/live", proxy=None) as page:
        page.recv()
        page.send("")
        change("a")
        assert next(filter(None, page)) == "a"
        change("b")
        assert page.recv() == ""
        change("c")
        page.send("")
        assert next(filter(None, page)) == "c"


def test_a_port_in_use_is_refused_if_named_and_passed_over_if_usual():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(UserError, match=f"Cannot use port {port}"):
            Server([], port, 0)
        with Server([], None, port) as server:
            assert server.port != port


@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        (("wlan0", "10.0.0.4"), ("docker0", "172.17.0.1")),
        (("en0", "10.0.1.23"), ("bridge100", "192.168.64.1")),
        (("en0", "192.168.86.20"), ("bridge100", "192.168.64.1")),
        (("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.50.7"), ("WireGuard Tunnel", "192.168.2.2")),
        (("Realtek PCIe GbE Family Controller", "10.1.1.7"), ("Hyper-V Virtual Ethernet Adapter", "192.168.9.3")),
        (("en0", "172.20.10.2"), ("unheard-of0", "192.168.5.1")),
    ],
)
def test_the_real_network_comes_before_a_virtual_one(monkeypatch, real, virtual):
    held = [("lo", "127.0.0.1"), ("v6", ("::1", 0, 0)), virtual, real]
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in held]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert networks() == [real, virtual]


def test_windows_is_served_by_the_selector_loop(monkeypatch):
    async def loop_name(_):
        return PlainTextResponse(type(asyncio.get_running_loop()).__name__)

    class Proactor(asyncio.SelectorEventLoop):
        """Stands for the loop that uvicorn would choose on Windows."""

    monkeypatch.setattr("uvicorn.loops.asyncio.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "ProactorEventLoop", Proactor, raising=False)
    with Server([Route("/", loop_name)], 0, 0) as server:
        assert b"Selector" in request(SimpleNamespace(server=server), "/").read()


def test_the_terminal_s_code_has_every_module():
    address = "http://192.168.100.200:8464/abcdefghijklmnopqrstuv/"
    lines = qr_lines(address)
    rows = [[int(each in dark) for each in line[2:-2]] for line in lines for dark in ("▀█", "▄█")]
    assert rows[2:-3] == [list(row) for row in segno.make_qr(address, error="L").matrix]
    assert len(lines) <= 18
