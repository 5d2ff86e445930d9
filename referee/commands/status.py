"""A match in words: a change to it, its status, its score sheet and its history."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil

from generator.common.wording import listed
from referee.alignment import columns
from referee.commands.reply import Reply
from referee.numbers import exact
from referee.scorers.pool import Pool, crystals
from referee.service.changes import Change
from referee.table import sheet
from referee.table.history import outcome, player_records
from referee.table.match import Match
from referee.table.notices import notice

LONGEST_BAR = 16


def confirmation(change: Change, after: Sequence[str] = ()) -> Reply:
    match, line = change.match, change.line if change.line.endswith(".") else f"{change.line}."
    state = [standing(match), *position_lines(match), *map(str, filter(None, [notice(match)]))]
    return Reply([line, *state, *after], [line, *after], change.doubts)


def standing(match: Match) -> str:
    """The scores, the pool, the turn and the clock on one line."""
    parts, scorer = match.named_scores, match.scorer
    if isinstance(scorer, Pool):
        parts = [f"{part} ({crystals(held)})" for part, held in zip(parts, scorer.held, strict=True)]
    parts = [part + " (out)" * (side in match.tally.out) for side, part in enumerate(parts)]
    if clocks := match.side_clocks:
        parts = [f"{part} [{clock.shown}]" for part, clock in zip(parts, clocks, strict=True)]
    if match.settings.scoring.wins == "together":
        parts.append(f"total {match.total}")
    if scorer.pool_left is not None:
        parts.append(f"pool {scorer.pool_left}")
    return " | ".join([*parts, *([] if match.position else turn_words(match)), clock_words(match)])


def turn_words(match: Match) -> list[str]:
    """The round once the table has begun to count them, and whose turn it is once that is passed or timed."""
    if match.playing is None:
        return []
    rounds = match.settings.scoring.rounds
    which = f"round {match.tally.round}{f' of {rounds}' if rounds else ''}"
    if match.is_scripted:
        return [which] if rounds else []
    if match.tally.turn is None and not match.turn_clock:
        return [which] if match.tally.round > 1 else []
    countdown = f" [{match.turn_clock.shown}]" if match.turn_clock else ""
    return [f"{which}, {match.settings.sides[match.playing]}'s turn{countdown}"]


def clock_words(match: Match) -> str:
    state = {"ready": ", not started", "running": ""}.get(match.clock.state, f", {match.clock.state}")
    return f"{match.clock.shown} {'played' if match.clock.limit is None else 'left'}{state}"


def status_lines(match: Match) -> list[str]:
    settings = match.settings
    house = f", with {listed(settings.house)}" if settings.house else ""
    title = f"{settings.title}, game {match.number}{house}: {'; '.join([clock_words(match), *turn_words(match)])}"
    rows = match.scorer.rows(match.tally.over)
    if match.is_scripted and not match.tally.over:  # Its categories are counted only at the end.
        rows = [["", "Points"]]
        rows += [[name, score] for name, score in zip(settings.sides, match.shown_scores, strict=True)]
    for side in match.tally.out:
        rows[side + 1][0] = f"{settings.sides[side]} (out)"
    if clocks := match.side_clocks:
        times = ["Clock", *(clock.shown for clock in clocks), ""]
        rows = [[*row, time] for row, time in zip(rows, times, strict=False)]
    lines = [title, "", *columns(rows, indent=2)]
    if position := [*match.peek_notes, *position_lines(match)]:
        lines += ["", *position]
    return [*lines, "", str(news)] if (news := notice(match)) else lines


def position_lines(match: Match) -> list[str]:
    """How things stand and what comes next, in a match that is followed move by move."""
    if not (position := match.position) or match.tally.over:
        return []
    cards = columns([[card.name, card.price, card.text] for card in position.on_offer], indent=2)
    numbers = [choice.text for number, choice in position.menu.items() if choice.text == str(number)]
    choices = [f"  {listed(numbers, 'or')}"] if numbers else []
    for number, choice in position.menu.items():
        if choice.text not in numbers:
            choices.append(f"  {number}. {choice.text}{f', leaving {choice.warning}' if choice.warning else ''}")
    step = "hand" if position.is_masked else "move N" if choices else "roll"
    return [*cards, *position.summary, f"{position.question} Type '{step}'.", *choices]


def history_lines(matches: list[Match], with_records: bool = True) -> list[str]:
    rows = [
        [
            each.number,
            f"{datetime.fromtimestamp(each.started):%Y-%m-%d}",
            f"{each.settings.title} {each.settings.version}".strip(),
            ", ".join(each.named_scores),
            outcome(each),
        ]
        for each in matches
    ]
    lines = columns([["#", "Date", "Game", "Scores", "Result"], *rows], indent=2)
    if notes := [f"  Game {each.number}: {note}" for each in matches for note in each.notes]:
        lines += ["", *notes]
    if with_records and (records := player_records(matches)):
        lines += ["", *columns([["Player", "Game", "Played", "Won", "Best"], *records], indent=2)]
    return lines


def sheet_lines(match: Match) -> list[str]:
    settings, rows, leads = match.settings, sheet.rows(match), _leads(match)
    names = [name + " (out)" * (side in match.tally.out) for side, name in enumerate(settings.sides)]
    table: list[list[object]] = [["Round", *names, "Lead" * any(words for words, _ in leads), ""]]
    for number, (row, lead) in enumerate(zip(rows, leads, strict=True), 1):
        is_blank = all(cell is None for cell in row)
        table.append([number, *("-" if cell is None else cell for cell in row), *(("", "") if is_blank else lead)])
    if isinstance(pool := match.scorer, Pool):
        stars = (pool.stars(side) if pool.has_counted(side) else "-" for side in range(len(names)))
        table.append(["Stars", *stars, "", ""])
    lines = columns([*table, ["Total", *match.shown_scores, "", ""]], indent=2)
    if match.playing is not None and (waiting := [settings.sides[side] for side in sheet.awaited(match)]):
        lines += ["", f"No entry yet in round {match.tally.round}: {listed(waiting)}."]
    return lines


def round_advice(match: Match) -> list[str]:
    """Explain how a round ends, to a table that has given everyone one score and may think that it has."""
    if not sheet.is_by_rounds(match) or sheet.open_round(match) != match.tally.round + 1:
        return []
    example = " ".join(str(sheet.row(match, match.tally.round)[side]) for side in match.settings.still_in)
    return [f"'score' adds to round {match.tally.round}. Enter the next round whole, as in 'round {example}'."]


def _leads(match: Match) -> list[tuple[str, str]]:
    """After each round, who led and by how much, and a bar of that length."""
    wins, leads = match.settings.scoring.wins, []
    for totals in sheet.running_totals(match):
        named = [(total, name) for total, name in zip(totals, match.settings.sides, strict=True) if total is not None]
        if wins == "together" or len(named) < 2:
            leads.append(("", 0.0))
            continue
        (best, name), (second, _), *_ = sorted(named, reverse=wins == "highest")
        margin = exact(abs(best - second))
        leads.append((f"{name} by {margin}" if margin else "level", margin))
    widest = max(margin for _, margin in leads) or 1
    return [(words, "█" * ceil(LONGEST_BAR * margin / widest)) for words, margin in leads]
