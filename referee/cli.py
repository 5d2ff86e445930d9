"""The `referee` command."""

import os
import sys
from typing import Annotated

import typer

from generator.common.console import run, show_version
from referee.commands.group import LazyCommands
from referee.commands.options import Root
from referee.commands.reply import Reply, print_reply

app = typer.Typer(
    cls=LazyCommands,
    result_callback=lambda reply, **_: print_reply(reply),
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def referee(
    context: typer.Context,
    root: Root = None,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> object:
    """Keep the score, the honour pool and the clock; settle disputes; playtest.

    With no command, it opens the live table screen. Examples:
      referee
      referee new tower Red Blue
      referee score Red 3
      referee ask "who wins a tied fight?"
    """
    if context.invoked_subcommand is not None:
        return None
    from referee.commands.status import status_lines
    from referee.service.matches import glance

    table = glance()  # A damaged store is reported before the screen opens.
    if sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb":
        from referee.terminal.screen import run_screen

        return run_screen()
    return Reply(status_lines(table.match) if table else ["There is no game yet. Try: referee new tower Red Blue"])


def main(arguments: list[str] | None = None) -> None:
    # On Windows typer would put file names for '?' and '*' in a question or a ruling, even between quotes.
    run(lambda: app(arguments, prog_name="referee", windows_expand_args=False))
