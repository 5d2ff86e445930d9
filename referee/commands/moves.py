"""Playing move by move."""

from random import Random
from typing import Annotated

import typer

from referee.commands.options import SIGNED, Who
from referee.commands.reply import Reply
from referee.commands.status import confirmation, position_lines
from referee.numbers import is_dice, parse_number, parse_numbers, throw
from referee.service import moves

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
    rolled, terms = throw(typed, Random())
    working = " + ".join(map(str, terms)).replace("+ -", "- ")
    return Reply([f"{rolled}: {f'{working} = ' * (len(terms) > 1)}{sum(terms)}"])


@commands.command()
def move(
    choice: Annotated[
        list[str], typer.Argument(metavar="CHOICE", help="A number from the list, a card or a guild, or 'best'.")
    ],
) -> Reply:
    """Make one of the moves listed. One that is not allowed gets the reason and the rule.

    Examples:
      referee move 2
      referee move best
      referee move all
      referee move buy mystic
      referee move end
    """
    return confirmation(moves.move(" ".join(choice)))


@commands.command()
def hint() -> Reply:
    """Say what the best bot would do, and why."""
    number, text, reason = moves.hint()
    return Reply([f"The best bot would pick {number}: {text}.", reason])


@commands.command()
def hand() -> Reply:
    """Show the hand of whoever is to choose. The others should look away."""
    return Reply(position_lines(moves.with_hand()) or ["The game is over."], [])


@commands.command()
def steps() -> Reply:
    """Tell the last move and the bots' replies, one step at a time."""
    told = [f"{number:>3}. {step.text}" for number, (step, _) in enumerate(moves.latest_steps(), 1)]
    return Reply(told or ["The last command was no move. 'log' tells the whole game."])


@commands.command("try")
def try_card(
    card: Annotated[list[str], typer.Argument(metavar="CARD", help="Any words of its name.")],
    line: Annotated[bool, typer.Option("--line", help="Put it in the line, where a monster goes anyway.")] = False,
    who: Annotated[str | None, typer.Option("--for", metavar="WHO", help="If not whoever is to choose.")] = None,
) -> Reply:
    """Put a copy of any card in your hand or in the line, to see how it plays.

    Examples:
      referee try avatar golem
      referee try avatar golem --line
    """
    return confirmation(moves.try_card(" ".join(card), who, line))


@commands.command(context_settings=SIGNED)
def adjust(
    who: Who,
    amount: Annotated[str, typer.Argument(metavar="N", help="How many.")],
    what: Annotated[str, typer.Argument(metavar="WHAT", help="runes, strength, draw, discard, banish or line.")],
) -> Reply:
    """Carry out a card's free text, which the referee does not follow. For honour, use 'honour'.

    Examples:
      referee adjust Ann 2 runes
      referee adjust Ann 1 draw
    """
    return confirmation(moves.adjust(who, parse_number(amount), what))
