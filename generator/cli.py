"""The pnp command."""

import atexit
import gc
import os

from generator.common.console import run

_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def _start() -> None:
    from generator.commands.app import app  # here, so that Ctrl-C while it loads gets a plain message too

    app(prog_name="pnp")


def main() -> None:
    # Nearly all that a build makes lives until it ends, so searching it for garbage, then or at exit, finds little.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
    run(_start)
