import subprocess
import threading
from pathlib import Path

import pytest

from generator.authoring import pulling
from generator.common import limits
from generator.common.problems import UserError
from tests.support.browsers import program
from tests.support.pnp import pnp, write
from tests.support.sheets import save_book, workbook
from tests.support.web import running_site
from tests.support.workshop import contents

FIRST = "name,cost\nGuard,3\nScout,1\n"
SECOND = "name,cost\nGuard,4\nSpy,2\n"
COPY = Path("game/cards.csv")
SHEET = "https://docs.google.com/spreadsheets/d"


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with running_site() as site:
        yield site


@pytest.fixture
def started(site):
    result = pnp("new", "game", "--from", site.put("/cards.csv", FIRST))
    assert result.code == 0, result.err
    return site


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        (f"{SHEET}/1a-B_c/edit?usp=sharing", "", "1a-B_c/export?format=xlsx"),
        (f" {SHEET}/1a/edit?gid=7#gid=7 ", "", "1a/export?format=csv&gid=7"),
        (f"{SHEET}/1a/edit?gid=7#gid=8&range=A1", ".tsv", "1a/export?format=tsv&gid=8"),
        (f"{SHEET}/1a/edit#gid=7", ".xlsx", "1a/export?format=xlsx"),
        (f"{SHEET}/1a", ".csv", "1a/export?format=csv"),
        (f"{SHEET}/1a/htmlview?resourcekey=0-k", "", "1a/export?format=xlsx&resourcekey=0-k"),
        ("https://docs.google.com/spreadsheets/u/1/d/1a/edit", "", "1a/export?format=xlsx"),
        ("https://docs.google.com/a/example.org/spreadsheets/d/1a/", "", "1a/export?format=xlsx"),
        (f"{SHEET}/e/2PACX-1v/pubhtml", "", "e/2PACX-1v/pub?output=xlsx"),
        (f"{SHEET}/e/2PACX-1v/pubhtml?gid=5&single=true", "", "e/2PACX-1v/pub?output=csv&gid=5&single=true"),
        (f"{SHEET}/e/2PACX-1v/pub?output=csv", "", "e/2PACX-1v/pub?output=csv"),
        (f"{SHEET}/1a/export?format=ods", "", "1a/export?format=ods"),
    ],
)
def test_a_link_as_people_copy_it_leads_to_the_file(link, suffix, address):
    assert pulling.file_address(link, suffix) == f"{SHEET}/{address}"


@pytest.mark.parametrize(
    "link",
    [
        "http://example.org/a.csv",
        "http://localhost.example.org/a.csv",
        "file:///a.csv",
        "ftp://[::1]/a",
        "https://[",
        "",
    ],
)
def test_only_https_and_loopback_are_addresses(link):
    with pytest.raises(UserError, match="not an https:// address"):
        pulling.file_address(link)


def test_a_workbook_behind_a_redirect_becomes_a_deck_for_each_tab_and_is_fetched_once(site, tmp_path):
    def publish(cost):
        tabs = workbook(Heroes=[["name", "cost"], ["Guard", cost]], Items=[["name", "cost"], ["Rope", 1]])
        save_book(tmp_path / "book.xlsx", tabs)
        site.put(
            "/content/1", (tmp_path / "book.xlsx").read_bytes(), Content_Disposition='attachment; filename="A.xlsx"'
        )

    publish(3)
    site.put("/spreadsheets/d/1a/export?format=xlsx", "", 307, Location="/content/1")
    assert pnp("new", "game", "--from", f"{site.url}/spreadsheets/d/1a/edit?usp=sharing").code == 0
    assert [(card["deck"], card["name"]) for card in pnp("list", "game", "--json").json()] == [
        ("Heroes", "Guard"),
        ("Items", "Rope"),
    ]
    publish(4)
    site.requests.clear()
    assert pnp("pull", "game").out.splitlines()[1:] == ["Guard: cost 3 → 4"]
    assert len(site.requests) == 2


