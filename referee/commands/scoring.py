"""Points, honour, the final count, and taking things back."""

from typing import Annotated

import typer

from generator.common.wording import listed
from referee.commands.options import SIGNED, Json, Who
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.commands.text.status import log_line, status_lines
from referee.numbers import parse_number
from referee.service import changes, matches, scoring
from referee.table.exports import log_json, status_json

commands = typer.Typer(rich_help_panel="Keeping score")
Amount = Annotated[str, typer.Argument(metavar="N", help="How many. A negative number is a correction.")]


@commands.command(context_settings=SIGNED)
def score(who: Who, points: Amount) -> Reply:
    """Give a player points. The first score starts the clock.

    Examples:
      referee score Red 3
      referee score r -1
    """
    return confirmation(scoring.score(who, parse_number(points)))


@commands.command(context_settings=SIGNED)
def honour(who: Who, amount: Amount) -> Reply:
    """Pay honour crystals from the pool.

    An ally's name credits the Alliance. Examples:
      referee honour North 4
      referee honour n -2
    """
    return confirmation(scoring.honour(who, parse_number(amount)))


@commands.command()
def defeat(
    who: Who, monster: Annotated[list[str], typer.Argument(metavar="MONSTER", help="Its name, or the start of it.")]
) -> Reply:
    """Pay a monster's honour, and read out the rest of its reward.

    Examples:
      referee defeat North wind tyrant
      referee defeat North 2 cultist
    """
    return confirmation(scoring.defeat(who, " ".join(monster)))


@commands.command(context_settings=SIGNED)
def count(
    who: Who, stars: Annotated[list[str], typer.Argument(metavar="STARS", help="A total, or cards between commas.")]
) -> Reply:
    """Enter a player's stars at the end. Counting again replaces.

    A Banner that both allies list counts once. Examples:
      referee count North 23
      referee count South "3 mystic, 2 heavy infantry, 11"
    """
    change = scoring.count(who, " ".join(stars))
    waiting = change.match.uncounted
    return confirmation(change, [f"Still to count: {listed(waiting)}." if waiting else "Everyone is counted."])


@commands.command()
def finish() -> Reply:
    """Stop the clock and name the winner."""
    match, line, _ = scoring.finish()
    uncounted = (
        f"Not counted, so scoring crystals alone: {listed(match.uncounted)}. 'count WHO N' still adds their stars."
    )
    # Plain points need no table where the scoreboard already shows them.
    brief = [f"{line}."] if match.pool is None else None
    return Reply(status_lines(match), brief, [uncounted] if match.uncounted else [])


@commands.command()
def undo() -> Reply:
    """Take back the last command. Time that has passed stays passed."""
    return confirmation(changes.undo())


@commands.command()
def redo() -> Reply:
    """Put back the command that was last undone."""
    return confirmation(changes.redo())


@commands.command()
def status(as_json: Json = False) -> Reply:
    """Show the scores, the pool and the clock."""
    match = matches.current()
    return Reply.of_json(status_json(match)) if as_json else Reply(status_lines(match))


@commands.command()
def log(as_json: Json = False) -> Reply:
    """Tell the game so far."""
    entries = matches.logged().log
    return Reply.of_json(log_json(entries)) if as_json else Reply([*map(log_line, entries)])
