"""Scoring, the final count, and finishing."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar

from generator.common.problems import UserError
from referee.edition import Edition
from referee.scorers.points import Points
from referee.service.changes import Change, change
from referee.service.engines import engine_of
from referee.table import ending, tally, turns
from referee.table.match import Match
from referee.table.storage.store import Store

S = TypeVar("S", bound=Points)


def score(who: str, points: int, category: str | None = None) -> Change:
    return award(Points, lambda scorer, _: scorer.score(who, points, category))


def award(kind: type[S], enter: Callable[[S, Edition], str]) -> Change:
    """A gain or a loss in play, which `enter` makes with the match's scorer. A scorer of another kind refuses."""
    return _enter(kind, enter, tally.awarding, starts_clock=True)


def count(kind: type[S], enter: Callable[[S, Edition], str], may_finish: bool = False) -> Change:
    """As `award`, for a final count. With `may_finish`, the last one after the last turn finishes the match."""
    return _enter(kind, enter, lambda match: tally.counting(match, may_finish), starts_clock=False)


def rivals_turn(kind: type[S], enter: Callable[[S, Edition], str], only_round: int | None = None) -> Change:
    """As `award`, for all that the rival gains in a turn. `only_round` keeps one turn from being entered twice."""
    return _enter(kind, enter, lambda match: turns.rivals_turn(match, only_round), starts_clock=True)


def _enter(
    kind: type[S],
    enter: Callable[[S, Edition], str],
    around: Callable[[Match], AbstractContextManager[None]],
    starts_clock: bool,
) -> Change:
    doubts: list[str] = []

    def make(store: Store, match: Match) -> str:
        with around(match):
            line = enter(scorer := kind.of(match.scorer), store.edition(match))
        doubts.extend(scorer.doubts)
        return line

    return change(make, starts_clock)._replace(doubts=doubts)


def finish(winner: str | None = None, is_won: bool | None = None, may_draw: bool = True) -> Change:
    """`is_won` is the result of a game played together. `may_draw` lets it end a tie that is being played on."""

    def make(store: Store, match: Match) -> str:
        if match.tally.sudden_death and not (may_draw or winner or match.tally.over):
            raise UserError("The scores were level, so play goes on. The next point wins.")
        if match.tally.play and not match.tally.over:
            from referee.table.move_by_move.followed import Followed

            return Followed(engine_of(store, match), match).finish(winner, is_won)
        has_own_winner = match.tally.play or match.settings.pool or store.edition(match)["settings"].get("engine")
        return ending.finish(match, winner, is_won, is_free=not has_own_winner)

    return change(make)
