"""Everything that one game prints: drawn and checked first, then put on paper."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.common.names import match_name
from generator.common.problems import Problems
from generator.common.translated import id_of
from generator.drawing.components.checks import check_own_fields
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import (
    PrintedBoard,
    PrintedCard,
    PrintedPiece,
    draw_boards,
    draw_cards,
    draw_pieces,
)
from generator.drawing.shapes import Drawing
from generator.printing.document import Document
from generator.printing.paper import Backs, Ink, Paper, PrintOptions
from generator.printing.sheets.boards import board_document, check_board_fits
from generator.printing.sheets.boxes import box_document, draw_box
from generator.printing.sheets.cards import card_document, check_card_fits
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
    def parts(self) -> dict[str, int]:
        """How many things it has of each of PARTS, leaving out the parts that it lacks."""
        things = self.cards, self.boards, self.pieces, self.rulebook, self.box
        return {part: len(each) for part, each in zip(PARTS, things, strict=True) if each}

    @property
    def icon_credit(self) -> str:
        """The credit that the built-in icons' licence asks for, or nothing if none of them was drawn."""
        return self.game.locale.say("sheets.icon_credit") if self.drawer.typesetter.icons.needs_credit else ""

    def documents(self) -> Iterator[tuple[str, Document]]:
        options, bled = self.options, self.drawer.bled
        if self.cards:
            yield "cards", card_document(self.cards, options, bled)
        if self.boards:
            yield "board", board_document(self.boards, options, bled)
        if self.pieces:
            yield "pieces", piece_document(self.pieces, options, bled)
        if self.rulebook:
            from generator.printing.rulebook.booklet import rulebook_document

            yield "rulebook", rulebook_document(self.rulebook, options)
        if self.box and self.game.box:
            yield "box", box_document(self.box, self.game.box.copies, options)


def draw_kit(
    game: Game,
    options: PrintOptions,
    problems: Problems,
    with_rulebook: bool = True,
    booklet_paper: Paper | None = None,
    new_drawer: Callable[[Game, Problems, bool], ComponentDrawer] = ComponentDrawer,
    before_rulebook: Callable[[Kit], None] = lambda _: None,
) -> Kit:
    """Whatever could stop a build is in `problems` once this returns. The kit's game is filled in."""
    is_whole = not any(problem.is_error and problem.place.file in game.files for problem in problems)
    game = replace(filled_in(game, problems), has_placeholders=options.placeholders)
    options = replace(options, locale=game.locale, title=game.title, version=game.version, author=game.author)
    drawer = new_drawer(game, problems, options.ink == Ink.LOW)
    cards = draw_cards(drawer, with_backs=options.backs != Backs.NONE)
    for card in {card.deck.size: card for card in cards}.values():
        with problems.gathering():
            check_card_fits(card, options)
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

            catalogue = Catalogue(drawer, cards, pieces, boards, is_whole)
            rulebook = draw_rulebook(catalogue, replace(options, paper=booklet_paper or options.paper))
    if not any(problem.is_error for problem in problems):
        check_game(game, problems)
        fronts = [*((card.card, card.front) for card in cards), *(piece[:2] for piece in pieces), *boards]
        check_own_fields(fronts, game, problems)
        if options.backs != Backs.NONE:  # a field may be for the back alone
            drawer.checks.check_unused(drawer.layouts)
    credits_icons = drawer.typesetter.icons.needs_credit and not rulebook  # a booklet carries the credit itself
    return replace(kit, rulebook=rulebook, options=replace(options, credits_icons=credits_icons))


def select(kits: Sequence[Kit], typed: Sequence[str] | None) -> Sequence[Kit]:
    """What --only asks for: cards, pieces, boards, decks, types of card, or parts such as 'board'.

    A translated name may be typed in either language. With no names, this returns the kits themselves.
    """
    if not typed:
        return kits
    names = [name for kit in kits for card in kit.cards for name in (card.card.name, card.deck.name, card.card.type)]
    names += [piece.name for kit in kits for piece, _, _ in kit.pieces]
    names += [part for kit in kits for part in kit.parts]
    names += [name for kit in kits if kit.boards[1:] for name in ("boards", *(board.name for board, _ in kit.boards))]
    # 'Guard' and 'guard' are one choice, so that they are not ambiguous with each other.
    choices = {each.casefold(): each for name in reversed(names) if name for each in (name, id_of(name))}
    wanted = {match_name(name, choices.values(), "card, deck or part").casefold() for name in typed}

    def is_wanted(*names: str | None) -> bool:
        return any(each.casefold() in wanted for name in names if name for each in (name, id_of(name)))

    return [
        replace(
            kit,
            cards=[card for card in kit.cards if is_wanted("cards", card.card.name, card.deck.name, card.card.type)],
            boards=[board for board in kit.boards if is_wanted("board", "boards", board[0].name)],
            pieces=[piece for piece in kit.pieces if is_wanted("pieces", piece[0].name)],
            rulebook=kit.rulebook if is_wanted("rulebook") else (),
            box=kit.box if is_wanted("box") else (),
        )
        for kit in kits
    ]
