"""Leaving tidily when the terminal closes or the process is asked to stop."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """By default these signals end Python at once, and no `finally` block runs."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda number, _: sys.exit(128 + number))
        for number in numbers
        if signal.getsignal(number) == signal.SIG_DFL  # nohup has SIGHUP ignored
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
