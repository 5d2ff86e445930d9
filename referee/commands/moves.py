"""Playing move by move."""

import re
from typing import Annotated

import typer

from referee.commands.options import Who
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.numbers import parse_number
from referee.service import moves

commands = typer.Typer(rich_help_panel="Move by move")


@commands.command()
def roll(
    dice: Annotated[list[str] | None, typer.Argument(metavar="DICE", help="What real dice showed.")] = None,
) -> Reply:
    """Roll for a move, a fight or a god, or enter real dice.

    In a fight the attacker's die comes first. Examples:
      referee roll
      referee roll 3
      referee roll 2:4 3:3
    """
    typed = re.split(r"[\s:,]+", " ".join(dice or ()))
    return confirmation(moves.roll([parse_number(each) for each in typed if each]))


@commands.command()
def move(
    choice: Annotated[list[str], typer.Argument(metavar="CHOICE", help="A number from the list, a guild, or 'best'.")],
) -> Reply:
    """Make one of the moves listed, or choose a guild.

    Examples:
      referee move 2
      referee move best
    """
    return confirmation(moves.move(" ".join(choice)))


@commands.command()
def hint() -> Reply:
    """Say what the best bot would do."""
    number, text = moves.hint()
    return Reply([f"The best bot would pick {number}: {text}."])


@commands.command()
def turn(who: Who) -> Reply:
    """Correct whose turn it is."""
    return confirmation(moves.correct_turn(who))
