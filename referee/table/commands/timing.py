"""The clock's commands."""

from collections.abc import Callable
from typing import Annotated

import typer

from generator.console import say
from generator.source.problems import UserError
from referee.table.clock import Clock
from referee.table.commands.common import SIGNED, act, confirm
from referee.table.match import Game
from referee.table.report import clock_words
from referee.table.store import Store, open_store
from referee.table.tally import require_open
from referee.times import as_time, parse_time

commands = typer.Typer()
clock = typer.Typer()
commands.add_typer(clock, name="clock")
Time = Annotated[str, typer.Argument(metavar="MM:SS", help="Minutes and seconds, or whole minutes.")]


@clock.callback(invoke_without_command=True)
def show(context: typer.Context) -> None:
    """Show, start, pause, resume, set or add to the clock.

    It keeps real time between commands. Examples:
      referee clock start
      referee clock add 1:00
    """
    if context.invoked_subcommand is None:
        with open_store() as store:
            say(clock_words(store.game()))


def _change(line: str, changed: Callable[[Clock], Clock]) -> None:
    def change(_: Store, game: Game) -> str:
        require_open(game)
        game.clock = changed(game.clock)
        return line

    confirm(*act(change))


def _running(reading: Clock) -> Clock:
    if reading.state == "running":
        raise UserError("The clock is already running.")
    return reading._replace(state="running")


def _paused(reading: Clock) -> Clock:
    if reading.state != "running":
        raise UserError(f"The clock {'has not started' if reading.state == 'ready' else 'is already paused'}.")
    return reading._replace(state="paused")


@clock.command()
def start() -> None:
    """Start the clock."""
    _change("The clock starts", _running)


@clock.command()
def pause() -> None:
    """Pause the clock."""
    _change("The clock is paused", _paused)


@clock.command()
def resume() -> None:
    """Run on after a pause."""
    _change("The clock runs on", _running)


@clock.command("set", context_settings=SIGNED)
def set_time(time: Time) -> None:
    """Set the time shown, as in: referee clock set 15:00"""
    seconds = parse_time(time)
    _change(f"The clock is set to {as_time(seconds)}", lambda reading: reading.showing(seconds))


@clock.command(context_settings=SIGNED)
def add(time: Time) -> None:
    """Add to the time shown, as in: referee clock add 1:00"""
    seconds = parse_time(time)
    _change(f"The clock gains {as_time(seconds)}", lambda reading: reading.extended(seconds))
