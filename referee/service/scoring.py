"""Scoring, the final count, and finishing."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import zip_longest
from typing import TypeVar

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.edition import Edition
from referee.scorers.points import Points
from referee.service.changes import Change, change, changing
from referee.service.engines import engine_of
from referee.table import sheet, turns
from referee.table.match import Match
from referee.table.storage.store import Store

S = TypeVar("S", bound=Points)
Around = Callable[[Match], AbstractContextManager[None]]


def score(who: str | Sequence[str], points: float, category: str | None = None, in_round: int | None = None) -> Change:
    """`who` is a list of sides, or what was typed for one or more."""

    def enter(scorer: Points, _: Edition) -> str:
        return scorer.score(scorer.settings.find_several(who) if isinstance(who, str) else who, points, category)

    return award(Points, enter, in_round)


def award(kind: type[S], enter: Callable[[S, Edition], str], in_round: int | None = None) -> Change:
    """A gain or a loss in play, which `enter` makes with the match's scorer. A scorer of another kind refuses.

    With `in_round` it goes in that round, even after the match has finished.
    """
    return _enter(kind, enter, lambda match: turns.awarding(match, is_late=in_round is not None), in_round)


@changing(starts_clock=True)
def write_round(_: Store, match: Match, figures: Sequence[float | None], in_round: int | None = None) -> str:
    """Write a figure for each side that is still in, in turn order. None leaves a cell as it is."""
    sides = match.settings.still_in
    if len(figures) != len(sides) or all(each is None for each in figures):
        names = listed([match.settings.sides[side] for side in sides])
        raise UserError(f"Give {counted(len(sides), 'number')}, for {names}. A - stands for no entry.")
    cells = {side: each for side, each in zip(sides, figures, strict=True) if each is not None}
    if not in_round:  # The figures go in the round under way, or in the next if they would replace any.
        turns.require_open(match)
        held = sheet.row(match, match.tally.round)
        in_round = match.tally.round + any(held[side] is not None for side in cells)
    return sheet.write(match, in_round, cells)


@changing(starts_clock=True)
def correct(_: Store, match: Match, who: str, points: float | None, in_round: int | None = None) -> str:
    """Replace a side's score for a round or, without one, for the last round in which it has an entry."""
    side = match.settings.find(who)[0]
    number = in_round or max(map(int, match.tally.by_round[side]), default=match.tally.round)
    sheet.check_round(match, number)
    return sheet.write(match, number, {side: points})


@changing(starts_clock=True)
def write_cells(_: Store, match: Match, in_round: int, cells: Mapping[int, float | None], seen: sheet.Row) -> str:
    """`seen` is the row as a page showed it, which keeps these cells from wiping an entry made since."""
    if not cells or max(cells) >= len(match.scores):
        raise UserError("There is nobody in that seat.")
    for side, (now, before) in enumerate(zip_longest(sheet.row(match, in_round), seen)):
        if side in cells and now not in (before, cells[side]):
            name, figure = match.settings.sides[side], "blank" if now is None else now
            raise UserError(f"Someone has changed {name}'s round {in_round} to {figure}, so nothing was entered.")
    return sheet.write(match, in_round, cells)


def count(kind: type[S], enter: Callable[[S, Edition], str], may_finish: bool = False) -> Change:
    """As `award`, for a final count. With `may_finish`, the last one after the last turn finishes the match."""
    return _enter(kind, enter, lambda match: turns.counting(match, may_finish), starts_clock=False)


def rivals_turn(kind: type[S], enter: Callable[[S, Edition], str], only_round: int | None = None) -> Change:
    """As `award`, for all that the rival gains in a turn. `only_round` keeps one turn from being entered twice."""
    return _enter(kind, enter, lambda match: turns.rivals_turn(match, only_round))


def _enter(
    kind: type[S],
    enter: Callable[[S, Edition], str],
    around: Around,
    in_round: int | None = None,
    starts_clock: bool = True,
) -> Change:
    doubts: list[str] = []

    def make(store: Store, match: Match) -> str:
        if in_round:
            sheet.check_round(match, in_round)
        with around(match):
            scorer = kind.of(match.scorer)
            scorer.round, scorer.doubts = in_round or scorer.round, doubts
            line = enter(scorer, store.edition(match))
        return f"Round {in_round}: {line}" if in_round else line

    return change(make, starts_clock)._replace(doubts=doubts)


@changing()
def finish(
    store: Store, match: Match, winner: str | None = None, is_won: bool | None = None, may_draw: bool = True
) -> str:
    """`is_won` is the result of a game played together. `may_draw` lets it end a tie that is being played on."""
    if match.tally.sudden_death and not (may_draw or winner or match.tally.over):
        raise UserError("The scores were level, so play goes on. The next point wins.")
    if match.tally.play and not match.tally.over:
        from referee.table.move_by_move.followed import Followed

        return Followed(engine_of(store, match), match).finish(winner, is_won)
    return turns.finish(match, winner, is_won)
