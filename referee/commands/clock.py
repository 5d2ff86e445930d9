"""The clock's commands."""

from typing import Annotated

import typer

from referee.commands.options import SIGNED
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.commands.text.status import clock_words
from referee.service import clock as service
from referee.service import matches
from referee.times import parse_time

commands = typer.Typer(rich_help_panel="Keeping score")
clock = typer.Typer()
commands.add_typer(clock, name="clock")
Time = Annotated[str, typer.Argument(metavar="MM:SS", help="Minutes and seconds, or whole minutes.")]


@clock.callback(invoke_without_command=True)
def show(context: typer.Context) -> Reply:
    """Show, start, pause, resume, set or add to the clock.

    It keeps real time between commands. Examples:
      referee clock start
      referee clock add 1:00
    """
    return Reply() if context.invoked_subcommand else Reply([clock_words(matches.current())])


@clock.command()
def start() -> Reply:
    """Start the clock."""
    return confirmation(service.start())


@clock.command()
def pause() -> Reply:
    """Pause the clock."""
    return confirmation(service.pause())


@clock.command()
def resume() -> Reply:
    """Run on after a pause."""
    return confirmation(service.resume())


@clock.command("set", context_settings=SIGNED)
def set_time(time: Time) -> Reply:
    """Set the time shown, as in: referee clock set 15:00"""
    return confirmation(service.set_to(parse_time(time)))


@clock.command(context_settings=SIGNED)
def add(time: Time) -> Reply:
    """Add to the time shown, as in: referee clock add 1:00"""
    return confirmation(service.add(parse_time(time)))