@pytest.mark.parametrize(
    ("path", "body", "headers", "name"),
    [
        ("/my%20cards%20%C3%A9.TSV", "name\tcost\nGuard\t3\n", {}, "cards.tsv"),
        ("/1", FIRST, {"Content_Type": "text/csv; charset=utf-8"}, "cards.csv"),
        ("/2", FIRST, {"Content_Disposition": 'attachment; filename="../../x.csv"'}, "cards.csv"),
        ("/a.yaml", "- {name: Guard, cost: 3}\n", {"Content_Type": "text/plain"}, "cards.yaml"),
    ],
)
def test_any_card_file_can_be_a_source(site, path, body, headers, name):
    link = site.put(path, body, **headers).replace("%20", " ").replace("%C3%A9", "é")
    assert pnp("new", "game", "--from", link).code == 0
    assert Path("game", name).read_bytes() == body.encode()
    assert pnp("pull", "game").out.endswith("No card has changed.\n")


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [("/a.png", "x", "not a card file"), ("/a.csv", "", "no cards"), ("/a.xlsx", "junk", "cards.xlsx:1: ")],
)
def test_no_game_is_started_from_something_else(site, path, body, words):
    result = pnp("new", "game", "--from", site.put(path, body))
    assert result.code == 1 and words in result.err
    assert not Path("game").exists()


def test_only_pull_uses_the_network_and_it_shows_the_address(started):
    address = started.put("/cards.csv", SECOND)
    started.requests.clear()
    for command in (["build"], ["check"], ["list"], ["diff"], ["stats"], ["export", "png"], ["new", "copy", "--from"]):
        assert pnp(*command, "game").code == 0
    assert started.requests == []
    lines = [f"Fetching cards.csv from {address}", "Spy: new", "Scout: removed", "Guard: cost 3 → 4"]
    assert pnp("pull", "game").out.splitlines() == lines
    assert COPY.read_text(encoding="utf-8") == SECOND


def drip(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n")
    for _ in range(60):
        handler.wfile.write(b"X")
        threading.Event().wait(0.05)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((401, {}, b""), "anyone with the link"),
        ((404, {}, b""), "private, or gone"),
        ((503, {}, b""), "Try again later"),
        ((302, {"Location": "/sign-in"}, b""), "a web page"),
        ((200, {"Content-Type": "text/csv"}, b"\n<!DOCTYPE html><p>name,cost\nA,1"), "a web page"),
        ((302, {"Location": "/cards.csv"}, b""), "in a circle"),
        ((200, {"Content-Length": limits.FILE_BYTES + 1}, b"name\n"), "over the limit of 20 MB"),
        (lambda handler: handler.reply(200, {"Content-Length": None}, b"a\n" * limits.FILE_BYTES), "over the limit"),
        ((200, {"Content-Length": 999}, SECOND.encode()), "cut short"),
        ((200, {"Content-Length": None, "Transfer-Encoding": "chunked"}, b"99\r\nname\nA"), "connection failed"),
        (lambda handler: None, "connection failed"),
        (drip, "did not arrive"),
        ((200, {}, b""), "No cards"),
        ((200, {}, b"name,cost\n"), "No cards"),
    ],
)
def test_a_bad_reply_gets_a_message_and_leaves_the_game_whole(started, monkeypatch, answer, words):
    if answer is drip:
        monkeypatch.setattr(pulling, "SECONDS", 0.3)
    started.put("/sign-in", "Sign in", Content_Type="text/html; charset=utf-8")
    started.answers["/cards.csv"], before = answer, contents(Path("game"))
    result = pnp("pull", "game")
    assert result.code == 1 and words in result.err
    assert contents(Path("game")) == before


def test_a_redirect_never_leads_to_a_local_file(started, tmp_path):
    started.put("/cards.csv", "", 302, Location=write(tmp_path / "other.csv", SECOND).as_uri())
    assert "not on the web" in pnp("pull", "game").err
    assert COPY.read_text(encoding="utf-8") == FIRST


