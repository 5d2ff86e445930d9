"""Card text that was typed for another card tool, as a look prints it. The plain look prints it as typed."""

import re

from generator.common.wording import as_text
from generator.source.model.components import Card
from generator.source.model.game import Deck
from generator.source.readers.fields import plain_heading

_CELL = re.compile(r"\{\{ *([^{}#]+?) *(?:#([0-9]{1,6}) *)?\}\}")
"""{{ name }} is a cell of this card's row, and {{ name #7 }} is one of row 7."""
_ITALIC = re.compile(r"(?<![\w\[])_([^\W_][^_\n]*?)(?<=\S)_(?![\w\]])")


def in_our_markup(card: Card, deck: Deck) -> Card:
    """A reference to a cell that does not exist stays as it was typed."""

    def cell(found: re.Match[str]) -> str:
        rows = [each for each in deck.cards if each.place().line == int(found[2])] if found[2] else [card]
        cells = {plain_heading(key): value for row in rows for key, value in row.values().items()}
        return as_text(cells.get(plain_heading(found[1]))) or found[0]

    text = _ITALIC.sub(r"*\1*", _CELL.sub(cell, card.text))
    return card if text == card.text else card.model_copy(update={"text": text})
