"""The page in a real browser. Skipped without Chromium and the playwright package."""

import shutil

import pytest

from tests.support.pnp import write
from tests.support.workshop import make_game

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
MARKUP = "<img src=x> & <b>co</b>"


@pytest.fixture
def page():
    with playwright.sync_playwright() as driver:
        playwright.expect.set_options(timeout=60_000)
        yield driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"]).new_page()


def test_stats_follow_each_save(start_preview, tmp_path, page):
    cards = [{"name": "Guard", "type": MARKUP, "cost": 1, "copies": 5}, {"name": "Scout", "type": "Spy", "cost": 3}]
    page.goto(f"http://127.0.0.1:{start_preview(make_game(tmp_path, cards)).port}/")
    cells = page.locator("#stats table").last.locator("tbody :is(th, td)")
    playwright.expect(cells).to_have_text([MARKUP, "", "5", "83%", "100%", "1.0", "Spy", "", "1", "17%", "83%", "3.0"])
    write(tmp_path / "cards.yaml", [cards[0], {**cards[1], "copies": 3}])
    playwright.expect(cells.nth(8)).to_have_text("3")


def test_search_saves_and_mistakes_with_text_that_looks_like_markup(start_preview, tmp_path, page):
    expect, requests = playwright.expect, []
    cards = [{"name": "Guard", "text": "Dragão"}, {"name": MARKUP}]
    address = f"http://127.0.0.1:{start_preview(make_game(tmp_path, cards, title=MARKUP)).port}/"
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address)
    names, front = page.locator("figure:visible .name"), page.locator("figure .front img").first
    expect(names).to_have_text(["Guard", MARKUP])
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(front).to_have_js_property("naturalWidth", 496)

    page.fill("#search", "DRAGAO")
    expect(names).to_have_text(["Guard"])

    before = front.get_attribute("src")
    write(tmp_path / "cards.yaml", [{**cards[0], "cost": 2}])
    expect(front).not_to_have_attribute("src", before)

    write(tmp_path / "cards.yaml", [{"name": "Guard", "colour": MARKUP}])
    expect(page.locator("#problems")).to_contain_text(f"cards.yaml:2'{MARKUP}' is not a colour")
    expect(front).to_be_visible()
    assert all(url.startswith(address) for url in requests)
