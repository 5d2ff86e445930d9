"""What both commands do at the terminal: safe text, JSON, plain errors, progress bars and QR codes."""

import atexit
import gc
import io
import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from threading import Lock
from typing import TypeVar

from generator.common.problems import UserError

_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
T = TypeVar("T")
QUIET_SECONDS = 0.5
"""It is short because a command has several stages, and each waits this long."""
_BAR = Lock()
"""Held while a bar is shown, so that slow work inside other slow work does not draw over it."""
_QR_BORDER = 2
"""Modules of white round the code. The standard's four would not fit 24 rows, and cameras need fewer on a screen."""


def printable(text: str) -> str:
    """Spell out control characters, so that text from a file cannot drive the terminal."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def say(text: str = "") -> None:
    print(printable(text))


def warn(text: str) -> None:
    print(printable(text), file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"ascension-pnp {version('ascension-pnp')}")
        raise SystemExit(0)


def run(command: Callable[[], object]) -> None:
    """Run a command, turning what a user can cause into a message and an exit code."""
    # Nearly all that a command makes lives until it ends, so searching it for garbage, then or at exit, finds little.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, which has no 'Ł'.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    try:
        command()
    except UserError as error:
        warn(str(error))
        raise SystemExit(1) from None
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror or error}.")
        raise SystemExit(1) from None
    except KeyboardInterrupt:
        warn("Stopped.")
        raise SystemExit(130) from None
    except SystemExit as stop:
        if stop.code == 130:  # typer's exit code for Ctrl-C
            warn("Stopped.")
        raise


def with_progress(items: Sequence[T], doing: str) -> Iterator[T]:
    """The items. At a terminal, a bar appears once they have taken `QUIET_SECONDS`, and goes when they are done."""
    started = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - started >= QUIET_SECONDS and not _BAR.locked() and sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import track

            with _BAR:
                yield from track(items[done:], doing, len(items), done, console=Console(stderr=True), transient=True)
            return
        yield item


def qr_lines(text: str) -> list[str]:
    """Half blocks, two modules to a character, to be shown black on white whatever the terminal's own colours."""
    import segno

    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=_QR_BORDER)]
    rows.append([0] * len(rows))
    return [
        "".join(" ▄▀█"[2 * bool(top) + bool(bottom)] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]


def print_qr(text: str) -> None:
    """Prints nothing where standard output cannot take block characters."""
    from rich.console import Console

    console = Console(highlight=False, soft_wrap=True)
    if console.encoding.startswith("utf"):
        for line in qr_lines(text):
            console.print("  ", end="")
            console.print(line, style="#000000 on #ffffff")
