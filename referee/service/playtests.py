"""Playtests by bots, and the report on the games that people have played."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import NamedTuple

from generator.common.problems import UserError
from generator.common.wording import first_few
from referee.numbers import exact
from referee.playtest import sizes
from referee.playtest.batches import Pairing, Run, check_total, play_pairings
from referee.playtest.estimates import Estimate, rate
from referee.playtest.league import League, enter_leagues, play_leagues
from referee.playtest.people import Report, TableSize, Version
from referee.playtest.results import Played
from referee.playtest.simulation import added
from referee.playtest.summary import Summary, compare, figures_of, skill_of, spread_of, summarise
from referee.playtest.variant import load_variant
from referee.scoring import Scoring
from referee.service.editions import is_named
from referee.service.matches import BEST_RATING
from referee.table import sheet
from referee.table.match import Match
from referee.table.storage.store import open_store

_MOST_BOT_GAMES = 200
_QUICKER = 10
"""The bots do this many times less work than in `simulate`, for each number of players."""


class Subject(NamedTuple):
    """What to play."""

    game: str
    house: Sequence[str] = ()
    turns: int | None = None
    """In a game that the clock ends, how many turns are played in place of that time."""


def simulate(subject: Subject, bots: str | None, rotate: bool, run: Run, against: Subject | None = None) -> Summary:
    """`bots` names one for each side. With `against`, both play on the same seeds and are compared."""
    if against and run.games == 1:
        raise UserError("A comparison needs at least two --games.")
    variants = [load_variant(*each).for_bots(bots) for each in (subject, against) if each]
    if rotate and variants[0].is_alone:
        raise UserError("A bot that plays alone always goes first, so leave out --rotate.")
    if (seated := variants[0].seat(bots)) != variants[-1].seat(bots):
        raise UserError("The two versions would seat different bots. Name the same ones in full with --bots.")
    works = [sizes.work_of(variant, len(seated)) for variant in variants]
    if bots is None:
        seated = (sizes.strongest_afforded(works[0], len(seated)),) * len(seated)
    games = run.games or min(sizes.USUAL_GAMES, sizes.games_afforded(works[0], seated))
    check_total(games * len(variants))
    pairings = [Pairing(variant, seated, rotate, games, work) for variant, work in zip(variants, works, strict=True)]
    pairings += [] if against else _skill_check(pairings[0], bool(bots or run.games))
    played = play_pairings(pairings, run)
    results, checks = played[: len(variants)], [each.games for each in played[len(variants) :]]
    if any(len(each.games) < len(variants) for each in results):
        raise KeyboardInterrupt  # It was stopped before there was anything to report.
    summary, *others = (summarise(variant, each, run.seed) for variant, each in zip(variants, results, strict=True))
    summary["planned"], summary["is_reduced"] = games, (bots is None and seated[0] != "best")
    summary["is_reduced"] |= run.games is None and games < sizes.USUAL_GAMES
    if against:
        summary["against"], summary["changes"] = others[0], list(compare(*results))
    else:
        summary["skill"] = skill_of(checks, variants[0].sign)
        summary["games_for_skill"] = sizes.games_for_skill(works[0], seated, pairings[1].bots)
    return summary


def _skill_check(main: Pairing, is_sized_by_user: bool) -> list[Pairing]:
    """Games that test whether skill matters: `hard` against `random`, or each on its own if nobody can be beaten."""
    variant, seats = main.variant, len(main.bots)
    seatings = [("hard", *["random"] * (seats - 1))]
    if variant.is_alone:
        seatings = [(bot, *main.bots[1:]) for bot in ("hard", "random")]
    elif seats == 1 or variant.engine().scoring.wins == "together":
        seatings = [(bot,) * seats for bot in ("hard", "random")]
    games = sizes.skill_games(main.work, main.bots, main.games, seatings[0], is_sized_by_user)
    return [main._replace(bots=bots, rotate=len(seatings) == 1, games=games) for bots in seatings]


def league(subject: Subject, bots: str | None, search: Sequence[str], run: Run) -> list[League]:
    """One league for each set of the house rules in `search`."""
    return play_leagues(enter_leagues(subject.game, subject.house, search, subject.turns), bots, run)


def list_bots(game: str) -> Mapping[str, str]:
    return {name: bot.plan for name, bot in load_variant(game, [], None).engine().bots.items()}


def finished_games(game: str, version: str | None = None) -> list[Match]:
    """Oldest first, without deleted matches. `game` is a GAME argument, or the title of a game with no file."""
    with open_store() as store:
        played = [match for match in store.matches() if match.has_result and is_named(store.edition(match), game)]
    versions = dict.fromkeys(match.settings.version for match in played)
    if played and version is not None and version not in versions:
        title, known = played[-1].settings.title, first_few(f"'{each}'" for each in versions)
        raise UserError(f"No finished game of {title} has the version '{version}'. They have {known}.")
    return [match for match in played if version in (None, match.settings.version)]


def report(game: str, matches: Sequence[Match], run: Run | None) -> Report:
    """With a `run`, bots play the version that the game's files have now."""
    names = dict.fromkeys(each.settings.version for each in matches)
    versions = [_version([each for each in matches if each.settings.version == name]) for name in names]
    try:
        about_bots = _add_bots(game, versions, run) if run and versions else ""
    except UserError as error:
        about_bots = f"No bots played. {error}"
    title = matches[-1].settings.title if matches else game
    return Report(title=title, games=len(matches), versions=versions, about_bots=about_bots)


