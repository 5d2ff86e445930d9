"""Text for cards, boards, the booklet and the playtest report: fonts, shaping, direction, lines and flow."""

from generator.drawing.text.typesetter import (
    SMALLEST_POINTS,
    TextLine,
    TextStyle,
    TooLong,
    Typesetter,
    joined,
    right_edge,
)
from generator.drawing.text.wrapping import MissingGlyph

__all__ = ["SMALLEST_POINTS", "MissingGlyph", "TextLine", "TextStyle", "TooLong", "Typesetter", "joined", "right_edge"]
