"""What people's games show about each version of a game, as data and as words."""

from collections.abc import Iterator
from typing import TypedDict

from generator.common.wording import counted, listed
from referee.numbers import exact
from referee.playtest import findings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.summary import Figures, Spread

ENOUGH_GAMES = 30
KEY = "A share has its 95% interval in brackets, and an average its least and most. A shared win counts as a draw."


class TableSize(TypedDict):
    """The games of one version that had the same number of players."""

    players: int
    people: Figures
    won_together: Estimate | None
    minutes: Spread | None
    bot: str
    bots: Figures | None


class Version(TypedDict):
    version: str
    games: int
    wins: list[int]
    draws: int
    by_players: list[TableSize]
    ratings: list[int]
    rating: Estimate | None
    notes: list[str]
    mixed: dict[str, int]
    """Each way in which some of the games differed from a plain one, and how many did."""


class Report(TypedDict):
    title: str
    games: int
    versions: list[Version]
    about_bots: str


def headline(version: Version) -> str:
    name = f"Version {version['version']}" if version["version"] else "No version"
    return f"{name}: {counted(version['games'], 'game')}"


def cautions(version: Version) -> Iterator[str]:
    if (most := max(size["people"]["games"] for size in version["by_players"])) < ENOUGH_GAMES:
        half = rate(most / 2, most)
        yield (
            f"So few games prove little: with {most}, a seat that won half of them could truly win anything from "
            f"{half['low']:.0%} to {half['high']:.0%}."
        )
    if version["mixed"]:
        yield f"These include {listed([f'{games:,} with {what}' for what, games in version['mixed'].items()])}."


def rating_line(version: Version) -> str:
    if not (rating := version["rating"]):
        return "Nobody has rated it."
    given = counted(len(version["ratings"]), "rating")
    return f"Rated {rating['value']:.1f} of 5, from {given} (95% interval {rating['low']:.1f} to {rating['high']:.1f})."


def size_rows(size: TableSize) -> findings.Rows:
    """A column for people and, where they played, one for bots. A row that is blank in both is left out."""
    columns = {"People": _column(size["people"], size["players"], size["won_together"], size["minutes"])}
    if size["bots"]:
        columns[f"Bots ({size['bot']})"] = _column(size["bots"], size["players"], None, None)
    names = dict.fromkeys(name for column in columns.values() for name in column)
    rows = [[name, *(column.get(name, "") for column in columns.values())] for name in names]
    return [[counted(size["players"], "player"), *columns], *(row for row in rows if any(row[1:]))]


def _column(figures: Figures, players: int, won_together: Estimate | None, minutes: Spread | None) -> dict[str, str]:
    games, wins = figures["games"], figures["wins"]
    results = {f"Seat {seat} wins": won for seat, won in enumerate(wins, 1)} | {"Draws": figures["draws"]}
    return {
        "Games": f"{games:,}",
        "Won": _with_interval(won_together) if won_together else "",
        **{name: f"{count:,}, or {_with_interval(rate(count, games))}" for name, count in results.items() if wins},
        "Rounds": _with_range(figures["length"], players),
        "Minutes": _with_range(minutes),
        "Winning margin": _with_range(figures["margins"]),
        "Score": _with_range(figures["scores"]),
        **{f"Score: {category['name']}": str(exact(category["mean"])) for category in figures["categories"]},
    }


def _with_interval(share: Estimate) -> str:
    return f"{share['value']:.0%} ({share['low'] * 100:.0f} to {share['high']:.0%})"


def _with_range(values: Spread | None, unit: int = 1) -> str:
    if not values:
        return ""
    return f"{exact(values['mean'] / unit)} ({exact(values['least'] / unit)} to {exact(values['most'] / unit)})"
