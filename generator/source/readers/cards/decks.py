"""Dividing one list of cards into the decks that a column names."""

from dataclasses import replace

from generator.common.wording import as_text
from generator.source.model.components import Card
from generator.source.model.game import Deck

DECK = "deck"


def divided(deck: Deck, columns: dict[str, str]) -> list[Deck]:
    """Only `columns` can ask for this. A card whose cell is empty stays in the deck that was read."""
    if not any(key.rpartition(":")[2] == DECK for key in columns):
        return [deck]
    decks: dict[str, list[Card]] = {}
    for card in (card.model_copy() for card in deck.cards):
        decks.setdefault(as_text((card.model_extra or {}).pop(DECK, "")) or deck.name, []).append(card)
    return [replace(deck, name=name, cards=tuple(cards)) for name, cards in decks.items()] or [deck]
