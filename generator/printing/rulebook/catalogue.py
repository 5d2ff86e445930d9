"""A game's real components by name, for the booklet's pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, error_at
from generator.common.translated import id_of
from generator.common.wording import listed
from generator.drawing import paths
from generator.drawing.colours import WHITE
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import PrintedBoard, PrintedCard, PrintedPiece, behind_piece, draw_deck
from generator.drawing.pictures.loading import in_grey
from generator.drawing.shapes import Drawing, Group, Picture, Rect, Shape
from generator.printing.sheets.marks import cut_line
from generator.printing.sheets.pieces import with_cut_line
from generator.source.files.locate import find_file, is_built_in
from generator.source.files.located import written_at
from generator.source.model.components import Board, Card, Design, Piece
from generator.source.model.game import Deck, Game
from generator.source.model.records import validate
from generator.source.model.rulebook import Item
from generator.source.model.sizes import CARD_SIZES, Size

BOARD, PIECES = "board", "pieces"
_CORNER = 0.045
_FILE_DPI = 150
"""A picture with no width of its own is no coarser than this."""


class _Entry(NamedTuple):
    name: str
    group: str
    design: Card | Piece | Board
    game: Game
    deck: Deck | None = None


def _entries_in(game: Game) -> Iterator[_Entry]:
    if game.board:
        yield _Entry(BOARD, BOARD, game.board, game)
    named = (board for board in game.boards if board is not game.board or game.boards[1:])
    yield from (_Entry(id_of(board.name), BOARD, board, game) for board in named)
    for deck in game.decks:
        yield from (_Entry(id_of(card.name), id_of(deck.name), card, game, deck) for card in deck.cards)
    yield from (_Entry(id_of(piece.name), PIECES, piece, game) for piece in game.pieces)


class Catalogue:
    """Reuses what the kit has drawn. Anything else, such as a base game's card, is drawn when it is first shown."""

    def __init__(
        self,
        drawer: ComponentDrawer,
        cards: Sequence[PrintedCard],
        pieces: Sequence[PrintedPiece],
        boards: Sequence[PrintedBoard],
        is_whole: bool,
    ) -> None:
        """Unless the game was read whole, a name may be missing because of a mistake that is already reported."""
        self.drawer, self.is_whole = drawer, is_whole
        self._entries = [entry for game in reversed(drawer.game.lineage()) for entry in _entries_in(game)]
        self._cards = {id(printed.card): printed for printed in reversed(cards)}
        self._drawn = {id(piece): front for piece, front, _ in pieces} | {id(board): front for board, front in boards}
        self._drawers = {drawer.game.file: drawer}
        self._named = cache(self._draw_named)

    def picture(self, item: Item, most: Size) -> Drawing:
        """`most` is the room that it will be printed in."""
        if item.kind == "file":
            return self._file(item, most)
        if item.kind != "layout":
            index = self._find(item)
            return self._plain_card(item) if index is None else self._named(index, item.kind == "back")
        if item.size is None:
            raise error_at(item.place(), "a layout in a picture needs a 'size'. Add size: 20 x 20, in mm.")
        return self.layout(item.layout, item.place(), item.size, text=item.text, colour=item.colour)

    def layout(self, name: str, place: Place, size: Size, **fields: str | None) -> Drawing:
        game = self.drawer.game
        if is_built_in(place):  # the built-in template names only the cover, which it has from the theme
            place = game.theme_places.get("cover", Place(game.file))
        written = written_at(place, name=game.title, **fields)
        written.places["name"] = Place(game.file)
        return self.drawer.draw(validate(Design, written, place), name, place, size)

    def _file(self, item: Item, most: Size) -> Drawing:
        """A picture that cannot be read is left out, as in a browser, and the rules still print."""
        place = item.place("file")
        try:
            file, pictures = find_file(item.file, place), self.drawer.typesetter.icons.pictures
            bitmap, dots_per_inch = pictures.load(file, most, crop=False)
            for doubt in pictures.doubts(file):
                self.drawer.problems.warn(place, doubt)
        except (ValueError, ContentError) as error:
            message = error.problems[0].message if isinstance(error, ContentError) else str(error)
            self.drawer.problems.warn(place, f"{message} The booklet leaves the picture out.")
            return Drawing(Size(1, 1), ())
        width = item.width or min(most.width, most.height * bitmap.aspect) * dots_per_inch / _FILE_DPI
        size = Size(width, width / bitmap.aspect)
        bitmap = in_grey(bitmap, pale=False) if self.drawer.is_low_ink else bitmap  # a diagram must stay legible
        return Drawing(size, (Picture(bitmap, Rect(0, 0, *size)),))

    def _plain_card(self, item: Item) -> Drawing:
        """Renaming or dropping a card is everyday work for a designer, and should not stop the cards printing."""
        size = next((entry.deck.size for entry in self._entries if entry.deck), CARD_SIZES["standard"])
        card = validate(Design, written_at(item.place(), name=item.name or item.back), item.place())
        return _trimmed(self.drawer.draw(card, "card", item.place(), size), min(size) * _CORNER)

    def _find(self, item: Item) -> int | None:
        typed = id_of(item.name or item.back)
        names = {
            index: entry.name
            for index, entry in enumerate(self._entries)
            if (entry.deck or not item.back or (isinstance(entry.design, Piece) and entry.design.is_two_sided))
            and id_of(item.among) in (None, entry.group)
        }
        if alike := [index for index, name in names.items() if name.casefold() == typed.casefold()]:
            found = min(alike, key=lambda index: names[index] != typed)
            self._check_only_one(item, self._entries[found])
            return found
        what = f"{'card' if item.back else 'card or piece'} called '{typed}'{f' in {item.among}' if item.among else ''}"
        if self.is_whole:
            message = f"there is no {what}, so the booklet shows a plain one. {suggestion(typed, names.values())}"
            self.drawer.problems.warn(item.place(item.kind), message)
        return None

    def _check_only_one(self, item: Item, shown: _Entry) -> None:
        groups = {
            entry.group: None
            for entry in self._entries
            if entry.name == shown.name and entry.game is shown.game and (entry.deck or not item.back)
        }
        if len(groups) > 1 and not item.among:
            message = f"'{shown.name}' is in {listed(list(groups))}, and the booklet shows the one in {shown.group}."
            self.drawer.problems.warn(item.place(item.kind), f"{message} Add 'among:' to say which you mean.")

    def _draw_named(self, index: int, is_back: bool) -> Drawing:
        _, _, design, game, deck = self._entries[index]
        if game.file not in self._drawers:  # a base game's components keep its own title and colours
            self._drawers[game.file] = ComponentDrawer(game, self.drawer.problems, self.drawer.is_low_ink)
        drawer = self._drawers[game.file]
        if not isinstance(design, Card):
            drawing = self._drawn.get(id(design)) or drawer.draw_alone(design)
            if is_back and isinstance(design, Piece):
                drawing = behind_piece(drawer, design) or drawing
            return with_cut_line(design, drawing) if isinstance(design, Piece) else _trimmed(drawing, 0)
        printed = self._cards.get(id(design))
        if not printed or (is_back and not printed.back):
            assert deck
            (printed,) = draw_deck(drawer, replace(deck, cards=(design.model_copy(update={"copies": 1}),)), is_back)
        face = printed.back if is_back and printed.back else printed.front
        return _trimmed(face, min(face.size) * _CORNER)


def _trimmed(drawing: Drawing, radius: float) -> Drawing:
    """A component as it looks once it is cut out, on white so that it hides whatever it lies on."""
    outline = paths.rectangle(Rect(0, 0, *drawing.size), radius)
    return Drawing(drawing.size, (Shape(outline, WHITE), Group(drawing.shapes, clip=outline), cut_line(outline)), 0.2)
