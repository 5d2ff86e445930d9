"""A match in words."""

from datetime import datetime
from typing import TYPE_CHECKING

from generator.common.wording import listed
from referee.alignment import columns
from referee.scorers.crystals import crystals
from referee.scorers.pool import Pool
from referee.table.history import outcome, player_records
from referee.table.match import LogEntry, Match
from referee.table.move_by_move.peeks import peek_words
from referee.table.notices import notice

if TYPE_CHECKING:
    from referee.games.scene import Choice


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
    if isinstance(scorer, Pool):
        parts.append(f"pool {scorer.left}")
    return " | ".join([*parts, *([] if match.position else turn_words(match)), clock_words(match)])


def turn_words(match: Match) -> list[str]:
    """The round once the table has begun to count them, and whose turn it is once that is passed or timed."""
    if match.playing is None:
        return []
    if match.is_scripted:
        return [round_words(match)] if match.settings.scoring.rounds else []
    if match.tally.turn is None and not match.turn_clock:
        return [round_words(match)] if match.tally.round > 1 else []
    countdown = f" [{match.turn_clock.shown}]" if match.turn_clock else ""
    return [f"{round_words(match)}, {match.settings.sides[match.playing]}'s turn{countdown}"]


def round_words(match: Match) -> str:
    rounds = match.settings.scoring.rounds
    return f"round {match.tally.round}{f' of {rounds}' if rounds else ''}"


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
    if position := [*peek_words(match.tally.play), *position_lines(match)]:
        lines += ["", *position]
    return [*lines, "", str(news)] if (news := notice(match)) else lines


def position_lines(match: Match) -> list[str]:
    """How things stand and what comes next, in a match that is followed move by move."""
    if not (position := match.position) or match.tally.over:
        return []
    from referee.games.scene import numbered

    cards = columns([[card.name, card.price, card.text] for card in position.on_offer], indent=2)
    menu = numbered(position.choices)
    numbers = [choice.text for number, choice in menu.items() if choice.text == str(number)]
    choices = [f"  {listed(numbers, 'or')}"] if numbers else []
    choices += [f"  {number}. {choice_words(choice)}" for number, choice in menu.items() if choice.text not in numbers]
    step = "hand" if position.is_masked else "move N" if choices else "roll"
    return [*cards, *position.summary, f"{position.question} Type '{step}'.", *choices]


def choice_words(choice: "Choice") -> str:
    return f"{choice.text}, leaving {choice.warning}" if choice.warning else choice.text


def log_line(entry: LogEntry) -> str:
    return f"{entry.clock.shown}  {entry.line}"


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
