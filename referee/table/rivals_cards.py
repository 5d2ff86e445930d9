"""Reading the cards that a rival takes."""

from contextlib import suppress

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.cards import CardFields
from referee.cards.parsing import find_card, read_cards
from referee.edition import Edition
from referee.games.rival import Rival

_MOST_WORDS = 12


def open_to(rival: Rival, edition: Edition) -> list[CardFields]:
    return [card for card in edition["cards"] if card["deck"] == rival.deck and card["copies"]]


def read_taken(rival: Rival, edition: Edition, typed: str) -> list[CardFields]:
    """Each copy. Two cards need no comma between them, where their names part in only one way."""
    cards, words = open_to(rival, edition), typed.split()

    def read(part: list[str]) -> list[CardFields]:
        listed = read_cards(" ".join(part), lambda name: find_card(cards, name, f"{rival.deck} card"))
        return [card for card, copies in listed for _ in range(copies)]

    if not any(character.isalpha() for character in typed):
        raise UserError(f"Name the {counted(rival.takes, 'card')} that the rival takes. For crystals, use 'honour'.")
    try:
        return read(words)
    except UserError:
        readings = {}
        for place in range(1, min(len(words), _MOST_WORDS)):
            with suppress(UserError):
                pair = read(words[:place]) + read(words[place:])
                readings[tuple(card["name"] for card in pair)] = pair
        if len(readings) != 1:
            raise
        return readings.popitem()[1]
