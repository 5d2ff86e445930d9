"""The chart of Godslayer's faction plans, from the real command. Takes a few minutes."""

from pages import IMAGES

from referee.cli import app


def main():
    chart = IMAGES / "godslayer-league.png"
    app(["league", "godslayer", "--games", "10000", "--chart", str(chart)], standalone_mode=False)
