"""Starting, stopping and setting the clock."""

from contextlib import suppress
from typing import Literal

from generator.common.problems import UserError
from referee.numbers import as_time
from referee.service.changes import Change, change
from referee.table.match import Match
from referee.table.storage.store import Store, open_store
from referee.table.turns import require_open


def run(step: Literal["start", "pause", "resume"]) -> Change:
    def make(_: Store, match: Match) -> str:
        require_open(match)
        state = match.clock.state
        if step != "pause" and state == "running":
            raise UserError("The clock is already running.")
        if step == "pause" and state != "running":
            raise UserError(f"The clock {'has not started' if state == 'ready' else 'is already paused'}.")
        match.clock = match.clock._replace(state="paused" if step == "pause" else "running", is_waiting=False)
        return {"start": "The clock starts", "pause": "The clock is paused", "resume": "The clock runs on"}[step]

    return change(make)


def set_to(seconds: int, is_added: bool = False) -> Change:
    def make(_: Store, match: Match) -> str:
        require_open(match)
        before = match.clock
        match.clock = before.extended(seconds) if is_added else before.showing(seconds)
        match.tally.turn_began += match.clock.elapsed - before.elapsed  # no side's own clock is changed
        match.tally.turn_drift = min(match.tally.turn_drift, match.clock.unproven)
        return f"The clock {'gains' if is_added else 'is set to'} {as_time(seconds)}"

    return change(make)


def wait_for_player() -> None:
    """For a front end that is being left. If one person is playing bots, the clock waits for their next move."""
    with suppress(UserError, OSError), open_store("write") as store:
        match = store.latest()
        people = set(match.settings.players) - set(match.bots) if match and match.tally.play else ()
        if match and len(people) == 1 and match.clock.state == "running":
            store.pause_unlogged(match, is_waiting=True)
