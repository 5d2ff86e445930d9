"""The score sheet: a row for each round, and a column for each side.

`score` adds to a cell and leaves the round open, since more may follow. A figure that is written in a cell is that
side's whole score for the round, so the last one ends the round, and a table that writes never has to pass a turn.
"""

from collections.abc import Mapping
from itertools import accumulate

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.numbers import exact
from referee.table.match import Match
from referee.table.turns import awarding, pass_turn

Row = list[float | None]


def row(match: Match, number: int) -> Row:
    return [column.get(str(number)) for column in match.tally.by_round]


def rows(match: Match) -> list[Row]:
    """Every round up to the one under way. A finished match has no row for a round that it had not begun."""
    tally = match.tally
    begun = tally.round - (tally.over and not tally.turn and not tally.play)
    last = max([1, begun, *(int(number) for column in tally.by_round for number in column)])
    return [row(match, number) for number in range(1, last + 1)]


def running_totals(match: Match) -> list[Row]:
    """Each side's points after each round. It has none before it joined, or after its last entry if it is out."""
    table, at_start = rows(match), len(match.scores) - match.settings.latecomers
    totals: list[Row] = [[] for _ in table]
    for side, column in enumerate(zip(*table, strict=True)):
        entered = [place for place, cell in enumerate(column) if cell is not None]
        first = 0 if side < at_start else min(entered, default=len(table))
        last = max(entered, default=-1) if side in match.tally.out else len(table)
        for place, total in enumerate(accumulate(cell or 0 for cell in column)):
            totals[place].append(exact(total) if first <= place <= last else None)
    return totals


def is_by_rounds(match: Match) -> bool:
    """Whether whole rounds are the likeliest way to score: the game has plain points, and nobody passes turns."""
    return match.scorer.kind == "points" and not (match.has_turns or match.tally.play or match.settings.has_engine)


def awaited(match: Match) -> list[int]:
    """The sides that are still in, and have no entry in the round under way."""
    cells = row(match, match.tally.round)
    return [side for side in match.settings.still_in if cells[side] is None]


def open_round(match: Match) -> int | None:
    """The round to fill in next, if the game has another."""
    if match.playing is None or (match.last_round and not awaited(match) and not match.tally.sudden_death):
        return None
    return match.tally.round + (not awaited(match))


def check_round(match: Match, number: int) -> None:
    if number > (last := len(rows(match))):
        raise UserError(f"There is no round {number} yet. The sheet goes up to round {last}.")


def write(match: Match, number: int, cells: Mapping[int, float | None]) -> str:
    """Write these sides' cells of a round. Where turns are passed, only a round that is entered whole ends with it."""
    tally = match.tally
    if tally.play:
        raise UserError("The referee fills in the sheet of a game that it deals.")
    is_whole = cells.keys() >= set(match.settings.still_in)
    if number == tally.round + 1 and not tally.over:
        if match.last_round and not tally.sudden_death:
            raise AdvisedError(f"Round {tally.round} is the last.", "Type 'finish', or 'correct' a score.")
        _end_round(match)
    else:
        check_round(match, number)
    was_open = bool(awaited(match))
    with awarding(match, is_late=True):
        told = match.scorer.write(cells, number)
    if was_open and not awaited(match) and match.playing is not None and (is_whole or tally.turn is None):
        _end_round(match)
    return f"Round {number}: {told}"


def _end_round(match: Match) -> None:
    passes_turns = match.tally.turn is not None
    pass_turn(match, whole_round=True)
    if not passes_turns:
        match.tally.turn = None
