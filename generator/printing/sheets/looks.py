"""One page that shows a few of a game's cards in each look."""

from dataclasses import replace

from generator.common.problems import Problems
from generator.drawing import paths
from generator.drawing.colours import grey
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.drawing.labels import plain_line
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, moved, transform
from generator.printing.document import to_pdf
from generator.printing.paper import Ink, PrintOptions
from generator.source.model.game import Game
from generator.source.model.game_looks import LOOKS
from generator.source.templating.fill_ins import filled_in

TITLE = "Looks"
_CARDS = 5
_MARGIN, _GAP, _HEADING = 10, 2, 7


def looks_pdf(game: Game, options: PrintOptions, problems: Problems) -> bytes:
    game, page = _with_few_cards(filled_in(game, problems)), options.paper.size
    step = (page.height - 2 * _MARGIN) / len(LOOKS)
    parts: list[Part] = []
    for index, look in enumerate(LOOKS):
        cards = draw_cards(ComponentDrawer(game.in_look(look), problems, options.ink == Ink.LOW))
        faces = [card.front for card in cards] + [card.back for card in cards[-1:] if card.back]
        top = _MARGIN + index * step + _HEADING
        parts.append(moved(plain_line(f"look: {look}", 11, bold=True).parts, _MARGIN, top - _GAP))
        parts += _in_a_row(faces, Rect(_MARGIN, top, page.width - 2 * _MARGIN, step - _HEADING))
    return to_pdf([Drawing(page, tuple(parts))], TITLE, options)


def _with_few_cards(game: Game) -> Game:
    """The cards that are not shown stay in their decks with no copies, since a look suits itself to a whole deck."""
    printed = [card for card in game.cards() if card.copies]
    shown = {id(printed[index * len(printed) // _CARDS]) for index in range(_CARDS) if printed}
    decks = (
        replace(deck, cards=tuple(card.model_copy(update={"copies": int(id(card) in shown)}) for card in deck.cards))
        for deck in game.decks
    )
    return replace(game, decks=tuple(decks))


def _in_a_row(faces: list[Drawing], box: Rect) -> list[Part]:
    room = box.width - _GAP * (len(faces) - 1)
    scale = min([box.height / face.size.height for face in faces] + [room / sum(face.size.width for face in faces)])
    parts: list[Part] = []
    left = box.x
    for face in faces:
        edge = paths.rectangle(Rect(0, 0, *face.size), 3)
        trimmed = Group((face,), clip=edge), Shape(edge, stroke=grey(0.7), line=0.3)
        parts.append(Group(trimmed, transform(left, box.y, across=scale)))
        left += face.size.width * scale + _GAP
    return parts
