"""A game's components for a screen or a shop, where no paper limits their size."""

from generator.drawing.composer import Composer
from generator.drawing.faces import draw_cards
from generator.printing.kit import Kit
from generator.printing.paper import Backs, Ink, PrintOptions
from generator.source.game import Game
from generator.source.problems import Problems


def draw_loose_kit(game: Game, options: PrintOptions, problems: Problems) -> Kit:
    """The cards, pieces and board, without the rulebook and the box."""
    composer = Composer(game, problems, is_low_ink=options.ink == Ink.LOW)
    cards = draw_cards(composer, with_backs=options.backs != Backs.NONE)
    pieces = [(piece, composer.draw_alone(piece)) for piece in game.pieces if piece.copies]
    return Kit(game, options, cards, composer.draw_alone(game.board) if game.board else None, pieces)
