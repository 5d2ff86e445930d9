"""Whose turn it is, and who is playing."""

from generator.common.problems import UserError
from referee.service.changes import Change, change
from referee.table import players, turns
from referee.table.match import Match
from referee.table.storage.store import Store
from referee.table.turns import require_open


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


def join(name: str, points: float = 0) -> Change:
    """Seat a new side or, given the whole name of one that is out, bring that back."""
    from referee.settings import MOST_SIDES
    from referee.table.starting import check_sides

    def make(store: Store, match: Match) -> str:
        require_open(match)
        settings, team = match.settings, [players.tidy_name(each) for each in name.split("+")]
        for side in match.tally.out:
            if set(map(str.casefold, team)) <= set(map(str.casefold, settings.teams[side])):
                if points:
                    raise UserError(f"{settings.sides[side]} comes back with the score that they had.")
                match.tally.out.remove(side)
                return f"{settings.sides[side]} is back in the game"
        if not match.is_free:
            reason = "The pool holds honour" if settings.pool else "The game was set up"
            raise UserError(f"{reason} for those who began, so nobody can join {settings.title}. Start a new game.")
        if len(settings.teams) == MOST_SIDES:
            raise UserError(f"The sheet has room for {MOST_SIDES} sides.")
        teams = [*(settings.teams[side] for side in settings.still_in), team]
        check_sides(store.edition(match), teams, is_joining=True)
        for player in range(len(team)):  # A seat may be left over from a joining that was undone.
            store.seats.free(match, len(settings.players) + player)
        return players.join(match, team, points)

    return change(make)


def leave(who: str) -> Change:
    return change(lambda _, match: players.leave(match, who))
