"""Whose turn it is, who is playing, and the clock."""

from contextlib import suppress
from typing import Literal

from generator.common.problems import UserError
from referee.match_settings import check_names, tidy_name
from referee.numbers import as_time
from referee.service.changes import changing
from referee.table import turns
from referee.table.match import Match
from referee.table.storage.store import Store, open_store
from referee.table.turns import find_still_in, require_open, stop_side_clock


@changing(starts_clock=True)
def pass_turn(
    store: Store,
    match: Match,
    whole_round: bool = False,
    again: bool = False,
    only: tuple[int, int, bool] | None = None,
) -> str:
    """`only` is the turn that is meant: its round, its side, and whether it is an extra one.

    With that, two people who pass one turn do not skip the next. Anyone may send it, so it cannot end a turn that
    the referee follows.
    """
    if only and only != (match.tally.round, match.playing, match.tally.is_extra_turn):
        raise UserError("That turn has already been passed.")
    if not match.tally.play:
        return turns.pass_turn(match, whole_round, again)
    if whole_round or again or only:
        raise UserError("In a game that the referee follows, each player ends their own turn.")
    from referee.service.moves import take

    return take(store, match, lambda follower: follower.pass_turn())


@changing()
def correct_turn(store: Store, match: Match, who: str, round_number: int | None = None) -> str:
    if not match.tally.play:
        require_open(match)
        turns.give_turn(match, side := find_still_in(match, who), round_number or match.tally.round)
        return f"It is {match.settings.sides[side]}'s turn, in round {match.tally.round}"
    from referee.service.moves import take

    return take(store, match, lambda follower: follower.correct_turn(who, round_number))


@changing()
def join(store: Store, match: Match, name: str, points: float = 0) -> str:
    """Seat a new side or, given the whole name of one that is out, bring that back."""
    require_open(match)
    settings, team = match.settings, [tidy_name(each) for each in name.split("+")]
    for side in match.tally.out:
        if set(map(str.casefold, team)) <= set(map(str.casefold, settings.teams[side])):
            if points:
                raise UserError(f"{settings.sides[side]} comes back with the score that they had.")
            match.tally.out.remove(side)
            return f"{settings.sides[side]} is back in the game"
    if not match.is_free:
        reason = "The pool holds honour" if settings.pool else "The game was set up"
        raise UserError(f"{reason} for those who began, so nobody can join {settings.title}. Start a new game.")
    from referee.settings import MOST_SIDES
    from referee.table.starting import check_sides

    if len(settings.teams) == MOST_SIDES:
        raise UserError(f"The sheet has room for {MOST_SIDES} sides.")
    teams = [*(settings.teams[side] for side in settings.still_in), team]
    check_sides(store.edition(match), teams, is_joining=True)
    for player in range(len(team)):  # A seat may be left over from a joining that was undone.
        store.seats.free(match, len(settings.players) + player)
    return _add_side(match, team, points)


def _add_side(match: Match, team: list[str], points: float) -> str:
    """A new side takes the last place in the turn order. Any points that it starts on go in the round before."""
    tally = match.tally
    tally.teams = [*match.settings.teams, team]
    check_names(tally.teams)
    tally.points.append(0)
    tally.pad.append({})
    tally.by_round.append({})
    tally.time_used.append(0)
    match.update_players()
    line = f"{'+'.join(team)} joins in round {tally.round}"
    if not points:
        return line
    match.scorer.write({len(tally.points) - 1: points}, max(1, tally.round - 1))
    return f"{line}, and starts on {points}"


@changing()
def rename(_: Store, match: Match, old: str, new: str) -> str:
    tally, old = match.tally, match.settings.find(old)[1]
    new = tidy_name(new)
    if "+" in old + new:
        raise UserError("Rename one player at a time. A name cannot hold '+'.")

    def renamed(side: str) -> str:
        return "+".join(new if player == old else player for player in side.split("+"))

    tally.teams = [[renamed(player) for player in team] for team in match.settings.teams]
    check_names(tally.teams)
    tally.counts = {renamed(who): count for who, count in tally.counts.items()}
    if tally.play:
        tally.play["bots"] = {renamed(player): bot for player, bot in tally.play["bots"].items()}
    match.update_players()
    return f"{old} is now called {new}"


@changing()
def leave(_: Store, match: Match, who: str) -> str:
    require_open(match)
    tally, side = match.tally, find_still_in(match, who)
    name, was_playing = match.settings.sides[side], match.playing == side
    if tally.play or match.settings.rival:
        raise UserError("Nobody can leave a game that the referee deals, or that is played alone. Finish it instead.")
    if len(match.settings.still_in) == 1:
        raise UserError(f"{name} is the last one in the game. Finish it instead.")
    if was_playing:
        stop_side_clock(match)
    tally.out.append(side)
    match.update_players()
    if was_playing and tally.turn is not None:
        tally.extra_turn = None
        return f"{name} is out. {turns.pass_turn(match)}"
    return f"{name} is out"


@changing()
def run_clock(_: Store, match: Match, step: Literal["start", "pause", "resume"]) -> str:
    require_open(match)
    state = match.clock.state
    if step != "pause" and state == "running":
        raise UserError("The clock is already running.")
    if step == "pause" and state != "running":
        raise UserError(f"The clock {'has not started' if state == 'ready' else 'is already paused'}.")
    match.clock = match.clock._replace(state="paused" if step == "pause" else "running", is_waiting=False)
    return {"start": "The clock starts", "pause": "The clock is paused", "resume": "The clock runs on"}[step]


@changing()
def set_clock(_: Store, match: Match, seconds: int, is_added: bool = False) -> str:
    require_open(match)
    before = match.clock
    shown = before.elapsed if before.remaining is None else before.remaining
    match.clock = before.showing(shown + seconds if is_added else seconds)
    match.tally.turn_began += match.clock.elapsed - before.elapsed  # no side's own clock is changed
    match.tally.turn_drift = min(match.tally.turn_drift, match.clock.unproven)
    return f"The clock {'gains' if is_added else 'is set to'} {as_time(seconds)}"


def wait_for_player() -> None:
    """If one person is playing bots, pause the clock until their next move. A front end calls this as it closes."""
    with suppress(UserError, OSError), open_store("write") as store:
        match = store.latest()
        people = set(match.settings.players) - set(match.bots) if match and match.tally.play else ()
        if match and len(people) == 1 and match.clock.state == "running":
            store.pause_unlogged(match, is_waiting=True)