def test_https_needs_a_trusted_certificate_and_never_leads_to_plain_http(site, tmp_path, monkeypatch):
    pem = tmp_path / "site.pem"
    making = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([program("openssl"), *making.split(), "-keyout", pem, "-out", pem], check=True, capture_output=True)
    with running_site(pem) as secure:
        link = secure.put("/cards.csv", FIRST)
        assert "CERTIFICATE_VERIFY_FAILED" in pnp("new", "game", "--from", link).err
        monkeypatch.setenv("SSL_CERT_FILE", str(pem))
        assert pnp("new", "game", "--from", link).code == 0
        secure.put("/cards.csv", "", 302, Location=site.put("/cards.csv", SECOND))
        assert "not an https:// address" in pnp("pull", "game").err
    assert site.requests == []


def test_an_edit_that_was_made_here_is_never_lost(started):
    for number, (mine, theirs) in enumerate([(FIRST + "Mine,9\n", SECOND), (SECOND + "Ours,8\n", FIRST)], 1):
        write(COPY, mine)
        assert "stay" in pnp("pull", "game").out
        started.put("/cards.csv", theirs)
        refused = pnp("pull", "game")
        assert refused.code == 1 and "--replace" in refused.err
        assert COPY.read_text(encoding="utf-8") == mine
        assert f"cards-edited-{number}.csv" in pnp("pull", "game", "--replace").out
        assert COPY.read_text(encoding="utf-8") == theirs
        assert Path(f"game/cards-edited-{number}.csv").read_text(encoding="utf-8") == mine


def test_a_source_that_is_added_by_hand_fills_a_missing_copy_but_spares_one_of_unknown_origin(site):
    write(Path("game/game.yaml"), {"decks": [{"name": "a", "cards": "cards.csv", "source": site.put("/a", SECOND)}]})
    write(COPY, FIRST)
    assert pnp("pull", "game").code == 1
    COPY.unlink()
    assert pnp("pull", "game").code == 0
    assert COPY.read_text(encoding="utf-8") == SECOND


def test_a_mistake_in_the_sheet_comes_in_and_is_placed(started):
    started.put("/cards.csv", "name,copies\nGuard,99999999\n")
    result = pnp("pull", "game")
    assert result.code == 1 and "cards.csv:2" in result.err
    assert "removed" not in result.out


@pytest.mark.parametrize("cards", ["../out.csv", "play.py", "game.yaml", ".vscode/tasks.json", [{"name": "A"}]])
def test_a_game_can_have_only_its_own_card_files_written(site, tmp_path, cards):
    write(Path("game/game.yaml"), {"decks": [{"name": "a", "cards": cards, "source": site.put("/a", FIRST)}]})
    assert "must name a card file" in pnp("pull", "game").err
    assert site.requests == [] and list(contents(tmp_path)) == ["game/game.yaml"]


def test_one_bad_source_leaves_every_copy_as_it_was(site):
    decks = [{"name": name, "cards": f"{name}.csv", "source": f"{site.url}/{name}"} for name in "ab"]
    write(Path("game/game.yaml"), {"decks": decks})
    site.put("/a", FIRST)
    assert pnp("pull", "game").code == 1
    assert list(contents(Path("game"))) == ["game.yaml"]


def test_a_game_with_no_source_is_told_so():
    assert "has a 'source'" in pnp("pull", "tower").err


def test_replace_discards_an_edit_even_if_the_source_has_nothing_new(started):
    write(COPY, FIRST + "Mine,9\n")
    assert "cards-edited-1.csv" in pnp("pull", "game", "--replace").out
    assert COPY.read_text(encoding="utf-8") == FIRST


def test_one_copy_cannot_have_two_sources(site):
    decks = [{"name": name, "cards": "cards.csv", "source": site.put(f"/{name}", FIRST)} for name in "ab"]
    write(Path("game/game.yaml"), {"decks": decks})
    assert "cards.csv has another source already" in pnp("pull", "game").err
    assert site.requests == []
