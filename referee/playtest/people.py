"""What people's games show about each version of a game, as data and as words."""

from collections.abc import Callable, Iterator
from typing import TypedDict

from generator.common.wording import counted, listed
from referee.playtest import findings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.summary import Figures, Spread

ENOUGH_GAMES = 30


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


def _with_interval(share: Estimate) -> str:
    return f"{share['value']:.0%} ({share['low'] * 100:.0f} to {share['high']:.0%})"


def size_rows(size: TableSize) -> findings.Rows:
    """A column for people and, where they played, one for bots."""
    people, bots = size["people"], size["bots"]

    def share(hits: int, games: int) -> str:
        return f"{hits:,}, or {_with_interval(rate(hits, games))}"

    def spread(values: Spread | None, each: int = 1) -> str:
        if not values:
            return ""
        return (
            f"{values['mean'] / each:.1f} ({round(values['least'] / each, 2):g} to {round(values['most'] / each, 2):g})"
        )

    def row(name: str, cell: Callable[[Figures], str]) -> list[str]:
        return [name, *(cell(each) for each in (people, bots) if each)]

    def seat_row(seat: int) -> list[str]:
        return row(
            f"Seat {seat + 1} wins", lambda each: share(each["wins"][seat], each["games"]) if each["wins"] else ""
        )

    def category_row(name: str) -> list[str]:
        return row(
            f"  {name}", lambda each: "".join(f"{of['mean']:.1f}" for of in each["categories"] if of["name"] == name)
        )

    won = size["won_together"]
    categories = dict.fromkeys(of["name"] for each in (people, bots) if each for of in each["categories"])
    rows = [
        row(counted(size["players"], "player"), lambda each: "People" if each is people else f"Bots ({size['bot']})"),
        row("Games", lambda each: f"{each['games']:,}"),
        row("Won", lambda each: _with_interval(won) if won and each is people else ""),
        *map(seat_row, range(len(people["wins"]))),
        row("Draws", lambda each: share(each["draws"], each["games"]) if each["wins"] else ""),
        row("Rounds", lambda each: spread(each["length"], size["players"])),
        row("Minutes", lambda each: spread(size["minutes"] if each is people else None)),
        row("Winning margin", lambda each: spread(each["margins"])),
        row("Score", lambda each: spread(each["scores"])),
        *map(category_row, categories),
    ]
    return [each for each in rows if any(each[1:])]


KEY = "A share has its 95% interval in brackets, and an average its least and most. A shared win counts as a draw."
