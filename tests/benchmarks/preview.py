"""How soon a save shows in Godslayer's preview, against a whole build in this run: python -m tests.benchmarks.preview

It needs Chromium and the playwright package, and exits 1 if a target is missed. A save has shown when the browser has
loaded the new picture of a card or a page that is on its screen.
"""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.preview import running_preview

PNP = [sys.executable, "-m", "generator"]
TARGET, ROUNDS = 0.2, 9
EDITS = {
    "card": ("centre.yaml", "It knocks one book off", "knocks shelf"),
    "rule": ("rules.yaml", "A hero that you play stays in front of you", "hero that you play stays in front"),
}
"""A file, words in it, and a search that leaves their picture on the screen."""
EXPECT_PICTURE = """(figure) => {
    const image = figure.querySelector(".front img");
    window.shown = new Promise((done) => image.addEventListener("load", () => done(Date.now()), {once: true}));
}"""


def build(game):
    start = time.perf_counter()
    subprocess.run([*PNP, "build", game, "--out", game.parent / "output"], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def settle(page):
    page.wait_for_timeout(700)
    page.wait_for_selector("main[aria-busy=false]")
    while not page.evaluate("[...document.images].every((image) => image.complete)"):
        page.wait_for_timeout(50)


def save(page, file, words, search, number):
    text = file.read_text(encoding="utf-8")
    assert words in text, f"{file.name} no longer has '{words}'."
    page.fill("#search", search)
    settle(page)
    # A teaching page may match the search too, but the numbered rules come last.
    shown = page.locator("#pages figure:visible").last if file.stem == "rules" else page.locator("figure:visible").first
    shown.evaluate(EXPECT_PICTURE)
    start = time.time()
    file.write_text(re.sub(rf"{words}( \d+)?", f"{words} {number}", text, count=1), encoding="utf-8")
    seconds = page.evaluate("window.shown") / 1000 - start
    settle(page)
    return seconds


def measure(game):
    """The saves and the builds take turns, so that a busy machine slows all alike."""
    with running_preview(game) as preview, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        page.goto(preview.url)
        page.wait_for_selector("#pages")
        return [
            [build(game), *(save(page, game / name, *edit, number) for name, *edit in EDITS.values())]
            for number in range(ROUNDS)
        ]


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = Path(folder, "copy")
        subprocess.run([*PNP, "new", game, "--from", "godslayer"], check=True, stdout=subprocess.DEVNULL)
        whole, *saves = map(statistics.median, zip(*measure(game), strict=True))
    for what, seconds in zip(EDITS, saves, strict=True):
        verdict, detail = "met" if seconds / whole <= TARGET else "MISSED", f"{seconds:.3f} s against {whole:.3f} s"
        print(f"{f'preview of a saved {what} / build':34}{seconds / whole:7.2f}  at most {TARGET}  {verdict:8}{detail}")
    sys.exit(max(saves) / whole > TARGET)


if __name__ == "__main__":
    main()
