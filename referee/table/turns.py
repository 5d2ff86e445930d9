"""How a match moves on: passing the turn, what an entry does to the play around it, and finishing."""

from collections.abc import Iterator
from contextlib import contextmanager

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.advice import AdvisedError
from referee.table.match import Match


def pass_turn(match: Match, whole_round: bool = False, again: bool = False) -> str:
    """`again` gives the same side an extra turn that the referee could not know of, even after the last turn."""
    require_open(match)
    tally, sides = match.tally, match.settings.sides
    if again or (match.has_extra_turn and not whole_round):
        give_turn(match, side := match.last_to_play, tally.round)
        tally.is_extra_turn = True
        return f"{sides[side]} takes an extra turn"
    if match.playing is None:
        raise AdvisedError(
            "The last round is over.", "Type 'finish', or 'turn WHO' if someone has still to play.", "Tap Finish."
        )
    still_in = match.settings.still_in
    if not whole_round and (later := [side for side in still_in if side > match.playing]):
        give_turn(match, later[0], tally.round)
        return f"{sides[later[0]]}'s turn"
    if match.last_round and not tally.sudden_death:
        give_turn(match, still_in[-1], tally.round)
        tally.passed_last_turn = True
        return "The last round is over"
    give_turn(match, still_in[0], tally.round + 1)
    return f"Round {tally.round}: {sides[still_in[0]]}'s turn"


@contextmanager
def rivals_turn(match: Match, only_round: int | None) -> Iterator[None]:
    """Give the rival the turn for as long as the block enters its gains."""
    match.settings.require_rival()
    if match.tally.play:
        raise UserError("In a game that the referee deals, the rival takes its own cards.")
    if only_round not in (None, match.tally.round):
        raise UserError("The rival's cards for that round are already entered.")
    require_open(match)
    sides = match.settings.sides
    if match.has_no_turns_left:
        advice = f"Count your {match.scorer.counted}, or undo that turn to correct it."
        raise UserError(f"{sides[-1]} has had its last turn. {advice}")
    give_turn(match, len(sides) - 1, match.tally.round)
    with awarding(match):
        yield
    pass_turn(match)


def give_turn(match: Match, side: int, round_number: int) -> None:
    stop_side_clock(match)
    match.tally.balance_rounds()
    match.tally.turn, match.tally.round, match.tally.passed_last_turn = side, round_number, False
    match.tally.extra_turn, match.tally.is_extra_turn = None, False


@contextmanager
def awarding(match: Match, is_late: bool = False) -> Iterator[None]:
    """Wraps a gain or a loss in play. It is still taken during the count, and after it if it `is_late`."""
    settings, tally, before, was_level = match.settings, match.tally, match.total, match.plays_on
    is_too_late = settings.stop_dead and match.time_up
    if match.awaits_count or (is_late and tally.over):
        with counting(match):
            yield
        return
    require_open(match, " An entry that was missed needs its round, as in '--round 1'.")
    yield
    if match.total <= before:
        return
    if is_too_late and not was_level:
        raise AdvisedError(
            f"Time is up, and this game stops dead{settings.cite('time')}.",
            "Type 'finish'. If this was scored in time, 'clock add 0:30' lets you enter it.",
            "Tap Finish. If this was scored in time, add time to the clock to enter it.",
        )
    tally.sudden_death |= is_too_late
    has_hidden_stars = tally.play and settings.pool  # Only the engine then knows who leads.
    if tally.sudden_death and not has_hidden_stars and not match.plays_on:
        end(match)


@contextmanager
def counting(match: Match, may_finish: bool = False) -> Iterator[None]:
    """Wraps a final count, which a finished match still takes."""
    tally, leaders, was_counting = match.tally, match.leaders, match.is_counting
    yield
    if match.leaders != leaders and not tally.overrules_scores:
        tally.declared = None  # The table's word on a tie holds only for the sides that were level.
    if not was_counting or match.uncounted:
        return
    if may_finish and not tally.over and match.settings.scoring.wins != "together":
        finish(match)
    elif tally.over and match.plays_on and not tally.sudden_death:
        tally.over, tally.sudden_death = False, True
        match.clock = match.clock._replace(state="running")


def require_open(match: Match, more_advice: str = "") -> None:
    if match.tally.over:
        advice = f"'undo' reopens it, and 'rematch' or 'new' starts another.{more_advice}"
        raise AdvisedError("This game is over.", advice, "Undo reopens it.")


def find_still_in(match: Match, who: str) -> int:
    side, _ = match.settings.find(who)
    if side in match.tally.out:
        raise AdvisedError(f"{match.settings.sides[side]} is out of this game.", "'join' brings them back.")
    return side


def finish(match: Match, winner: str | None = None, is_won: bool | None = None) -> str:
    """`winner` settles a tie or, if the match `is_free`, may be anyone.

    `is_won` is the result of a game played together. Either may be given after the match has finished.
    """
    settings, tally = match.settings, match.tally
    if settings.scoring.wins == "together":
        if is_won is None or winner:
            raise UserError(
                f"{settings.title} is played together. Say how it ended: 'finish --won' or 'finish --lost'."
            )
        tally.declared = settings.still_in if is_won else []
        end(match)
        return f"The game is {'won' if is_won else 'lost'}"
    if is_won is not None:
        raise UserError(f"{settings.title} is won on the score, so leave out --{'won' if is_won else 'lost'}.")
    if winner:
        return _declare(match, winner)
    require_open(match)
    if not match.uncounted and match.plays_on and not tally.sudden_death:
        tally.sudden_death = True
        return "The scores are level, so play goes on"
    end(match)
    return "The game is finished"


def end(match: Match) -> None:
    stop_side_clock(match)
    match.tally.over = True
    match.clock = match.clock._replace(state="stopped")


def stop_side_clock(match: Match) -> None:
    """Charge the turn so far to the side that is playing it."""
    tally = match.tally
    if (side := match.playing) is not None:
        tally.time_used[side] += max(0, match.clock.elapsed - tally.turn_began)
    tally.turn_began, tally.turn_drift = match.clock.elapsed, match.clock.unproven


def _declare(match: Match, winner: str) -> str:
    side = find_still_in(match, winner)
    name, leaders = match.settings.sides[side], match.leaders
    match.tally.overrules_scores = match.is_free and (name not in leaders or bool(match.uncounted))
    if match.tally.overrules_scores:
        match.tally.declared = [side]
        end(match)
        return f"The table names {name} the winner"
    if match.uncounted:
        raise UserError(
            f"There is no tie to settle until everyone is counted. Still to count: {listed(match.uncounted)}."
        )
    if name not in leaders:
        raise UserError(f"{name} is behind {listed(leaders)}, so there is no tie to settle. Correct the scores first.")
    match.tally.declared = [side] if len(leaders) > 1 else None
    end(match)
    return f"The table gives the tie to {name}" if len(leaders) > 1 else "The game is finished"
