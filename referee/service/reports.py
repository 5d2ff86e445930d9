"""The report on a game that people have played, with bots' games beside theirs."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import zip_longest

from generator.common.problems import UserError
from generator.common.wording import first_few
from referee.numbers import exact
from referee.playtest import sizes
from referee.playtest.batches import Pairing, Run, play_pairings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.people import Report, TableSize, Version
from referee.playtest.results import Played
from referee.playtest.simulation import added
from referee.playtest.summary import figures_of, spread_of
from referee.playtest.variant import load_variant
from referee.scoring import Scoring
from referee.service.records import BEST_RATING, Record, records_of

_MOST_BOT_GAMES = 200
_QUICKER = 10
"""The bots do this many times less work than in `simulate`, for each number of players."""


def finished_games(game: str, version: str | None) -> list[Record]:
    records = records_of(game)
    if records and version is not None and version not in (versions := dict.fromkeys(each.version for each in records)):
        known = first_few(f"'{each}'" for each in versions)
        raise UserError(f"No finished game of {records[-1].title} has the version '{version}'. They have {known}.")
    return [each for each in records if version in (None, each.version)]


def report(game: str, records: Sequence[Record], run: Run | None) -> Report:
    """With a `run`, bots play the version that the game's files have now."""
    names = dict.fromkeys(each.version for each in records)
    versions = [_version([each for each in records if each.version == name]) for name in names]
    try:
        about_bots = _add_bots(game, versions, run) if run and versions else ""
    except UserError as error:
        about_bots = f"No bots played. {error}"
    title = records[-1].title if records else game
    return Report(title=title, games=len(records), versions=versions, about_bots=about_bots)


def _version(records: Sequence[Record]) -> Version:
    counts = sorted({len(each.sides) for each in records})
    by_players = [_table_size([each for each in records if len(each.sides) == count]) for count in counts]
    outright = [each.winners for each in records if len(each.winners) == 1 or each.wins == "together"]
    ratings = [rating for each in records for rating in each.ratings]
    return Version(
        version=records[0].version,
        games=len(records),
        wins=[sum(seat in winners for winners in outright) for seat in range(counts[-1])],
        draws=sum(size["people"]["draws"] for size in by_players),
        by_players=by_players,
        ratings=ratings,
        rating=_rating(ratings) if ratings else None,
        notes=[note for each in records for note in each.notes],
        mixed=dict(Counter(difference for each in records for difference in _differences(each))),
    )


def _differences(record: Record) -> Iterator[str]:
    yield from (f"the house rule {rule}" for rule in record.house)
    others = {"a bot playing": record.bots, "someone joining late": record.latecomers}
    others["files that changed under the same version"] = record.files_changed
    yield from (words for words, is_so in others.items() if is_so)


def _rating(ratings: Sequence[int]) -> Estimate:
    """Wilson's interval, stretched over the scale. One from the spread would call two equal ratings a certainty."""
    share = rate(sum(rating - 1 for rating in ratings) / (BEST_RATING - 1), len(ratings))
    value, low, high = (
        round(1 + (BEST_RATING - 1) * each, 2) for each in (share["value"], share["low"], share["high"])
    )
    return Estimate(value=value, low=low, high=high)


def _table_size(records: Sequence[Record]) -> TableSize:
    """If the way to win was changed under one version, the latest way decides how all its games are read."""
    players, scoring = len(records[0].sides), Scoring(records[-1].wins)
    games, is_together = [_played(each, scoring) for each in records], scoring.wins == "together"
    people = figures_of(games, -1 if scoring.wins == "lowest" else 1)
    people["length"] = spread_of(game.turns for game in games if game.turns)
    return TableSize(
        players=players,
        people=people,
        won_together=rate(sum(bool(each.winners) for each in records), len(records)) if is_together else None,
        minutes=spread_of(exact(round(each.seconds / 60, 1)) for each in records if each.seconds >= 6),
        bot="",
        bots=None,
    )


def _played(record: Record, scoring: Scoring) -> Played:
    sides = len(record.sides)
    scores, categories, winners = record.scores, record.categories, record.winners or range(sides)
    if scoring.wins == "together":
        scores, categories, winners = [exact(sum(scores))], [added(categories)], [0]
    return Played(("people",) * sides, tuple(scores), tuple(winners), (record.rounds or 0) * sides, categories)


def _add_bots(game: str, versions: Sequence[Version], run: Run) -> str:
    """Says what was done."""
    try:
        variant = load_variant(game, [], None)
    except UserError:
        return ""  # Most games have no rules that bots can play, and need not be told so in each report.
    present = variant.edition.get("version", "")
    tables = [size for each in versions if each["version"] == present for size in each["by_players"]]
    if not (tables := [size for size in tables if size["players"] in variant.sides()]):
        return "No bots played, since the game's files now have another version, or another number of players."
    pairings = []
    for size in tables:
        work = sizes.work_of(variant, size["players"])
        dearer = {bot: steps * _QUICKER for bot, steps in work.items()}
        bots = (sizes.strongest_afforded(dearer, size["players"]),) * size["players"]
        pairings.append(Pairing(variant, bots, False, min(_MOST_BOT_GAMES, sizes.games_afforded(dearer, bots)), work))
    for size, pairing, results in zip(tables, pairings, play_pairings(pairings, run), strict=True):
        size["bot"], size["bots"] = pairing.bots[0], figures_of(results.games, variant.sign) if results.games else None
    return "The bots played a few seconds' worth of games from today's files. 'referee simulate' plays more."


def as_csv(records: Sequence[Record]) -> bytes:
    """A row for each game. The byte order mark tells Excel that it is UTF-8."""
    rows: list[dict[str, object]] = []
    for each in records:
        row: dict[str, object] = {
            "Game": each.number,
            "Started": f"{datetime.fromtimestamp(each.started):%Y-%m-%d %H:%M}",
            "Version": each.version,
            "House rules": ", ".join(each.house),
            "Players": len(each.sides),
            "Winners": ", ".join(each.sides[seat] for seat in each.winners),
            "Rounds": each.rounds,
            "Minutes": round(each.seconds / 60, 1),
            "Ratings": "; ".join(map(str, each.ratings)),
            "Notes": "\n".join(each.notes),
        }
        for seat, (name, score, parts) in enumerate(zip_longest(each.sides, each.scores, each.categories), 1):
            row |= {f"Seat {seat}": name, f"Seat {seat} score": score}
            row |= {f"Seat {seat}: {category}": points for category, points in (parts or {}).items()}
        rows.append({heading: _as_text_cell(cell) for heading, cell in row.items()})
    writer = csv.DictWriter(text := io.StringIO(), list(dict.fromkeys(heading for row in rows for heading in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text_cell(cell: object) -> object:
    """A spreadsheet would run text that starts with one of these as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
