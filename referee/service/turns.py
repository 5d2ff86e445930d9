"""Whose turn it is, and who is playing."""

from generator.common.problems import UserError
from referee.service.changes import Change, change
from referee.table import players, turns
from referee.table.match import Match
from referee.table.storage.store import Store


def pass_turn(whole_round: bool = False, again: bool = False, only: tuple[int, int, bool] | None = None) -> Change:
    """`only` is the turn that is meant: its round, its side, and whether it is an extra one.

    With that, two people who pass one turn do not skip the next. Anyone may send it, so it cannot end a turn that
    the referee follows.
    """

    def make(store: Store, match: Match) -> str:
        if only and only != (match.tally.round, match.playing, match.tally.is_extra_turn):
            raise UserError("That turn has already been passed.")
        if not match.tally.play:
            return turns.pass_turn(match, whole_round, again)
        if whole_round or again or only:
            raise UserError("In a game that the referee follows, each player ends their own turn.")
        from referee.service.moves import take

        return take(store, match, lambda follower: follower.pass_turn())

    return change(make, starts_clock=True)


def correct_turn(who: str, round_number: int | None = None) -> Change:
    def make(store: Store, match: Match) -> str:
        if not match.tally.play:
            return turns.correct_turn(match, who, round_number)
        from referee.service.moves import take

        return take(store, match, lambda follower: follower.correct_turn(who, round_number))

    return change(make)


def rename(old: str, new: str) -> Change:
    return change(lambda _, match: players.rename(match, old, new))
