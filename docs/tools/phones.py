"""Pictures of the table's page. Needs Chromium and the playwright package. Run: python docs/tools/phones.py"""

import io
import os
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from referee.scorers.pool import Pool
from referee.service import scoring, starting, turns
from referee.web.hosting import hosting

IMAGES = Path(__file__).resolve().parent.parent / "images"
SCALE, GAP, BEZEL = 1.25, 24, 10
IS_LOADED = """() => [...document.images].every(
  (image) => image.naturalWidth || !image.offsetParent || image.getBoundingClientRect().top > innerHeight)"""


def shot(page):
    page.wait_for_timeout(500)
    while not page.evaluate(IS_LOADED):
        page.wait_for_timeout(100)
    return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(screens):
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    row = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height), "white")
    corners = Image.new("L", screens[0].size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 16, fill=255)
    for place, screen in enumerate(screens):
        left = place * (width + GAP)
        ImageDraw.Draw(row).rounded_rectangle((left, 0, left + width - 1, height - 1), 26, fill="#111")
        row.paste(screen, (left + BEZEL, BEZEL), corners)
    return row


def play(browser, url):
    def opened(width, height, scale, view=""):
        size = {"width": width, "height": height}
        page = browser.new_context(viewport=size, device_scale_factor=scale, reduced_motion="reduce").new_page()
        page.set_default_timeout(120_000)
        with page.expect_response("**/art/wide.webp"):
            page.goto(url + view)
        return page

    def tap(name):
        phone.get_by_role("button", name=name).last.click()

    starting.start(starting.game_edition("godslayer"), ["Ann", "Bob", "Cat"])
    turns.correct_turn("Ann", 9)
    turns.set_clock(23 * 60 + 5)
    for who, honour in (("Ann", 17), ("Bob", 17), ("Cat", 10), ("Bob", 4), ("Cat", 2)):
        scoring.award(Pool, lambda pool, _, who=who, honour=honour: pool.honour(who, honour))
    scoring.award(Pool, lambda pool, edition: pool.defeat("Ann", "wind tyrant", edition))
    shot(opened(1280, 720, 1, "#scoreboard")).convert("RGB").save(IMAGES / "scoreboard.jpg", quality=85)

    phone = opened(360, 640, SCALE)
    tap("Ann")
    phone.wait_for_selector(".monsters img")
    screens = [shot(phone)]
    scoring.finish()
    for name in ("Count my stars", *["Add Mystic"] * 3, *["Add Heavy Infantry"] * 2):
        tap(name)
    phone.locator("dialog .card").nth(4).click()
    screens.append(shot(phone))

    with phone.expect_response("**/art/wide.webp"):
        starting.start(starting.game_edition("tower"), ["Red", "Blue"])
    turns.correct_turn("Blue", 41)
    turns.set_clock(6 * 60 + 12)
    for who, points in (("Red", 7), ("Blue", 2), ("Blue", 3)):
        scoring.score(who, points)
    tap("Blue")
    screens.append(shot(phone))
    phone.get_by_role("link", name="Rules").click()
    phone.get_by_label("Your question").fill("who wins a tied fight?")
    tap("Ask")
    phone.wait_for_selector(".answer blockquote")
    side_by_side([*screens, shot(phone)]).save(IMAGES / "phones.jpg", quality=85)


def with_a_table(take_pictures):
    """Give it a browser, and the address of a server with an empty store."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, REFEREE_HOME=home),
        hosting((), phones=False, port=0) as addresses,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
        take_pictures(browser, addresses.own)


def main():
    with_a_table(play)


if __name__ == "__main__":
    main()
