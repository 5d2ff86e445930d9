"""Running the shell's own commands from the screen."""

import io
import os
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from typing import Any, NamedTuple

import typer
from typer.main import get_command

from generator.console import run
from generator.source.problems import UserError
from referee.cli import app
from referee.options import scoreboard_in_view


class Reply(NamedTuple):
    text: str = ""
    failed: bool = False


@cache
def root() -> Any:
    """The `referee` command, with every subcommand built."""
    group: Any = get_command(app)
    group.list_commands(None)
    return group


def run_command(arguments: list[str], width: int) -> Reply:
    """What a command prints, laid out for `width`."""
    printed, columns = io.StringIO(), os.environ.get("COLUMNS")
    os.environ["COLUMNS"] = str(width)
    in_view = scoreboard_in_view.set(True)
    try:
        with redirect_stdout(printed), redirect_stderr(printed):
            run(lambda: _invoke(arguments))
    except SystemExit as stop:
        return Reply(printed.getvalue().strip("\n"), bool(stop.code))
    finally:
        scoreboard_in_view.reset(in_view)
        os.environ.pop("COLUMNS")
        if columns is not None:
            os.environ["COLUMNS"] = columns
    return Reply(printed.getvalue().strip("\n"))


def _invoke(arguments: list[str]) -> None:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        raise UserError("That is not a command. 'help' lists them.")
    try:
        if code := root().main(arguments, prog_name="referee", standalone_mode=False):
            raise SystemExit(code)
    except typer.TyperException as error:
        if message := error.format_message():
            raise UserError(f"{message} 'help {arguments[0]}' shows how.") from None
