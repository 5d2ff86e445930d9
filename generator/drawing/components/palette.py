"""A colour for each type of card and each deck, for cards that are given none."""

import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterable

from generator.common.translated import id_of
from generator.drawing.colours import is_colour, is_other_word, parse_colour
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.layouts.columns import other_values
from generator.source.model.components import Card
from generator.source.model.game import Deck, Game
from generator.source.model.game_looks import PLAIN
from generator.source.readers.fields import plain_heading

_PLAIN, _PLAIN_BACK, _NEUTRAL = "#37506b", "#26384d", "#666666"
# White type reads on each, and the first choices are far apart in hue.
_NAMED = {"red": "#a5302a", "blue": "#23609e", "green": "#37743a", "purple": "#65409a", "orange": "#b85c14"}
_NAMED |= {"teal": "#12767a", "pink": "#a8356f", "brown": "#6b4630", "yellow": "#8c7410", "black": "#33363d"}
_COLOURS = tuple(_NAMED.values())
_SHADES = {"crimson": "red", "scarlet": "red", "azure": "blue", "jade": "green", "emerald": "green", "amber": "orange"}
_SHADES |= {"violet": "purple", "gold": "yellow"}
"""Further names of those colours. The plain look goes without them, so that its cards keep the colours they had."""
_FIRST_CHOICES = 5
_HUE_STEP = 37
_LIKE_A_TYPE = ("category", "kind", "class", "suit")
_BRIGHTER = "#d1362f #1c6cc4 #25874a #7646c0 #e06c14 #0c8a90 #cf337d #8a5a38 #eab816 #272a31"
_BRIGHT = dict(zip(_COLOURS, _BRIGHTER.split(), strict=True)) | {_PLAIN: "#1f6f9c"}
_SHAPES = "triangle water-drop clover circle hexagon lozenge heart square lightning-bolt shield"
_SIGNS = dict(zip(_COLOURS, _SHAPES.split(), strict=True))
_SUIT_WORDS = {
    "heart": "hearts heart ♥ cœur coeur herz corazones copas cuori",
    "diamond": "diamonds diamond ♦ carreau karo diamantes ouros quadri",
    "club": "clubs club ♣ trèfle kreuz tréboles paus fiori",
    "spade": "spades spade ♠ pique pik picas picche",
}
_SUITS = {word: suit for suit, words in _SUIT_WORDS.items() for word in words.split()}


class Palette:
    def __init__(self, game: Game, icons: IconSet) -> None:
        self._has_decks = len(game.decks) > 1
        self._decks = _shared_out(deck.name for deck in game.decks)
        cards = [(card, deck) for deck in game.decks for card in deck.cards]
        self._groups = _shared_out(self._colour_word(card, deck) for card, deck in cards)
        self._labels = _all_different(colour_labels(game))
        marked = list(
            dict.fromkeys(card.colour or self._group(card, deck) for card, deck in cards if deck.look != PLAIN)
        )
        self._signs = {word: _SIGNS[colour] for word, colour in _shared_out(marked).items()}
        if all(icons.meant_by(id_of(word)) for word in marked):
            self._signs = {_folded(word): icons.meant_by(id_of(word)) or "" for word in marked}

    def of_card(self, card: Card, deck: Deck) -> dict[str, str]:
        """The word that a card is coloured by, its colour, and an icon that says the same without colour."""
        group = self._group(card, deck)
        is_neutral = card.colour and is_other_word(card.colour)
        colour = _NEUTRAL if is_neutral else self._groups.get(self._colour_word(card, deck), _PLAIN)
        sign = self._signs.get(_folded(card.colour or group), "lozenge")
        if deck.look != PLAIN and (suit := _SUITS.get(_folded(group))):
            colour, sign = _NAMED["red" if suit in ("heart", "diamond") else "black"], f"suit-{suit}"
        colour = self._labels.get(id_of(card.colour or ""), colour)
        return {"group": group, "card_colour": colour, "sign": sign}

    def of_deck(self, deck: Deck) -> str:
        return self._decks.get(_folded(deck.name), _PLAIN_BACK) if self._has_decks else _PLAIN_BACK

    def _group(self, card: Card, deck: Deck) -> str:
        own = {plain_heading(key): value for key, value in (card.model_extra or {}).items() if isinstance(value, str)}
        other = next((value for key, value in own.items() if key in _LIKE_A_TYPE), "")
        order = (card.type, card.faction) if deck.look == PLAIN else (own.get("suit"), card.faction, card.type)
        return next(filter(None, (*order, other)), deck.name if self._has_decks else "")

    def _colour_word(self, card: Card, deck: Deck) -> str:
        word = _folded(self._group(card, deck))
        return word if deck.look == PLAIN else _SHADES.get(word, word)


def colour_labels(game: Game) -> list[str]:
    """Values of `colour`, such as hues or elements, that only say which cards are coloured alike."""
    return other_values((card.colour for card in game.cards()), is_colour)


def _all_different(labels: list[str]) -> dict[str, str]:
    """When our colours run out, they are used again with their hues turned."""
    colours, uses = _shared_out(labels), Counter[str]()
    for word, colour in colours.items():
        colours[word] = str(parse_colour(colour).with_hue_turned(_HUE_STEP * uses[colour]))
        uses[colour] += 1
    return {label: colours[_folded(label)] for label in labels}


def bright(colour: str) -> str:
    """The livelier shade of one of our colours, or of a name such as 'Red'. Any other colour stays as it is."""
    return _BRIGHT.get(_NAMED.get(_folded(colour), colour), colour)


def _folded(word: str) -> str:
    return unicodedata.normalize("NFC", id_of(word)).casefold().removesuffix("\ufe0f")


def _shared_out(words: Iterable[str]) -> dict[str, str]:
    """Chosen by each word and not by its place, so that a new type seldom changes the cards already printed."""
    words = list(dict.fromkeys(_folded(word) for word in words if word))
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
