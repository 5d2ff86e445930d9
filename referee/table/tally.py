"""What an entry does to the match around it. The entries themselves are made by `referee.scorers`."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.advice import AdvisedError
from referee.table.ending import end, finish, require_open
from referee.table.match import Match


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
    if tally.sudden_death and not match.scorer.hides_scores and not match.plays_on:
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
