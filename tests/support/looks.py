"""Where a drawing's words lie, to find any that are lost or overlap."""

import re
from itertools import combinations

from generator.drawing.shapes import MM_PER_POINT, Group, Rect, Words, transformed


def placed_words(parts, matrices=()):
    """Each run of words with its box, from its baseline to the top of its capitals."""
    for part in parts:
        if isinstance(part, Group):
            yield from placed_words(part.shapes, (part.matrix, *matrices) if part.matrix else matrices)
        elif isinstance(part, Words) and part.text.strip() and not part.halo:
            tall = part.points * MM_PER_POINT * 0.68
            yield part, Rect.around(transformed(Rect(part.x, part.y - tall, part.width, tall).corners, matrices))


def overlaps(drawing):
    return [
        (first.text, second.text)
        for (first, one), (second, other) in combinations(placed_words(drawing.shapes), 2)
        if min(one.right, other.right) - max(one.x, other.x) > 0.1
        and min(one.bottom, other.bottom) - max(one.y, other.y) > 0.1
    ]


def lost(drawing, texts):
    """The words of these texts that it does not print, in any letter case."""
    printed = "".join(words.text for words, _ in placed_words(drawing.shapes)).casefold()
    return [word for text in texts for word in re.findall(r"[^\W_]+", str(text).casefold()) if word not in printed]
