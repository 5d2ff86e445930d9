"""Playing move by move."""

from typing import Annotated

import typer

from referee.commands.options import SIGNED
from referee.commands.reply import Reply
from referee.commands.text.changes import confirmation
from referee.dice import is_dice
from referee.numbers import parse_numbers
from referee.service import moves
from referee.service.dice import roll_dice

commands = typer.Typer(rich_help_panel="Move by move")


@commands.command(context_settings=SIGNED)
def roll(
    dice: Annotated[
        list[str] | None, typer.Argument(metavar="DICE", help="Dice to roll, or what real dice showed.")
    ] = None,
) -> Reply:
    """Roll any dice. Move by move, roll what the game waits for, or enter real dice.

    In a fight the attacker's die comes first. Examples:
      referee roll 2d6+1
      referee roll
      referee roll 2:4 3:3
    """
    if not is_dice(typed := " ".join(dice or ())):
        return confirmation(moves.roll(parse_numbers(typed)))
    throw = roll_dice(typed)
    working = " + ".join(map(str, throw.terms)).replace("+ -", "- ")
    return Reply([f"{throw.dice}: {f'{working} = ' * (len(throw.terms) > 1)}{throw.total}"])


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
