"""Looking up a card."""

from collections.abc import Iterator
from typing import Annotated

import typer

from generator.console import say, say_json
from generator.source.problems import UserError
from referee.edition import Edition, load_edition
from referee.options import Json
from referee.table.current import current_edition

commands = typer.Typer()


@commands.command()
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Its name, or the start of it.")],
    game: Annotated[str | None, typer.Option(metavar="GAME", help="Look in this game, not the current one.")] = None,
    as_json: Json = False,
) -> None:
    """Show a card of the current game, or of any bundled one.

    Example:
      referee card heavy infantry
    """
    from referee.cards.parsing import find_card
    from referee.cards.text import card_lines

    typed, refusal = " ".join(name), None
    for editions in _places_to_look(game):
        cards = [card for edition in editions for card in edition["cards"]]
        try:
            found = find_card(cards, typed)
        except UserError as error:
            refusal = error
            if any(str(each["name"]).casefold().startswith(typed.casefold()) for each in cards):
                break
        else:
            return say_json(found) if as_json else say("\n".join(card_lines(found, editions)))
    raise UserError(str(refusal))


def _places_to_look(game: str | None) -> Iterator[list[Edition]]:
    from generator.source.locate import bundled_games

    current = current_edition(game)
    own = [current] if current else [load_edition(game)] if game else []
    yield own
    if not game:
        yield [*map(load_edition, bundled_games()), *own]
