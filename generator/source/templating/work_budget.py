"""A bound on the work that layouts and templates can cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from generator.common import limits
from generator.common.problems import FatalContentError, Place, Problem


class OverLimit(Exception):
    def at(self, place: Place) -> FatalContentError:
        message = f"this goes over the limit of {limits.STEPS:,} steps of work. Shorten its loops or its values."
        return FatalContentError(Problem(place, message))


class WorkBudget:
    def __init__(self) -> None:
        self.left = limits.STEPS

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverLimit

    @contextmanager
    def component(self) -> Iterator[None]:
        """Count against this budget all that drawing one component does."""
        self.left = min(limits.STEPS, self.left + limits.STEPS_A_COMPONENT)
        token = running_budget.set(self)
        try:
            yield
        finally:
            running_budget.reset(token)


running_budget: ContextVar[WorkBudget | None] = ContextVar("running_budget", default=None)


def spend(steps: int) -> None:
    if budget := running_budget.get():
        budget.spend(steps)
