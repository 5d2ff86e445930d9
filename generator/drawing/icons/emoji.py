"""Emoji as icons. They are outlines, except those that only a colour tells apart."""

import re
import unicodedata
from functools import cache

from generator.drawing.colours import Colour, parse_colour
from generator.drawing.icons.glyphs import glyph_outline
from generator.drawing.text.fonts import installed_face, noto_file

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


@cache
def emoji_names() -> dict[str, str]:
    """Each picture in Noto Emoji, by its name in Unicode, such as 'steam-locomotive'."""
    face = installed_face(noto_file("Emoji"))
    named = (
        each for block in _BLOCKS for each in map(chr, block) if unicodedata.category(each) == "So" and face.has(each)
    )
    return {unicodedata.name(each).lower().replace(" ", "-"): each for each in named}


def emoji_outline(typed: str, side: float, weight: int = 400) -> str | None:
    """Of one emoji, which may be a sequence such as a keycap or a flag; or of an enclosing mark by itself."""
    names = ("SansSymbols", "Emoji") if unicodedata.category(typed[0]) == "Me" else ("Emoji",)
    found = (glyph_outline(installed_face(noto_file(name), weight), _SKIN_TONE.sub("", typed), side) for name in names)
    return next(filter(None, found), None)


def emoji_colour(typed: str) -> Colour | None:
    named = _COLOURED.fullmatch(unicodedata.name(typed[0], ""))
    colour = _NAMED_OTHERWISE.get(typed[0]) or (named[1] if named else None)
    return parse_colour(_COLOURS.get(colour, colour)) if colour else None
