"""`referee card`."""

from typing import Annotated

import typer

from referee.cards.text import card_lines
from referee.commands.options import Json, Language, OtherGame, Root
from referee.commands.reply import Reply
from referee.service.cards import look_up_card
from referee.service.translations import card_in

commands = typer.Typer(rich_help_panel="Settling disputes")


@commands.command()
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Its name, or the start of it.")],
    game: OtherGame = None,
    language: Language = None,
    root: Root = None,
    as_json: Json = False,
) -> Reply:
    """Show a card of the current game, or of any bundled one.

    Example:
      referee card heavy infantry
    """
    typed = " ".join(name)
    found, warnings = (look_up_card(typed, game), []) if language is None else card_in(language, typed, game)
    return Reply.of_json(found.card, warnings) if as_json else Reply(card_lines(*found), warnings=warnings)
