"""The front and back of every card in a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.drawing.composer import Composer
from generator.drawing.shapes import Drawing
from generator.drawing.values import Facts, Fields
from generator.source.components import Card
from generator.source.game import Deck
from generator.source.locate import ANY_PICTURE_SUFFIXES
from generator.source.problems import Place


class PrintedCard(NamedTuple):
    """Identical copies of a card. A design whose layout prints `deck.number` gives one of these for each copy."""

    deck: Deck
    card: Card
    copies: int
    front: Drawing
    back: Drawing | None


class _Watched(dict[str, Any]):
    """Notes which of its fields a layout has read."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._fields = fields
        self.read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self.read.add(key)
        return self._fields[key]


def draw_cards(composer: Composer, with_backs: bool = True) -> list[PrintedCard]:
    """In the order written. Designs with no copies are left out."""
    return [printed for deck in composer.game.decks for printed in draw_deck(composer, deck, with_backs)]


def draw_deck(composer: Composer, deck: Deck, with_backs: bool) -> Iterator[PrintedCard]:
    facts = {"name": deck.name, "total": sum(card.copies for card in deck.cards)}
    backs = _Backs(composer, deck, facts)
    number = 0
    for card in deck.cards:
        layout, place = (card.layout, card.place("layout")) if card.layout else (deck.layout, deck.layout_place)
        last = number + card.copies
        while number < last:
            watched = _Watched(Facts(facts, number=number + 1))
            front = composer.draw(card, layout, place, deck.size, deck=watched)
            copies = 1 if "number" in watched.read else card.copies
            yield PrintedCard(deck, card, copies, front, backs.behind(card) if with_backs else None)
            number += copies


class _Backs:
    """Cards share one drawing of a back, unless its layout reads their fields."""

    def __init__(self, composer: Composer, deck: Deck, facts: dict[str, Any]) -> None:
        self.composer, self.deck, self.facts = composer, deck, facts
        self.shared: dict[tuple[str, Place], Drawing] = {}

    def behind(self, card: Card) -> Drawing:
        back, place = (card.back, card.place("back")) if card.back else (self.deck.back, self.deck.back_place)
        key = back, Place(place.file)
        if key in self.shared:
            return self.shared[key]
        watched = _Watched(Fields(card.values()))
        if back.lower().endswith(ANY_PICTURE_SUFFIXES):
            drawing = self.composer.draw_picture(card, back, place, self.deck.size)
        else:
            drawing = self.composer.draw(
                card, back, place, self.deck.size, deck=Facts(self.facts), card=watched, extras=[]
            )
        if not watched.read:
            self.shared[key] = drawing
        return drawing
