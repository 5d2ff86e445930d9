"""Starting, stopping and setting the clock."""

from collections.abc import Callable
from contextlib import suppress

from generator.common.problems import UserError
from referee.service.changes import Change, change
from referee.table.clock import Clock
from referee.table.ending import require_open
from referee.table.match import Match
from referee.table.storage.store import Store, open_store
from referee.times import as_time


def start() -> Change:
    return _change("The clock starts", _running)


def pause() -> Change:
    return _change("The clock is paused", _paused)


def resume() -> Change:
    return _change("The clock runs on", _running)


def set_to(seconds: int) -> Change:
    return _change(f"The clock is set to {as_time(seconds)}", lambda clock: clock.showing(seconds))


def add(seconds: int) -> Change:
    return _change(f"The clock gains {as_time(seconds)}", lambda clock: clock.extended(seconds))


def wait_for_player() -> None:
    """For a front end that is being left. If one person is playing bots, the clock waits for their next move."""
    with suppress(UserError, OSError), open_store("write") as store:
        match = store.latest()
        people = set(match.settings.players) - set(match.tally.play["bots"]) if match and match.tally.play else ()
        if match and len(people) == 1 and match.clock.state == "running":
            store.pause_unlogged(match, is_waiting=True)


def _change(line: str, changed: Callable[[Clock], Clock]) -> Change:
    def make(_: Store, match: Match) -> str:
        require_open(match)
        before, match.clock = match.clock, changed(match.clock)
        match.tally.turn_began += match.clock.elapsed - before.elapsed  # no side's own clock is changed
        match.tally.turn_drift = min(match.tally.turn_drift, match.clock.unproven)
        return line

    return change(make)


def _running(clock: Clock) -> Clock:
    if clock.state == "running":
        raise UserError("The clock is already running.")
    return clock._replace(state="running", is_waiting=False)


def _paused(clock: Clock) -> Clock:
    if clock.state != "running":
        raise UserError(f"The clock {'has not started' if clock.state == 'ready' else 'is already paused'}.")
    return clock._replace(state="paused")