def _version(matches: Sequence[Match]) -> Version:
    counts = sorted({len(each.scores) for each in matches})
    by_players = [_table_size([each for each in matches if len(each.scores) == count]) for count in counts]
    outright = [
        each.winning_sides for each in matches if len(each.winners) == 1 or each.settings.scoring.wins == "together"
    ]
    ratings = [rating for each in matches for rating in each.ratings]
    first = next((each.settings.fingerprint for each in matches if each.settings.fingerprint), "")
    return Version(
        version=matches[0].settings.version,
        games=len(matches),
        wins=[sum(seat in winners for winners in outright) for seat in range(counts[-1])],
        draws=sum(size["people"]["draws"] for size in by_players),
        by_players=by_players,
        ratings=ratings,
        rating=_rating(ratings) if ratings else None,
        notes=[note for each in matches for note in each.notes],
        mixed=dict(Counter(difference for each in matches for difference in _differences(each, first))),
    )


def _differences(match: Match, first_fingerprint: str) -> Iterator[str]:
    """The ways in which a match may not compare with the others of its version."""
    settings = match.settings
    yield from (f"the house rule {rule}" for rule in settings.house)
    others = {
        "a bot playing": match.bots or settings.rival,
        "someone joining late": settings.latecomers,
        "files that changed under the same version": settings.fingerprint not in ("", first_fingerprint),
    }
    yield from (words for words, is_so in others.items() if is_so)


def _rating(ratings: Sequence[int]) -> Estimate:
    """The mean rating, with Wilson's interval. An interval from the spread would call two equal ratings certain."""
    share = rate(sum(rating - 1 for rating in ratings) / (BEST_RATING - 1), len(ratings))
    value, low, high = (
        round(1 + (BEST_RATING - 1) * each, 2) for each in (share["value"], share["low"], share["high"])
    )
    return Estimate(value=value, low=low, high=high)


def _table_size(matches: Sequence[Match]) -> TableSize:
    """If the way to win was changed under one version, the latest way decides how all its games are read."""
    players, scoring = len(matches[0].scores), Scoring(matches[-1].settings.scoring.wins)
    games, is_together = [_played(each, scoring) for each in matches], scoring.wins == "together"
    people = figures_of(games, -1 if scoring.wins == "lowest" else 1)
    people["length"] = spread_of(game.turns for game in games if game.turns)
    return TableSize(
        players=players,
        people=people,
        won_together=rate(sum(bool(each.winners) for each in matches), len(matches)) if is_together else None,
        minutes=spread_of(exact(round(each.clock.elapsed / 60, 1)) for each in matches if each.clock.elapsed >= 6),
        bot="",
        bots=None,
    )


def _played(match: Match, scoring: Scoring) -> Played:
    sides = len(match.scores)
    scores, categories, winners = match.scores, match.tally.pad, match.winning_sides or range(sides)
    if scoring.wins == "together":
        scores, categories, winners = [match.total], [added(categories)], [0]
    return Played(("people",) * sides, tuple(scores), tuple(winners), (_rounds(match) or 0) * sides, categories)


def _rounds(match: Match) -> int | None:
    """None if the table never passed a turn or ended a round."""
    return len(sheet.rows(match)) if match.tally.turn is not None or match.tally.round > 1 else None


def _add_bots(game: str, versions: Sequence[Version], run: Run) -> str:
    """Play bots at each of the table sizes of the present version, and return a sentence on what was done."""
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


def as_csv(matches: Sequence[Match]) -> bytes:
    """A row for each game. The byte order mark tells Excel that it is UTF-8."""
    rows: list[dict[str, object]] = []
    for each in matches:
        row: dict[str, object] = {
            "Game": each.number,
            "Started": f"{datetime.fromtimestamp(each.started):%Y-%m-%d %H:%M}",
            "Version": each.settings.version,
            "House rules": ", ".join(each.settings.house),
            "Players": len(each.scores),
            "Winners": ", ".join(each.winners),
            "Rounds": _rounds(each),
            "Minutes": round(each.clock.elapsed / 60, 1),
            "Ratings": "; ".join(map(str, each.ratings)),
            "Notes": "\n".join(each.notes),
        }
        for seat, (name, score, parts) in enumerate(zip_longest(each.settings.sides, each.scores, each.tally.pad), 1):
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
