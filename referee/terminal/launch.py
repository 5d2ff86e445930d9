"""What `referee` does when it is given no command."""

import os
import sys

from generator.console import say
from referee.table.report import status_lines
from referee.table.store import open_store


def enter() -> None:
    """Open the live screen or, without a terminal that can draw it, print the status."""
    with open_store() as store:
        game = store.latest()
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from referee.terminal.screen import run_screen

        run_screen()
    else:
        say("\n".join(status_lines(game)) if game else "There is no game yet. Try: referee new tower Red Blue")
