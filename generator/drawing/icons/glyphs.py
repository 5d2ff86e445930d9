"""Fonts' glyphs as icons. Emoji are outlines, except those that only a colour tells apart."""

import re
import unicodedata
from functools import cache, lru_cache

from generator.drawing import paths
from generator.drawing.colours import Colour, parse_colour
from generator.drawing.text.fonts import installed_face, noto_file
from generator.drawing.text.typeface import Face, shaped

_COLOURS = {
    "RED": "#e53935",
    "ORANGE": "#fb8c00",
    "YELLOW": "#fdd835",
    "GREEN": "#43a047",
    "BLUE": "#1e78e5",
    "PURPLE": "#9c4dcc",
    "BROWN": "#8d5a3b",
    "BLACK": "#212121",
    "WHITE": "#ffffff",
}
_COLOURED = re.compile(
    rf"(?:LARGE |SMALL |MEDIUM )?({'|'.join(_COLOURS)}) (?:LARGE )?(?:CIRCLE|SQUARE|HEART|DIAMOND|BOOK|APPLE)"
)
_NAMED_OTHERWISE = {"❤": "RED", "📕": "RED", "🩷": "pink", "🩵": "lightblue", "🩶": "grey"}
_BLOCKS = range(0x2190, 0x2C00), range(0x1F300, 0x1FB00)
_SKIN_TONE = re.compile("(?<=.)[\U0001f3fb-\U0001f3ff]")


@lru_cache(maxsize=4096)
def glyph_outline(face: Face, text: str, side: float) -> str | None:
    """An outline that fills a square of this side. None unless the face draws this text as one glyph."""
    if not face.has(text):
        return None
    inked = []
    for glyph, _, _ in (glyph for cluster in shaped(face, text, "Zyyy").clusters for glyph in cluster.glyphs):
        face.draw(glyph, pen := paths.PathPen())
        inked += [(glyph, pen)] if pen.steps else []
    if len(inked) != 1:
        return None
    [(glyph, measured)] = inked
    (left, right), (bottom, top) = measured.extent(0), measured.extent(1)
    scale = side / max(right - left, top - bottom)
    across, down = (side - (left + right) * scale) / 2, (side + (top + bottom) * scale) / 2
    face.draw(glyph, pen := paths.PathPen(lambda point: (point[0] * scale + across, down - point[1] * scale)))
    return pen.path


@cache
def emoji_names() -> dict[str, str]:
    """Each picture in Noto Emoji, by its name in Unicode, such as 'steam-locomotive'."""
    face = installed_face(noto_file("Emoji"))
    named = (
        each for block in _BLOCKS for each in map(chr, block) if unicodedata.category(each) == "So" and face.has(each)
    )
    return {unicodedata.name(each).lower().replace(" ", "-"): each for each in named}


def emoji_outline(typed: str, side: float, weight: int = 400) -> str | None:
    """The outline of one emoji, which may be a sequence such as a flag, or of an enclosing mark by itself."""
    names = ("SansSymbols", "Emoji") if unicodedata.category(typed[0]) == "Me" else ("Emoji",)
    found = (glyph_outline(installed_face(noto_file(name), weight), _SKIN_TONE.sub("", typed), side) for name in names)
    return next(filter(None, found), None)


def emoji_colour(typed: str) -> Colour | None:
    named = _COLOURED.fullmatch(unicodedata.name(typed[0], ""))
    colour = _NAMED_OTHERWISE.get(typed[0]) or (named[1] if named else None)
    return parse_colour(_COLOURS.get(colour, colour)) if colour else None
