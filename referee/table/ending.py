"""Finishing a match."""

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.advice import AdvisedError
from referee.table.match import Match


def require_open(match: Match, more_advice: str = "") -> None:
    if match.tally.over:
        advice = f"'undo' reopens it, and 'rematch' or 'new' starts another.{more_advice}"
        raise AdvisedError("This game is over.", advice, "Undo reopens it.")


def find_still_in(match: Match, who: str) -> int:
    side, _ = match.settings.find(who)
    if side in match.tally.out:
        raise AdvisedError(f"{match.settings.sides[side]} is out of this game.", "'join' brings them back.")
    return side


def finish(match: Match, winner: str | None = None, is_won: bool | None = None, is_free: bool = False) -> str:
    """`winner` settles a tie or, if the table `is_free` to choose, is anyone.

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
        return _declare(match, winner, is_free)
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


def _declare(match: Match, winner: str, is_free: bool) -> str:
    side = find_still_in(match, winner)
    name, leaders = match.settings.sides[side], match.leaders
    match.tally.overrules_scores = is_free and (name not in leaders or bool(match.uncounted))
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
