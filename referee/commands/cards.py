"""`referee card`."""

from typing import Annotated

import typer

from referee.cards.text import card_lines
from referee.commands.options import Json, OtherGame, Root
from referee.commands.reply import Reply
from referee.service.cards import look_up_card

commands = typer.Typer(rich_help_panel="Settling disputes")


@commands.command()
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Its name, or the start of it.")],
    game: OtherGame = None,
    root: Root = None,
    as_json: Json = False,
) -> Reply:
    """Show a card of the current game, or of any bundled one.

    Example:
      referee card heavy infantry
    """
    found = look_up_card(" ".join(name), game)
    return Reply.of_json(found.card) if as_json else Reply(card_lines(*found))
