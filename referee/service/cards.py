"""Looking up a card."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.common.problems import UserError
from referee.cards import CardFields
from referee.cards.parsing import find_card
from referee.edition import Edition
from referee.service.editions import bundled_editions, chosen_edition


class FoundCard(NamedTuple):
    card: CardFields
    editions: list[Edition]
    """Those that were looked in."""


def look_up_card(typed: str, game: str | None = None) -> FoundCard:
    """In the game named. Without one, in the current game and then in every bundled one."""
    refusal = None
    for editions in _places_to_look(game):
        cards = [card for edition in editions for card in edition["cards"]]
        try:
            return FoundCard(find_card(cards, typed), editions)
        except UserError as error:
            refusal = error
            if any(str(each["name"]).casefold().startswith(typed.casefold()) for each in cards):
                break
    raise UserError(str(refusal))


def _places_to_look(game: str | None) -> Iterator[list[Edition]]:
    chosen = chosen_edition(game)
    yield (own := [chosen] if chosen else [])
    if not game:
        yield [*bundled_editions(), *own]
