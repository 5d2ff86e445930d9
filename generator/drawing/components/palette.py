"""A colour for each type of card and each deck, for cards that are given none."""

import zlib
from collections.abc import Iterable

from generator.common.translated import id_of
from generator.drawing.colours import is_other_word
from generator.source.model.components import Card
from generator.source.model.game import Deck, Game
from generator.source.readers.fields.headings import plain_heading

_PLAIN, _PLAIN_BACK, _NEUTRAL = "#37506b", "#26384d", "#666666"
# White type reads on each, and the first choices are far apart in hue.
_NAMED = {"red": "#a5302a", "blue": "#23609e", "green": "#37743a", "purple": "#65409a", "orange": "#b85c14"}
_NAMED |= {"teal": "#12767a", "pink": "#a8356f", "brown": "#6b4630", "yellow": "#8c7410", "black": "#33363d"}
_COLOURS = tuple(_NAMED.values())
_FIRST_CHOICES = 5
_LIKE_A_TYPE = ("category", "kind", "class", "suit")


class Palette:
    def __init__(self, game: Game) -> None:
        self._has_decks = len(game.decks) > 1
        self._decks = _shared_out(deck.name for deck in game.decks)
        self._groups = _shared_out(self._group(card, deck) for deck in game.decks for card in deck.cards)

    def of_card(self, card: Card, deck: Deck) -> str:
        if card.colour and is_other_word(card.colour):
            return _NEUTRAL
        return self._groups.get(id_of(self._group(card, deck)).casefold(), _PLAIN)

    def of_deck(self, deck: Deck) -> str:
        return self._decks.get(id_of(deck.name).casefold(), _PLAIN_BACK) if self._has_decks else _PLAIN_BACK

    def _group(self, card: Card, deck: Deck) -> str:
        others = (value for key, value in (card.model_extra or {}).items() if plain_heading(key) in _LIKE_A_TYPE)
        group = card.type or card.faction or next((value for value in others if isinstance(value, str)), "")
        return group or (deck.name if self._has_decks else "")


def _shared_out(words: Iterable[str]) -> dict[str, str]:
    """Chosen by each word and not by its place, so that a new type seldom changes the cards already printed."""
    words = list(dict.fromkeys(id_of(word).casefold() for word in words if word))
    colours = {word: _NAMED[word] for word in words if word in _NAMED}
    taken = set(colours.values())
    for word in (word for word in words if word not in _NAMED):
        start = zlib.crc32(word.encode()) % _FIRST_CHOICES
        choices = (*_COLOURS[start:_FIRST_CHOICES], *_COLOURS[:start], *_COLOURS[_FIRST_CHOICES:])
        if len(taken) == len(_COLOURS):
            taken.clear()
        colours[word] = next(colour for colour in choices if colour not in taken)
        taken.add(colours[word])
    return colours
