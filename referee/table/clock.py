"""The game clock: a reading and the moment it was taken, so that it keeps time while no process runs."""

import math
import time
from typing import Literal, NamedTuple

from referee.numbers import as_time

State = Literal["ready", "running", "paused", "stopped"]


class Moment(NamedTuple):
    wall: float
    """Runs on through sleep and restarts, but can be set back."""
    steady: float
    """Cannot be set back, but stands still in sleep and starts again with the machine."""


def now() -> Moment:
    return Moment(time.time(), time.monotonic())


class Clock(NamedTuple):
    state: State = "ready"
    elapsed: float = 0
    limit: float | None = None
    drift: float = 0
    """How far the system's clock has run ahead of the steady one, or behind it, while this one ran."""
    is_waiting: bool = False
    """Whether it is paused only until the next move."""

    @property
    def unproven(self) -> float:
        """The part of `elapsed` in which either the computer slept or its clock was set ahead."""
        return max(0, self.drift)

    @property
    def remaining(self) -> float | None:
        return None if self.limit is None else max(0, round(self.limit - self.elapsed, 3))

    @property
    def shown(self) -> str:
        """The time left or, without a limit, the time played. A countdown shows 00:00 only when time is up."""
        return as_time(self.elapsed if self.remaining is None else math.ceil(self.remaining))

    def after(self, then: Moment, moment: Moment) -> "Clock":
        """This reading, taken `then`, as it stands at `moment`. Setting the computer's clock back refunds drift."""
        awake = max(0, moment.steady - then.steady)
        gap = moment.wall - then.wall - awake
        if self.state == "running":
            drift = self.drift + gap
        else:  # No time passes, but a correction still cancels the error that it corrects.
            awake, drift = 0, self.drift if abs(gap) < 1 else sorted([0, self.drift + gap, self.drift])[1]
        return self._replace(elapsed=max(0, self.elapsed + awake + (max(0, drift) - self.unproven)), drift=drift)

    def showing(self, seconds: float) -> "Clock":
        """This clock, set to show that time. A countdown gains time by raising its limit, so time played is kept."""
        drift = min(0, self.drift)  # The table has said what the time is, so nothing is left to refund.
        if self.limit is None:
            return self._replace(elapsed=seconds, drift=drift)
        limit = max(self.limit, self.elapsed + seconds)
        return self._replace(elapsed=max(self.elapsed, limit - seconds), limit=limit, drift=drift)

    def replaying(self, before: "Clock", after: "Clock") -> "Clock":
        """Repeat the change from `before` to `after`, keeping the time that has passed. Swap the two to undo it."""
        state = self.state if before.state == after.state else after.state
        if state == "ready" != self.state and self.elapsed >= before.elapsed + 1:
            state = "paused"
        limit = None if self.limit is None else self.limit + (after.limit or 0) - (before.limit or 0)
        elapsed, drift = self.elapsed + (after.elapsed - before.elapsed), self.drift + (after.drift - before.drift)
        return Clock(state, max(0, elapsed), limit, drift, self.is_waiting and state == self.state)
