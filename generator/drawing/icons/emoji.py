"""Emoji as icons. They are outlines, except those that only a colour tells apart."""

import re
import unicodedata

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
_SKIN_TONE = re.compile("(?<=.)[\U0001f3fb-\U0001f3ff]")


def emoji_outline(typed: str, side: float) -> str | None:
    """Of one emoji, which may be a sequence such as a keycap or a flag; or of an enclosing mark by itself."""
    names = ("SansSymbols", "Emoji") if unicodedata.category(typed[0]) == "Me" else ("Emoji",)
    found = (glyph_outline(installed_face(noto_file(name)), _SKIN_TONE.sub("", typed), side) for name in names)
    return next(filter(None, found), None)


def emoji_colour(typed: str) -> Colour | None:
    named = _COLOURED.fullmatch(unicodedata.name(typed[0], ""))
    colour = _NAMED_OTHERWISE.get(typed[0]) or (named[1] if named else None)
    return parse_colour(_COLOURS.get(colour, colour)) if colour else None
