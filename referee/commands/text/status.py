"""A match in words."""

from collections.abc import Sequence
from datetime import datetime

from generator.common.wording import listed
from referee.alignment import columns
from referee.table.crystals import crystals
from referee.table.history import player_records
from referee.table.match import LogEntry, Match
from referee.table.notices import notice


def standing(match: Match) -> str:
    """The scores, the pool and the clock on one line."""
    parts = [f"{side} {score}" for side, score in zip(match.settings.sides, match.scores, strict=True)]
    if match.pool is not None:
        parts = [f"{part} ({crystals(held)})" for part, held in zip(parts, match.tally.points, strict=True)]
        parts.append(f"pool {match.pool}")
    return " | ".join([*parts, clock_words(match)])


def clock_words(match: Match) -> str:
    state = {"ready": ", not started", "running": ""}.get(match.clock.state, f", {match.clock.state}")
    return f"{match.clock.shown} {'played' if match.clock.limit is None else 'left'}{state}"


def status_lines(match: Match) -> list[str]:
    settings = match.settings
    house = f", with {listed(settings.house)}" if settings.house else ""
    lines = [f"{settings.title}, game {match.number}{house}: {clock_words(match)}", ""]
    if match.pool is None:
        lines += columns([["", "Points"], *zip(settings.sides, match.scores, strict=True)], indent=2)
    else:
        rows: list[Sequence[object]] = [["", "Crystals", "", "Stars", "Total"]]
        for seat, (side, held) in enumerate(zip(settings.sides, match.tally.points, strict=True)):
            stars = "-" if set(settings.teams[seat]) <= set(match.uncounted) else match.stars(seat)
            rows.append([side, held, f"({crystals(held)})", stars, match.scores[seat]])
        if not match.tally.over:
            rows.append(["Pool", match.pool, f"({crystals(match.pool)})", "", ""])
        lines += columns(rows, indent=2)
    if position := position_lines(match):
        lines += ["", *position]
    return [*lines, "", str(news)] if (news := notice(match)) else lines


def position_lines(match: Match) -> list[str]:
    """How things stand and what comes next, in a match that is followed move by move."""
    if not (position := match.position) or match.tally.over:
        return []
    choices = [f"  {number}. {choice.text}" for number, choice in enumerate(position.choices, 1)]
    return [*position.summary, f"{position.question} Type '{'move N' if choices else 'roll'}'.", *choices]


def log_line(entry: LogEntry) -> str:
    return f"{entry.clock.shown}  {entry.line}"


def history_lines(matches: list[Match]) -> list[str]:
    rows = [
        [
            each.number,
            f"{datetime.fromtimestamp(each.started):%Y-%m-%d}",
            each.settings.title,
            _scores(each),
            _end(each),
        ]
        for each in matches
    ]
    lines = columns([["#", "Date", "Game", "Scores", "Result"], *rows], indent=2)
    if records := player_records(matches):
        lines += ["", *columns([["Player", "Game", "Played", "Won", "Best"], *records], indent=2)]
    return lines


def _scores(match: Match) -> str:
    return ", ".join(f"{side} {score}" for side, score in zip(match.settings.sides, match.scores, strict=True))


def _end(match: Match) -> str:
    return "unfinished" if not match.tally.over else f"{listed(match.winners)} won" if match.winners else "draw"
