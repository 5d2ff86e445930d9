"""Text in letters of one width, such as a diagram drawn with them."""

from dataclasses import replace

from generator.drawing.shapes import MM_PER_POINT, moved
from generator.drawing.text import SMALLEST_POINTS, TextLine, TextStyle
from generator.printing.rulebook.typesetting import BookletText
from generator.source.model.looks import TextLook

_CODE = TextStyle(8.5, font="mono", plain=True, leading=1.25)
_CODE_LETTER = 0.6


def code_lines(text_setter: BookletText, text: str, width: float) -> list[TextLine]:
    """Every letter keeps its place. Type shrinks to fit the longest line, and only then is a line broken."""
    rows = text.expandtabs(4).rstrip().split("\n")
    fitting = width / (max(1, *map(len, rows)) * _CODE_LETTER * MM_PER_POINT)
    style = replace(_CODE, points=max(SMALLEST_POINTS, min(_CODE.points, fitting - 0.01)))
    letter = style.points * _CODE_LETTER * MM_PER_POINT
    across, lines = max(1, int(width / letter)), []
    for row in (each[start : start + across] for each in rows for start in range(0, len(each) or 1, across)):
        words = text_setter.whole(TextLook().on(row.strip().replace(" ", "\u00a0")), 10 * width, style)
        part = moved(words.parts, (len(row) - len(row.lstrip())) * letter, 0)
        lines.append(TextLine((part,), style.points * style.leading * MM_PER_POINT, width))
    return lines
