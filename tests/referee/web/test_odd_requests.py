"""No request, however odd, gets a 500 or leaves the table unreadable."""

import http.client
import inspect
import json
from contextlib import closing
from random import Random
from urllib.parse import quote, urlencode

import pytest
from websockets.sync.client import connect

from referee.web.actions import Actions
from referee.web.queries import Queries
from tests.support.table import play

ODD_TEXT = [
    "",
    " ",
    "-1",
    "0",
    "²",
    "+",
    ",",
    "=",
    "李",
    "\x00",
    "\x1b[2J",
    "../..",
    "%",
    "{0}",
    "9" * 3000,
    "a/b",
    "*",
]
ODD = [*ODD_TEXT, None, True, -1, 99_999, 10**30, 1.5, [], [[]], {}, {"": None}, "\ud800"]
NAMES = ["Ann", "Bob", "Ann+Bob", "Cat+Dan", "Rival"]
TEXT = {
    "name": NAMES,
    "sides": NAMES,
    "bots": [*NAMES, "Bob=easy"],
    "category": ["gold"],
    "monster": ["cultist"],
    "card": ["mystic", "tyrant"],
    "what": ["runes", "draw", "discard", "line"],
    "question": ["who wins", "how do I play"],
    "rule": ["1.1"],
    "number": ["R1"],
    "turn": ["play 3 apprentice, buy mystic"],
    "dispute": ["Settle a fight"],
    "dice": ["2d6"],
}
PATHS = ["tap", "query", "live", "join.svg", "fonts/{}", "table/{}", "serving/{}", "games/{}", "games/{}/fonts/{}"]
PATHS += ["games/{}/{}/{}.webp"] * 6 + ["{}", "{}/{}"]
HEADERS = [
    "Host",
    "Origin",
    "Range",
    "If-Range",
    "If-None-Match",
    "If-Modified-Since",
    "Content-Type",
    "Sec-Fetch-Site",
]


def arguments_for(function, state, games, rng):
    """Mostly such as the function takes, so that many requests get past the check of their types."""

    def text(name):
        usual = {"game": games, "choice": ["roll", *choices(state["play"])]}.get(name) or TEXT.get(name, ["2", "1:00"])
        return rng.choice(usual if rng.random() < 0.8 else ODD_TEXT)

    def value(name, kind):
        if rng.random() < 0.04:
            return rng.choice(ODD)
        if kind.startswith("dict"):
            keys = ["3", "20"] if name == "cards" else ["target", "categories", "pool", "level", "time-limit", "rolls"]
            return {key: 1 if name == "cards" else text(key) for key in rng.sample(keys, rng.randrange(2))}
        if kind.startswith("list"):
            return [text(name) if "[str" in kind else rng.randrange(40) for _ in range(rng.choice([1, 2, 2]))]
        if "Literal" in kind:
            return rng.choice(["start", "pause", "resume"])
        if "bool" in kind:
            return rng.random() < 0.5
        if name == "turn" and "[int" in kind and state["play"]:
            return state["play"]["turn"]
        return text(name) if "[str" in kind else rng.choice([0, 0, 1, 1, 2, 7])

    _, *parameters = inspect.signature(function).parameters.values()
    return {each.name: value(each.name, str(each.annotation)) for each in parameters}


def choices(view):
    if isinstance(view, dict):
        return [view["choice"]] if "choice" in view else choices(list(view.values()))
    return [choice for each in view for choice in choices(each)] if isinstance(view, list) else []


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize(
    "start",
    [
        None,
        "X Ann Bob --plain --categories gold,land --rounds 1",
        "godslayer Ann",
        "alliances Ann+Bob Cat+Dan --bot Cat+Dan=easy",
        "tower Ann Bob --moves",
    ],
)
def test_every_tap_and_query_is_answered_or_refused(device, start, seed):
    if start:
        play(f"new {start}")
    rng, page = Random(f"{start} {seed}"), device(0 if start else None)
    games = [offer["key"] for offer in page.query("offers")["result"]]
    requests = [("tap", *each) for each in Actions.named.items()] + [("query", *each) for each in Queries.named.items()]
    # Those that lead to another match come last, so that the others meet this one.
    requests.sort(key=lambda each: (each[1].startswith(("start", "rematch", "finish")), rng.random()))
    with page.listen():
        for path, name, function in requests:
            state = page.look()
            assert not state["problem"]
            sent = {"id": f"{rng.getrandbits(128):032x}", "name": name}
            sent["arguments"] = arguments_for(function, state, games, rng)
            status, reply = page.request(path, sent)
            assert status in (200, 400, 409), sent
            assert list(reply) == ["result" if status == 200 else "refusal"]
    assert not page.look()["problem"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1])
def test_no_path_header_or_body_gets_a_500(device, seed):
    play("new Darts Ann Bob --plain")
    rng, page = Random(seed), device()
    parts = [*ODD_TEXT, "9" * 5000, "main.js", "art", "board", "body", "small", "large", "cover", "1-1"]
    good = {"token": page.token, "match": page.match, "id": "a" * 32, "name": "log", "arguments": {}, "after": None}
    for _ in range(300):
        first = page.match if rng.random() < 0.6 else rng.choice(parts)
        path = rng.choice(PATHS).format(
            *(quote(part, rng.choice(["", "/"])) for part in [first, *rng.sample(parts, 2)])
        )
        values = ["", "bytes=5-1", "bytes=0-1,x", "é", "[", "*", "null", "localhost:x"]
        headers = {name: rng.choice(values) for name in rng.sample(HEADERS, rng.choice([0, 0, 1]))}
        message = json.dumps(good | {rng.choice(list(good)): rng.choice(ODD)}).encode()
        body = rng.choice([message, message, message[: rng.randrange(60)], b"\xff\xfe", b"[" * 5000, b"null"])
        method = rng.choice(["POST" if path in ("tap", "query") else "GET"] * 4 + ["HEAD", "PUT"])
        with closing(http.client.HTTPConnection(page.url.netloc, timeout=60)) as connection:
            connection.request(method, page.url.path + path, body if method[0] == "P" else None, headers)
            assert connection.getresponse().status < 500, (method, path[:80], headers, body[:200])


def test_any_token_gets_a_page_with_no_seat(device):
    play("new godslayer Ann Bob --moves")
    page = device(0)
    for query in ["", "token=%ff", "token=%ed%a0%80", *(urlencode({"token": text}) for text in ODD_TEXT)]:
        with connect(f"ws://{page.url.netloc}{page.url.path}live?{query}", proxy=None) as socket:
            assert json.loads(socket.recv())["you"] is None
