"""Measure `referee serve` with eight pages open: python -m tests.benchmarks.phones

It needs the `dev` extra and Chromium. It exits 1 if a target is missed.
"""

import os
import shutil
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect, sync_playwright

from referee.service import matches, starting
from referee.table.storage.database import store_file
from referee.table.storage.store import open_store
from tests.support.served import Device, Served

PAGES, TIMED_TAPS, TAPS_AT_ONCE, TARGET_MS = 8, 100, 1000, 150
EARLIER_ENTRIES = 30_000
# All eight share this computer's processor, and have no graphics chip to animate with.
PHONE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
# A score has been shown once the frame after its change begins.
WATCH = """() => {
  window.shown = {};
  new MutationObserver(() => {
    const score = document.querySelector(".score").textContent;
    if (score in shown) return;
    shown[score] = null;
    requestAnimationFrame(() => (shown[score] = Date.now()));
  }).observe(document.querySelector(".sides"), { subtree: true, childList: true, characterData: true });
}"""
TAP = """() => { const now = Date.now(); document.querySelector(".amounts button").click(); return now; }"""
SHOWN = """(score) => new Promise(function look(done) {
  shown[score] ? done(shown[score]) : setTimeout(look, 20, done);
})"""


def start_after_years_of_play():
    edition = starting.game_edition("godslayer", ["pool=9999"])
    match = starting.start(edition, ["Ann", "Bob", "Cat"]).match
    with open_store("write") as store:
        for _ in range(EARLIER_ENTRIES):
            store.record(match, "Ann gains 1 honour", match.clock)
    starting.rematch()


def delays(pages):
    """Milliseconds from each tap until the last of the other pages shows it."""
    for score in range(1, TIMED_TAPS + 1):
        tapping = pages[score % PAGES]
        tapped = tapping.evaluate(TAP)
        time.sleep(0.3)  # asking the pages sooner would slow them
        yield max(page.evaluate(SHOWN, score) for page in pages if page is not tapping) - tapped


def tap_at_once(url):
    def tap_away(client):
        device = Device(url)
        device.look()
        return sum("result" in device.tap("honour", side=1, points=1) for _ in range(client, TAPS_AT_ONCE, PAGES))

    with ThreadPoolExecutor(PAGES) as clients:
        return sum(clients.map(tap_away, range(PAGES)))


def measure():
    start_after_years_of_play()
    print(f"The store holds {EARLIER_ENTRIES:,} earlier entries, in {store_file().stat().st_size / 1e6:.0f} MB.")
    with Served() as served, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
        pages = [browser.new_context(**PHONE).new_page() for _ in range(PAGES)]
        for page in pages:
            page.set_default_timeout(120_000)
            page.goto(served.url)
            page.get_by_role("button", name="No seat").click()
            page.wait_for_selector(".monsters img")
            while not page.evaluate("[...document.images].slice(0, 4).every((image) => image.naturalWidth)"):
                page.wait_for_timeout(50)
            page.evaluate(WATCH)
        times = list(delays(pages))
        began, confirmed = time.perf_counter(), tap_at_once(served.url)
        seconds, counted = time.perf_counter() - began, matches.current().scores[1]
        for page in pages:
            expect(page.locator(".score").nth(1)).to_have_text(str(counted), timeout=20_000)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"A tap shows on all {PAGES - 1} other pages: median {statistics.median(times):.0f} ms, ", end="")
    print(f"95th percentile {slow:.0f} ms (at most {TARGET_MS}), over {TIMED_TAPS} taps.")
    print(
        f"{TAPS_AT_ONCE:,} taps from {PAGES} clients: {confirmed:,} confirmed, {counted:,} counted, in {seconds:.1f} s."
    )
    return slow <= TARGET_MS and confirmed == counted == TAPS_AT_ONCE


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["REFEREE_HOME"]:
        sys.exit(not measure())
