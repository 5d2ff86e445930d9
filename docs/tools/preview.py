"""A picture of the live preview. Needs Chromium and the playwright package. Run: python docs/tools/preview.py"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "images" / "preview.png"


def main():
    command = [sys.executable, "-m", "generator", "preview", "tower", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as preview, sync_playwright() as driver:
        try:
            browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-quic"])
            page = browser.new_page(viewport={"width": 1420, "height": 900})
            page.goto(re.search(r"http\S+", preview.stdout.readline())[0])
            page.wait_for_selector("nav >> text=Rulebook")
            while not page.evaluate("[...document.images].every((image) => image.complete)"):
                page.wait_for_timeout(100)
            page.screenshot(path=PICTURE)
        finally:
            preview.terminate()


if __name__ == "__main__":
    main()
