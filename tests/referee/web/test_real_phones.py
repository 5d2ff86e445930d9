"""The page as phones meet it: across a network, in Safari's engine, switched to silent, and in old browsers."""

import re
import shlex
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest

from referee.web.look import Look
from tests.support.browsers import PATIENCE_MS, expect, program, require
from tests.support.network import HOST_ADDRESS, VIRTUAL_ADDRESS, host_and_guest
from tests.support.served import Served
from tests.support.table import play, scores
from tests.support.webkit import webkit

CHECKOUT = Path(__file__).parents[3]


def chromium_on(computer, browser, folder):
    launcher = folder / f"chromium-{computer.pid}"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*computer.prefix, program("chromium")])} "$@"\n')
    launcher.chmod(0o700)
    return closing(browser.browser_type.launch(executable_path=launcher, args=["--no-proxy-server"]))


def touch(page, name):
    page.get_by_role("button", name=name).last.tap(timeout=PATIENCE_MS)


def test_a_guest_plays_by_touch_across_a_network_that_drops_and_the_host_can_switch_networks(browser, tmp_path):
    play("new tower Red Blue")
    with (
        host_and_guest() as (host, guest),
        Served("--phones", prefix=host.prefix) as served,
        chromium_on(guest, browser, tmp_path) as guests_browser,
        chromium_on(host, browser, tmp_path) as hosts_browser,
    ):
        assert served.url.startswith(f"http://{HOST_ADDRESS}:")
        page = guests_browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(served.url, timeout=PATIENCE_MS)
        assert page.evaluate("isSecureContext") is False
        touch(page, "Blue")
        touch(page, "+3 for Blue")
        expect(page.locator(".score")).to_have_text(["0", "3"])
        host.ip("link set en0 down")
        expect(page.get_by_role("alert")).to_contain_text("Out of touch")
        touch(page, "+4 for Blue")
        host.ip("link set en0 up")
        expect(page.locator(".score")).to_have_text(["0", "7"])
        assert (scores(), errors) == ([0, 7], [])

        screen = hosts_browser.new_page(viewport={"width": 1280, "height": 720}, has_touch=True)
        screen.goto(served.url.replace(HOST_ADDRESS, "127.0.0.1"), timeout=PATIENCE_MS)
        expect(screen.get_by_alt_text(HOST_ADDRESS)).not_to_have_js_property("naturalWidth", 0)
        touch(screen, "Try another network")
        expect(screen.get_by_alt_text(VIRTUAL_ADDRESS)).not_to_have_js_property("naturalWidth", 0)


@pytest.mark.browser
def test_in_webkit_a_tap_does_not_wait_for_pictures(url, monkeypatch, tmp_path):
    drawing, released, draw = threading.Event(), threading.Event(), Look._picture

    def slow_picture(look, subject, size):
        if subject == "art":
            return None
        drawing.set()
        released.wait(180)
        return draw(look, subject, size)

    monkeypatch.setattr(Look, "_picture", slow_picture)
    play("new godslayer Ann Bob")
    with webkit(tmp_path) as page:
        try:
            page.open(url)
            page.click("No seat")
            page.find(".monsters img")
            assert drawing.wait(60)
            page.click("+3")
            page.find(".score", "3")
        finally:
            released.set()
        page.find(".monsters img[src]")
        page.click("Undo")
        page.click("Undo it")
        page.find(".undo", "nothing yet")
        page.click("Set-up")
        page.find("dialog[open] li")
        page.run("history.back()")
        page.find("dialog:not([open])")
    assert scores() == [0, 0]


def test_the_bell_is_seen_and_is_heard_on_an_iphone_that_is_set_to_silent(phone, url):
    play("new tower Red Blue", "clock start")
    page = phone("Red", url)
    page.evaluate("window.sessions = [], navigator.audioSession = { set type(kind) { sessions.push(kind); } }, 0")
    play("clock set 0:50")
    expect(page.get_by_role("status").locator(".alarm")).to_contain_text(re.compile("minute", re.I))
    assert page.evaluate("sessions")[0] == "playback"


@pytest.mark.browser
def test_the_check_for_old_browsers_names_what_they_lack(tmp_path):
    require((CHECKOUT / "node_modules/@mdn").exists(), "npm ci")
    lines = {
        "new.css": [
            "a { --columns: round(up, 5 / 2, 1); }",
            "a { justify-content: safe center; }",
            "a { text-wrap: balance; }",
            "a { & b { color: red; } }",
            "@starting-style { a { color: red; } }",
            "a:popover-open { color: red; }",
        ],
        "new.js": ["Object.groupBy([], String);", "URL.canParse('');", "document.body.showPopover();"],
        "syntax.js": ["/[a]/v;"],
        "old.css": ["a:has(b) { width: min(1dvh, 2cqw); color: color-mix(in srgb, red, blue); }"],
        "old.js": ["[1].at(-1);", "navigator.vibrate?.(1);"],
    }
    for name, text in lines.items():
        (tmp_path / name).write_text("\n".join(text))
    result = subprocess.run([program("node"), CHECKOUT / ".ci/browsers.js", tmp_path], capture_output=True, text=True)
    expected = {(name, str(line + 1)) for name in lines if "old" not in name for line in range(len(lines[name]))}
    assert (result.returncode, set(re.findall(r"(\w+\.\w+):(\d+):", result.stderr))) == (1, expected)
