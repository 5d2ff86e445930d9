"""A game's real components by name, for the booklet's pictures."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from functools import cache

from generator.drawing import paths
from generator.drawing.colours import WHITE
from generator.drawing.composer import Composer
from generator.drawing.faces import PrintedCard, draw_cards
from generator.drawing.shapes import Drawing, Group, Rect, Shape
from generator.printing.marks import cut_line
from generator.printing.piece_sheets import with_cut_line
from generator.source.components import Card, Design, Piece
from generator.source.game import Deck
from generator.source.names import suggestion
from generator.source.problems import ContentError, Place, error_at
from generator.source.records import validate
from generator.source.rulebook import Item, written_at
from generator.source.sizes import Size

BOARD = "board"
_CORNER = 0.045


class Catalogue:
    """Reuses what the kit has drawn. Anything else, such as a base game's card, is drawn when it is first shown."""

    def __init__(
        self,
        composer: Composer,
        cards: Sequence[PrintedCard],
        pieces: Sequence[tuple[Piece, Drawing]],
        board: Drawing | None,
        is_whole: bool,
    ) -> None:
        """Unless the game was read whole, a name may be missing because of a mistake that is already reported."""
        self.composer, self.is_whole = composer, is_whole
        games = composer.game.lineage()[::-1]
        self.board = next((game.board for game in games if game.board), None)
        self._designs: dict[str, tuple[Design, Deck | None]] = {BOARD: (self.board, None)} if self.board else {}
        for game in games:
            named = [(card, deck) for deck in game.decks for card in deck.cards]
            for design, deck in (*named, *((piece, None) for piece in game.pieces)):
                self._designs.setdefault(design.name, (design, deck))
        self._cards = {id(printed.card): printed for printed in reversed(cards)}
        self._drawn = {id(piece): drawing for piece, drawing in pieces} | ({id(self.board): board} if board else {})
        self._named = cache(self._draw_named)

    def picture(self, item: Item) -> Drawing:
        if item.kind != "layout":
            return self._named(self._name(item), item.kind == "back")
        if item.size is None:
            raise error_at(item.place(), "a layout in a picture needs a 'size'. Add size: 20 x 20, in mm.")
        return self.layout(item.layout, item.place(), item.size, text=item.text, colour=item.colour)

    def layout(self, name: str, place: Place, size: Size, **fields: str | None) -> Drawing:
        design = validate(Design, written_at(place, name=self.composer.game.title, **fields), place)
        return self.composer.draw(design, name, place, size)

    def _name(self, item: Item) -> str:
        typed = item.name or item.back
        names = [name for name, (_, deck) in self._designs.items() if deck or item.kind == "name"]
        for name in (typed, *(name for name in names if name.casefold() == typed.casefold())):
            if name in names:
                return name
        if not self.is_whole:
            raise ContentError
        what = "card" if item.back else "card or piece"
        raise error_at(
            item.place(item.kind), f"there is no {what} called '{typed}' to show. {suggestion(typed, names)}"
        )

    def _draw_named(self, name: str, is_back: bool) -> Drawing:
        design, deck = self._designs[name]
        if isinstance(design, Card) and deck:
            printed = self._cards.get(id(design))
            if not printed or (is_back and not printed.back):
                printed = self._draw_card(design, deck, is_back)
            face = printed.back if is_back and printed.back else printed.front
            return _trimmed(face, min(face.size) * _CORNER)
        if isinstance(design, Piece):
            return with_cut_line(design, self._drawn.get(id(design)) or self.composer.draw_alone(design))
        assert self.board
        return _trimmed(self._drawn.get(id(design)) or self.composer.draw_alone(self.board), 0)

    def _draw_card(self, card: Card, deck: Deck, with_back: bool) -> PrintedCard:
        composer = copy(self.composer)
        alone = replace(deck, cards=(card.model_copy(update={"copies": 1}),))
        composer.game = replace(composer.game, decks=(alone,))
        return draw_cards(composer, with_back)[0]


def _trimmed(drawing: Drawing, radius: float) -> Drawing:
    """As it looks once it is cut out, and opaque where it lies on something else."""
    outline = paths.rectangle(Rect(0, 0, *drawing.size), radius)
    return Drawing(drawing.size, (Shape(outline, WHITE), Group(drawing.shapes, clip=outline), cut_line(outline)), 0.2)
