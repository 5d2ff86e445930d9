"""The front and back of every card and piece in a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.common.problems import Place
from generator.common.wording import as_text
from generator.drawing.composer import Composer
from generator.drawing.shapes import Drawing
from generator.drawing.values import Facts
from generator.source.files.locate import ANY_PICTURE_SUFFIXES
from generator.source.model.components import Board, Card, Piece
from generator.source.model.game import Deck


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


def draw_boards(composer: Composer) -> list[PrintedBoard]:
    return [PrintedBoard(board, composer.draw_alone(board)) for board in composer.game.boards if board.copies]


def draw_pieces(composer: Composer, with_backs: bool = True) -> list[PrintedPiece]:
    return [
        PrintedPiece(piece, composer.draw_alone(piece), behind_piece(composer, piece) if with_backs else None)
        for piece in composer.game.pieces
        if piece.copies
    ]


def behind_piece(composer: Composer, piece: Piece) -> Drawing | None:
    if piece.back is None:
        return None
    back = as_text(piece.back)
    names_a_side = back.lower().endswith(ANY_PICTURE_SUFFIXES) or composer.layouts.has(back)
    if not names_a_side and "back" in composer.proofreader.asked_of(piece):
        return None  # it is a field for the front's layout, as on a standee that folds
    return composer.draw_back(piece, back, piece.place("back"), piece.size)[0]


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
        drawing, is_its_own = self.composer.draw_back(card, back, place, self.deck.size, deck=Facts(self.facts))
        if not is_its_own:
            self.shared[key] = drawing
        return drawing
