"""Whose turn it is, who is playing, and the clock."""

from typing import Annotated

import typer

from generator.common.problems import UserError
from referee.commands.options import SIGNED, Who
from referee.commands.reply import Reply
from referee.commands.status import clock_words, confirmation
from referee.numbers import parse_points, parse_time
from referee.service import matches, seats, turns

commands = typer.Typer(rich_help_panel="Keeping score")
clock = typer.Typer()
commands.add_typer(clock, name="clock")
Time = Annotated[str, typer.Argument(metavar="MM:SS", help="Minutes and seconds, or whole minutes.")]


@commands.command("next")
def next_turn(
    whole_round: Annotated[bool, typer.Option("--round", help="Pass all that is left of this round.")] = False,
    again: Annotated[bool, typer.Option("--again", help="The same side takes an extra turn.")] = False,
) -> Reply:
    """Pass the turn. It is optional, but once you do, the last round follows it."""
    if whole_round and again:
        raise UserError("Give --round or --again, but not both.")
    return confirmation(turns.pass_turn(whole_round, again))


@commands.command()
def turn(
    who: Who,
    round_number: Annotated[
        int | None, typer.Option("--round", metavar="N", min=1, max=9999, help="Correct the round too.")
    ] = None,
) -> Reply:
    """Say whose turn it is.

    Example:
      referee turn Blue
    """
    return confirmation(turns.correct_turn(who, round_number))


@commands.command()
def rename(who: Who, name: Annotated[list[str], typer.Argument(metavar="NAME", help="Their new name.")]) -> Reply:
    """Change a player's name.

    Example:
      referee rename Red Ann
    """
    return confirmation(turns.rename(who, " ".join(name)))


@commands.command()
def join(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Join allies with +.")],
    points: Annotated[str, typer.Option(metavar="N", help="The score that they start on.")] = "0",
) -> Reply:
    """Add a latecomer, or bring back a player who is out.

    Example:
      referee join Dan
    """
    newest = len(matches.current().scores)
    change = turns.join(" ".join(name), parse_points(points))
    match, scoring = change.match, change.match.settings.scoring
    leaders, scores = scoring.leaders(match.scores), scoring.still_in(match.scores)
    if newest not in leaders or len(leaders) == len(scores):
        return confirmation(change)
    last = (max if scoring.wins == "lowest" else min)(scores.values())
    advice = f"To start level with the last, type 'undo', and join again with --points {last}."
    return confirmation(change, [f"That puts {match.settings.sides[newest]} in the lead. {advice}"])


@commands.command()
def leave(who: Who) -> Reply:
    """Take out a player who leaves or is knocked out. They keep their score, but cannot win.

    Example:
      referee leave Bob
    """
    return confirmation(turns.leave(who))


@commands.command()
def vacate(who: Who) -> Reply:
    """Free a player's seat on the page of 'serve', for another phone to take.

    Example:
      referee vacate Ann
    """
    return Reply([f"{seats.free(who)}."])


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
    return confirmation(turns.run_clock("start"))


@clock.command()
def pause() -> Reply:
    """Pause the clock."""
    return confirmation(turns.run_clock("pause"))


@clock.command()
def resume() -> Reply:
    """Run on after a pause."""
    return confirmation(turns.run_clock("resume"))


@clock.command("set", context_settings=SIGNED)
def set_time(time: Time) -> Reply:
    """Set the time shown, as in: referee clock set 15:00"""
    return confirmation(turns.set_clock(parse_time(time)))


@clock.command(context_settings=SIGNED)
def add(time: Time) -> Reply:
    """Add to the time shown, as in: referee clock add 1:00"""
    return confirmation(turns.set_clock(parse_time(time), is_added=True))
