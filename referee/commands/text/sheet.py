"""The score sheet in words."""

from math import ceil

from generator.common.wording import listed
from referee.alignment import columns
from referee.numbers import exact
from referee.scorers.pool import Pool
from referee.table import sheet
from referee.table.match import Match

LONGEST_BAR = 16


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
    """For a table that gives everyone one score after another, and has not found out how a round ends."""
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
