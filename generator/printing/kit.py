"""Everything that one game prints: drawn and checked first, then put on paper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.common.problems import Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import (
    PrintedBoard,
    PrintedCard,
    PrintedPiece,
    draw_boards,
    draw_cards,
    draw_pieces,
)
from generator.drawing.components.untranslated import check_own_fields
from generator.drawing.shapes import Drawing
from generator.printing.document import Document
from generator.printing.paper import Backs, Ink, PrintOptions
from generator.printing.sheets.boards import board_document, check_board_fits
from generator.printing.sheets.boxes import box_document, draw_box
from generator.printing.sheets.cards import card_document, grid_for
from generator.printing.sheets.pieces import check_piece_fits, piece_document
from generator.source.model.game import Game
from generator.source.readers.idle_keys import check_game
from generator.source.templating.fill_ins import filled_in

PARTS = ("cards", "board", "pieces", "rulebook", "box")
"""Each is written as <part>.pdf."""


@dataclass(frozen=True)
class Kit:
    game: Game
    options: PrintOptions
    drawer: ComponentDrawer
    cards: Sequence[PrintedCard] = ()
    boards: Sequence[PrintedBoard] = ()
    pieces: Sequence[PrintedPiece] = ()
    rulebook: Sequence[Drawing] = ()
    box: Sequence[Drawing] = ()

    @property
    def board(self) -> Drawing | None:
        """The game's main board, if it is among `boards`."""
        return next((front for board, front in self.boards if board is self.game.board), None)

    def part(self, name: str) -> Sequence[object]:
        """What goes into one of PARTS."""
        found: Sequence[object] = getattr(self, "boards" if name == "board" else name)
        return found

    def documents(self) -> Iterator[tuple[str, Document]]:
        title, options, bled = self.game.title, self.options, self.drawer.bled
        if self.cards:
            yield "cards", card_document(self.cards, title, options, bled)
        if self.boards:
            yield "board", board_document(self.boards, title, options, bled)
        if self.pieces:
            yield "pieces", piece_document(self.pieces, title, options, bled)
        if self.rulebook:
            from generator.printing.rulebook.booklet import rulebook_document

            yield "rulebook", rulebook_document(self.rulebook, title, options)
        if self.box and self.game.box:
            yield "box", box_document(self.box, self.game.box.copies, title, options)


def draw_kit(
    game: Game,
    options: PrintOptions,
    problems: Problems,
    with_rulebook: bool = True,
    new_drawer: Callable[[Game, Problems, bool], ComponentDrawer] = ComponentDrawer,
    before_rulebook: Callable[[Kit], None] = lambda _: None,
) -> Kit:
    """Whatever could stop a build is in `problems` once this returns. The kit's game is filled in."""
    is_whole = not any(problem.is_error and problem.place.file in game.files for problem in problems)
    game = replace(filled_in(game, problems), has_placeholders=options.placeholders)
    options = replace(options, locale=game.locale, version=game.version, author=game.author)
    drawer = new_drawer(game, problems, options.ink == Ink.LOW)
    cards = draw_cards(drawer, with_backs=options.backs != Backs.NONE)
    for card in {card.deck.size: card for card in cards}.values():
        with problems.gathering():
            grid_for(card, options)
    pieces = draw_pieces(drawer, with_backs=options.backs != Backs.NONE)
    for piece in pieces:
        with problems.gathering():
            check_piece_fits(piece, options)
    boards = draw_boards(drawer)
    for board, _ in boards:
        with problems.gathering():
            check_board_fits(board, options)
    box: list[Drawing] = []
    with problems.gathering():
        box = draw_box(drawer, game.box, options) if game.box else []
    kit = Kit(game, options, drawer, cards, boards, pieces, box=box)
    before_rulebook(kit)
    rulebook: list[Drawing] = []
    with problems.gathering():
        if with_rulebook and (game.rules or game.rulebook):
            from generator.printing.rulebook.booklet import draw_rulebook  # slow to load, and many games have none
            from generator.printing.rulebook.catalogue import Catalogue

            rulebook = draw_rulebook(Catalogue(drawer, cards, pieces, kit.board, is_whole), options)
    if not any(problem.is_error for problem in problems):
        check_game(game, problems)
        fronts = [*((card.card, card.front) for card in cards), *(piece[:2] for piece in pieces), *boards]
        check_own_fields(fronts, game, problems)
        if options.backs != Backs.NONE:  # a field may be for the back alone
            drawer.checks.check_unused(drawer.layouts)
    credits_icons = drawer.typesetter.icons.needs_credit and not rulebook  # a booklet carries the credit itself
    return replace(kit, rulebook=rulebook, options=replace(options, credits_icons=credits_icons))
