"""What `referee` does when it is given no command."""

import os
import sys

from referee.commands.reply import Reply
from referee.commands.text.status import status_lines
from referee.service import matches


def launch() -> Reply:
    """Open the live screen or, without a terminal that can draw it, give the status."""
    latest = matches.latest()
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from referee.terminal.screen import run_screen

        return run_screen()
    return Reply(status_lines(latest.match) if latest else ["There is no game yet. Try: referee new tower Red Blue"])
