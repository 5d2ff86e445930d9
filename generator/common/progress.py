"""A progress bar, for work that turns out to be slow."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
QUIET_SECONDS = 1.5


def with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """The items. At a terminal, a bar appears once they have taken `QUIET_SECONDS`, and goes when they are done."""
    started = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - started >= QUIET_SECONDS and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import track

            yield from track(items[done:], doing, len(items), done, console=Console(stderr=True), transient=True)
            return
        yield item
