"""The game clock: a reading and the moment it was taken, so that it keeps time while no process runs."""

import math
import time
from typing import Literal, NamedTuple

from referee.times import as_time

State = Literal["ready", "running", "paused", "stopped"]


class Moment(NamedTuple):
    wall: float
    """Runs on through sleep and restarts, but can be set back."""
    steady: float
    """Cannot be set back, but stands still in sleep and starts again with the machine."""

    def not_before(self, then: "Moment") -> "Moment":
        """With a step back of the system's clock left out, or its correction would look like time that had passed."""
        return self._replace(wall=max(self.wall, then.wall + max(0, self.steady - then.steady)))


def now() -> Moment:
    return Moment(time.time(), time.monotonic())


class Clock(NamedTuple):
    state: State = "ready"
    elapsed: float = 0
    limit: float | None = None

    @property
    def remaining(self) -> float | None:
        return None if self.limit is None else max(0, round(self.limit - self.elapsed, 3))

    @property
    def shown(self) -> str:
        """The time left or, without a limit, the time played. A countdown shows 00:00 only when time is up."""
        return as_time(self.elapsed if self.remaining is None else math.ceil(self.remaining))

    def after(self, then: Moment, moment: Moment) -> "Clock":
        """This reading, taken `then`, as it stands at `moment`."""
        if self.state != "running":
            return self
        return self._replace(elapsed=self.elapsed + max(0, moment.wall - then.wall, moment.steady - then.steady))

    def showing(self, seconds: float) -> "Clock":
        """Set to show this time. A countdown gains time by a later limit, so that time played is never lost."""
        if self.limit is None:
            return self._replace(elapsed=seconds)
        limit = max(self.limit, self.elapsed + seconds)
        return self._replace(elapsed=max(self.elapsed, limit - seconds), limit=limit)

    def extended(self, seconds: float) -> "Clock":
        return self.showing((self.elapsed if self.remaining is None else self.remaining) + seconds)

    def replaying(self, before: "Clock", after: "Clock") -> "Clock":
        """Make a recorded change again, or with its ends swapped take it back, keeping the time that has passed."""
        state = self.state if before.state == after.state else after.state
        if state == "ready" != self.state and self.elapsed >= before.elapsed + 1:
            state = "paused"
        limit = None if self.limit is None else self.limit + (after.limit or 0) - (before.limit or 0)
        return Clock(state, max(0, self.elapsed + (after.elapsed - before.elapsed)), limit)
