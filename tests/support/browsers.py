"""Fixtures for tests in real browsers. `pytest -m browser` runs them all.

A test that uses the `browser` fixture, directly or through `phone`, gets the marker by itself.
"""

import os
import shutil
from importlib.util import find_spec

import pytest

from tests.support.served import Served

PATIENCE_MS = 60_000
# The page ignores a tap on a control that has only just appeared, so each of Playwright's taps waits for that.
_WITHOUT_RESTS = """const sheet = new CSSStyleSheet();
sheet.replaceSync("[data-resting] { pointer-events: auto !important }");
document.adoptedStyleSheets = [sheet];"""


def require(is_present, what):
    """Skips the test on a computer that lacks something. `.ci/run` sets REQUIRE_BROWSERS, which makes it fail."""
    if not is_present:
        (pytest.fail if os.environ.get("REQUIRE_BROWSERS") else pytest.skip)(f"needs {what}")


def program(*names):
    """The path of the first of these programs that is installed."""
    found = next(filter(None, map(shutil.which, names)), None)
    require(found, names[0])
    return found


def expect(subject):
    """Playwright's `expect`, which a test module can import even where Playwright is not installed."""
    from playwright.sync_api import expect

    return expect(subject)


@pytest.fixture(scope="module")
def browser():
    """Chromium. It lasts for one module, since Playwright's event loop would get in the way of other tests."""
    require(find_spec("playwright"), "the playwright package")
    from playwright import sync_api

    chromium = program("chromium")
    with sync_api.sync_playwright() as driver:
        sync_api.expect.set_options(timeout=PATIENCE_MS)
        yield driver.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def served():
    """`referee serve`, in a process of its own, so that a test can kill it."""
    with Served() as server:
        yield server


@pytest.fixture
def phone(browser, request):
    """Opens the table on a new phone with a touch screen. A script error, or a call to any other site, fails the test.

    `url` is that of `served` unless it is given. A test with very many taps saves time with `is_hasty`, which turns
    off the page's protection from double taps. Other arguments go to Playwright's `new_context`.
    """
    contexts, faults = [], []

    def opened(seat=None, url=None, size=(360, 640), is_hasty=False, **options):
        url = url or request.getfixturevalue("served").url
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce", "has_touch": True, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        context.on("request", lambda sent: sent.url.startswith(url) or faults.append(sent.url))
        if is_hasty:
            context.add_init_script(_WITHOUT_RESTS)
        page = context.new_page()
        page.goto(url)
        if seat:
            page.locator("main").get_by_role("button", name=seat).click()
            expect(page.get_by_role("heading", name="Who are you?")).to_have_count(0)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def centre(locator):
    """Where to touch it, once it can be touched."""
    locator.hover()
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def hold(locator, until):
    """Keeps a finger on it until the locator `until` is visible."""
    touches = locator.page.context.new_cdp_session(locator.page)
    touches.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [centre(locator)]})
    expect(until).to_be_visible()
    touches.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
