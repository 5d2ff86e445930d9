"""Text in letters of one width, such as a diagram drawn with them."""

import textwrap
from dataclasses import replace

from generator.drawing.shapes import MM_PER_POINT, moved
from generator.drawing.text import SMALLEST_POINTS, TextLine, TextStyle
from generator.printing.rulebook.typesetting import BookletText
from generator.source.model.markup import TextLook

_CODE = TextStyle(8.5, font="mono", plain=True, leading=1.25)
_CODE_LETTER = 0.6
_PROSE_LETTERS = 0.7
"""The share of letters in sentences. A diagram has more spaces and signs."""


def code_lines(text_setter: BookletText, text: str, width: float) -> list[TextLine]:
    """A line breaks between words. A diagram first shrinks, so that it may keep its lines."""
    rows = text.expandtabs(4).rstrip().split("\n")
    is_prose = sum(map(str.isalpha, text)) > _PROSE_LETTERS * len("".join(map(str.strip, rows)))
    fitting = width / (max(1, *map(len, rows)) * _CODE_LETTER * MM_PER_POINT) if not is_prose else _CODE.points
    style = replace(_CODE, points=max(SMALLEST_POINTS, min(_CODE.points, fitting - 0.01)))
    letter = style.points * _CODE_LETTER * MM_PER_POINT
    across, lines = max(1, int(width / letter)), []
    for row in (part for whole in rows for part in _wrapped(whole, across)):
        words = text_setter.whole(TextLook().on(row.strip().replace(" ", "\u00a0")), 10 * width, style)
        part = moved(words.parts, (len(row) - len(row.lstrip())) * letter, 0)
        lines.append(TextLine((part,), style.points * style.leading * MM_PER_POINT, width))
    return lines


def _wrapped(row: str, across: int) -> list[str]:
    indent = " " * min(len(row) - len(row.lstrip()), across // 2)
    return (
        [row]
        if len(row) <= across
        else textwrap.wrap(row.strip(), across, initial_indent=indent, subsequent_indent=indent)
    )
