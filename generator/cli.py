"""The pnp command."""

from generator.common.console import run


def _start() -> None:
    from generator.commands.app import app  # here, so that Ctrl-C while it loads gets a plain message too

    app(prog_name="pnp")


def main() -> None:
    run(_start)
