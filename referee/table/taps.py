"""A change that a page asks for, which may arrive late or twice."""

from contextvars import ContextVar
from typing import NamedTuple


class Tap(NamedTuple):
    id: str
    """Chosen by the page, and the same each time that it is sent."""
    device: str
    match: str
    """The key of the match that the page was showing, or empty if there was none."""
    after: int | None = None
    """The id of the log entry that must still be the last."""


class Repeated(Exception):
    def __init__(self, line: str) -> None:
        self.line = line
        """What the tap added to the log the first time."""


current_tap: ContextVar[Tap | None] = ContextVar("tap", default=None)
"""Set round a call to the service, so that each of its functions can serve a page without knowing it."""
