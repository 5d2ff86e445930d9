"""The front and back of every card and piece in a game."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from generator.common.console import with_progress
from generator.common.problems import ContentError, Place
from generator.common.wording import as_text
from generator.drawing.components.crowding import BuiltInCards
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.other_tools import in_our_markup
from generator.drawing.components.palette import Palette
from generator.drawing.layouts.columns import deck_holds
from generator.drawing.layouts.values import Facts
from generator.drawing.shapes import Drawing, Rect, placed
from generator.source.files.locate import ANY_PICTURE_SUFFIXES
from generator.source.model.components import Board, Card, Piece
from generator.source.model.game import Deck
from generator.source.model.game_looks import LOOKS, PLAIN
from generator.source.model.sizes import Size
from generator.source.readers.fields import plain_heading

_LOOKS_CARDS = {f"{look}/card" for look in LOOKS}

_NEARLY_SQUARE = 1.1
_MOST_CROPPED = 0.12


class PrintedCard(NamedTuple):
    """Identical copies of a card. A design whose layout prints `deck.number` gives one of these for each copy."""

    deck: Deck
    card: Card
    copies: int
    front: Drawing
    back: Drawing | None


class PrintedPiece(NamedTuple):
    piece: Piece
    front: Drawing
    back: Drawing | None


class PrintedBoard(NamedTuple):
    board: Board
    front: Drawing


class Watched(dict[str, Any]):
    """Notes which of its fields a layout has read."""

    def __init__(self, fields: dict[str, Any]) -> None:
        super().__init__(fields)
        self._fields = fields
        self.read: set[str] = set()

    def __getitem__(self, key: str) -> Any:
        self.read.add(key)
        return self._fields[key]


def draw_cards(drawer: ComponentDrawer, with_backs: bool = True) -> list[PrintedCard]:
    """In the order written. Designs with no copies are left out."""
    palette = Palette(drawer.game, drawer.typesetter.icons)
    return [printed for deck in drawer.game.decks for printed in draw_deck(drawer, deck, with_backs, palette)]


def draw_boards(drawer: ComponentDrawer) -> list[PrintedBoard]:
    boards = with_progress(drawer.game.boards, "Drawing boards")
    return [PrintedBoard(board, drawer.draw_alone(board)) for board in boards if board.copies]


def draw_pieces(drawer: ComponentDrawer, with_backs: bool = True) -> list[PrintedPiece]:
    return [
        PrintedPiece(piece, drawer.draw_alone(piece), behind_piece(drawer, piece) if with_backs else None)
        for piece in with_progress(drawer.game.pieces, "Drawing pieces")
        if piece.copies
    ]


def behind_piece(drawer: ComponentDrawer, piece: Piece) -> Drawing | None:
    """A field that the front's layout prints is that layout's own, as on a standee that folds."""
    asked, back = drawer.checks.asked_of(piece), as_text(piece.back)
    is_picture = back.lower().endswith(ANY_PICTURE_SUFFIXES)
    is_named = piece.back is not None and (is_picture or drawer.layouts.has(back) or "back" not in asked)
    changed = {key: value for key, value in piece.on_the_back.items() if f"back {key}" not in asked}
    for key in changed if is_picture else ():
        message = f"'back_{key}' does nothing beside a picture under 'back'. Remove one of them."
        drawer.problems.warn(piece.place(f"back_{key}"), message)
    side = piece.model_copy(update=changed) if changed else piece
    if is_named:
        return drawer.draw_back(side, back, piece.place("back"), piece.size)[0]
    return drawer.draw_alone(side) if changed else None


def draw_deck(
    drawer: ComponentDrawer, deck: Deck, with_backs: bool, palette: Palette | None = None
) -> Iterator[PrintedCard]:
    palette = palette or Palette(drawer.game, drawer.typesetter.icons)
    shared: dict[str, Any] = {"name": deck.name, "total": sum(card.copies for card in deck.cards)}
    shared["colour"] = palette.of_deck(deck)
    shared["holds"] = deck_holds(deck, drawer.game, drawer.typesetter.icons)
    sides = _Sides(drawer, deck)
    number = 0
    for card in with_progress(deck.cards, "Drawing cards"):
        facts = shared | palette.of_card(card, deck)
        last = number + card.copies
        while number < last:
            watched = Watched(Facts(facts, number=number + 1))
            front = sides.front(card, watched)
            copies = 1 if "number" in watched.read else card.copies
            yield PrintedCard(deck, card, copies, front, sides.back(card, facts) if with_backs else None)
            number += copies
    sides.built_in.announce()


class _Sides:
    """The cards of a deck share one drawing of a back, unless its layout reads their fields."""

    def __init__(self, drawer: ComponentDrawer, deck: Deck) -> None:
        self.drawer, self.deck = drawer, deck
        self.built_in = BuiltInCards(drawer, deck)
        self.shared: dict[tuple[str, Path, bool], Drawing] = {}

    def front(self, card: Card, facts: Watched) -> Drawing:
        drawer, deck = self.drawer, self.deck
        layout, place = (card.layout, card.place("layout")) if card.layout else (deck.layout, deck.layout_place)
        layout = drawer.layouts.in_look(layout, place, deck.look)
        is_built_in = layout in _LOOKS_CARDS and drawer.layouts.is_built_in(layout, place)
        if card.front and (is_built_in or not self.is_read("front", card, layout, place, facts)):
            return _draw_finished(drawer, card, card.front, card.place("front"), deck.size, turn=90)
        if is_built_in:
            card = card if deck.look == PLAIN else in_our_markup(card, deck)
            return self.built_in.draw(card, layout, place, deck=facts)
        return drawer.draw(card, layout, place, deck.size, deck=facts)

    def back(self, card: Card, facts: dict[str, Any]) -> Drawing:
        drawer, deck = self.drawer, self.deck
        back, place = (card.back, card.place("back")) if card.back else (deck.back, deck.back_place)
        back = drawer.layouts.in_look(back, place, deck.look)
        is_picture = back.lower().endswith(ANY_PICTURE_SUFFIXES)
        if card.back_text and not self.is_read("back_text", card, "" if is_picture else back, place, Facts(facts)):
            if card.back:
                message = "'back_text' does nothing beside this card's own 'back'. Remove one of them."
                drawer.problems.warn(card.place("back_text"), message)
            else:
                layout = drawer.layouts.in_look("back-text", place := card.place("back_text"), deck.look)
                return drawer.draw(card, layout, place, deck.size, deck=Facts(facts))
        key = back, place.file.parent if is_picture else place.file, bool(card.front)
        if key in self.shared:
            return self.shared[key]
        if is_picture and card.front:  # turned the other way, so that both sides have their tops at one edge
            drawing, is_its_own = _draw_finished(drawer, card, back, place, deck.size, turn=270), False
        else:
            watched = Watched(Facts(facts))
            drawing, is_its_own = drawer.draw_back(card, back, place, deck.size, deck=watched)
            is_its_own |= "card_colour" in watched.read
        if not is_its_own:
            self.shared[key] = drawing
        return drawing

    def is_read(self, field: str, card: Card, layout: str, place: Place, facts: dict[str, Any]) -> bool:
        """A layout that reads a field draws it in its own way."""
        if layout:
            self.drawer.attempt(card, layout, place, self.deck.size, deck=facts)
        return plain_heading(field) in self.drawer.checks.asked_of(card)


def _draw_finished(drawer: ComponentDrawer, card: Card, typed: str, place: Place, size: Size, turn: int) -> Drawing:
    """A picture that is the whole face. One that lies the other way from its card is given this `turn`, clockwise."""
    try:
        pictures = drawer.typesetter.icons.pictures
        aspect = pictures.load(pictures.find(typed, place), size, crop=True)[0].aspect
    except (ContentError, ValueError):  # drawing it reports why
        return drawer.draw_picture(card, typed, place, size)
    own = size.width / size.height
    is_turned = min(aspect, own) < 1 / _NEARLY_SQUARE and max(aspect, own) > _NEARLY_SQUARE
    shown = 1 / aspect if is_turned else aspect
    if (lost := 1 - min(shown / own, own / shown)) > _MOST_CROPPED:
        message = f"'{typed}' is not the shape of a card of {size}, so {lost:.0%} of it is cut off."
        drawer.problems.warn(place, f"{message} Give the cards its shape with --size, or 'size' under the deck.")
    if not is_turned:
        return drawer.draw_picture(card, typed, place, size)
    lying = drawer.draw_picture(card, typed, place, size.turned())
    return Drawing(size, (placed(lying, Rect(0, 0, *size), turn),), lying.bleed, lying.source)
