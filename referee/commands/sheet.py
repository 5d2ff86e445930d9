"""Reading the score sheet, and writing in it."""

from typing import Annotated

import typer

from referee.commands.options import SIGNED, InRound, Json, Who
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.commands.text.sheet import sheet_lines
from referee.numbers import parse_points, split_numbers
from referee.service import matches, scoring
from referee.table.exports import sheet_json

commands = typer.Typer(rich_help_panel="Keeping score")


@commands.command("round", context_settings=SIGNED)
def whole_round(
    figures: Annotated[list[str], typer.Argument(metavar="N", help="One for each side, in turn order. - skips one.")],
    in_round: InRound = None,
) -> Reply:
    """Enter everyone's score for a round, and begin the next.

    Example:
      referee round 12 0 -5
    """
    return confirmation(scoring.write_round([*map(_figure, split_numbers(" ".join(figures)))], in_round))


@commands.command(context_settings=SIGNED)
def correct(
    who: Who,
    figure: Annotated[str, typer.Argument(metavar="N", help="What it should be, or - for no entry.")],
    in_round: InRound = None,
) -> Reply:
    """Replace a player's score for a round: their last, unless you name one.

    Example:
      referee correct Ann 15 --round 2
    """
    return confirmation(scoring.correct(who, _figure(figure), in_round))


@commands.command()
def sheet(as_json: Json = False) -> Reply:
    """Show every round's scores, and how the lead went."""
    match = matches.current()
    return Reply.of_json(sheet_json(match)) if as_json else Reply(sheet_lines(match))


def _figure(typed: str) -> float | None:
    return None if typed == "-" else parse_points(typed)
