"""Pictures of a playtest report and of Tower's leagues, from the real commands. Takes a few minutes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from pages import IMAGES, laid_out, render

from referee.cli import app


def referee(line, file):
    app([*line.split(), str(file)], standalone_mode=False)


def main():
    with TemporaryDirectory() as folder:
        referee("simulate godslayer --games 4000 --report", report := Path(folder) / "report.pdf")
        pages = render(report.read_bytes(), 900)[:2]
    laid_out([[page] for page in pages]).save(IMAGES / "playtest-report.png", optimize=True)
    referee("league tower --search tactical --games 2000 --seed 2 --chart", IMAGES / "tower-league.png")
