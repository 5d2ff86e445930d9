"""Text for cards, boards, the booklet and the playtest report: fonts, shaping, direction, lines and flow."""

from generator.drawing.text.runs import MissingGlyph
from generator.drawing.text.typesetter import SMALLEST_POINTS, TextLine, TextStyle, TooLong, Typesetter, joined

__all__ = ["SMALLEST_POINTS", "MissingGlyph", "TextLine", "TextStyle", "TooLong", "Typesetter", "joined"]
