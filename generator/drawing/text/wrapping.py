"""Breaking text into lines. Widths are multiples of the font size, so one measuring serves every size."""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.drawing.fonts import Face, Fonts
from generator.drawing.icons import Icon, IconSet
from generator.source.model.markup import Span

ICON_WIDTH = 1.06
_MOST_BALANCED_WORDS = 60
_PAUSES = {".": 45, ":": 45, "?": 45, "!": 45, ";": 30, ",": 14}
"""How much unevenness, in squared font sizes, a break after each mark is worth."""
_CJK = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0002fa1f"
_PIECES = re.compile(f"\n| +|[{_CJK}]|[^ \n{_CJK}]+?(?:[-/–—](?=[^\\W\\d])|(?=[ \n{_CJK}]|$))")
_IS_CJK = re.compile(f"[{_CJK}]")
_NEVER_FIRST = frozenset("、。，．・：；？！ー）」』】〕〉》］｝ぁぃぅぇぉっゃゅょァィゥェォッャュョ々…),.:;!?]")
_NEVER_LAST = frozenset("（「『【〔〈《［｛([")


class Fragment(NamedTuple):
    """Text in one face, or an icon."""

    text: str
    source: Face | Icon
    width: float
    link: str = ""


class Word(NamedTuple):
    """What may not be broken, and the gap before it when it does not start a line."""

    pieces: list[Fragment]
    gap: Fragment | None
    width: float


class Line(NamedTuple):
    pieces: list[Fragment]
    width: float


class MissingGlyph(ValueError):
    def __init__(self, character: str) -> None:
        super().__init__(_missing_glyph(character))
        self.character = character


class Measurer:
    """Turns spans into paragraphs of measured words."""

    def __init__(self, fonts: Fonts, icons: IconSet, icon_characters: str = "") -> None:
        """`icon_characters` print as their icons even where the font has them."""
        self.fonts, self.icons = fonts, icons
        self._claimed = frozenset("".join(icon_characters.replace(",", " ").split()))

    def paragraphs(self, spans: list[Span], family: str, tracking: float) -> list[list[Word]]:
        """Raises MissingGlyph, or ValueError for an unknown family."""
        paragraphs: list[list[Word]] = [[]]
        gap: Fragment | None = None
        pieces = (each._replace(link=span.link) for span in spans for each in self._pieces([span], family, tracking))
        for piece in pieces:
            words = paragraphs[-1]
            if piece.text == "\n":
                paragraphs.append([])
            elif piece.text.startswith(" "):
                gap = piece
            elif words and not gap and not _may_break(words[-1].pieces[-1], piece):
                words[-1] = Word([*words[-1].pieces, piece], words[-1].gap, words[-1].width + piece.width)
            else:
                words.append(Word([piece], gap, piece.width))
                gap = None
        return paragraphs

    def _pieces(self, spans: list[Span], family: str, tracking: float) -> Iterator[Fragment]:
        for span in spans:
            if span.is_icon:
                yield Fragment("", self.icons.get(span.text), ICON_WIDTH)
                continue
            face = self.fonts.face(family, span.bold, span.italic)
            characters = span.text.replace("\n", "")
            is_covered = face.has(characters)
            if not is_covered and family != "body":  # one face for a whole title looks better than a patchwork
                span = span._replace(bold=span.bold or family == "display")
                face = self.fonts.face("body", span.bold, span.italic)
            for text in _PIECES.findall(span.text):
                if text == "\n":
                    yield Fragment(text, face, 0)
                elif (is_covered or face.has(text)) and self._claimed.isdisjoint(text):
                    yield Fragment(text, face, face.width(text) + tracking * len(text))
                else:
                    yield from (self._substitute(character, face, span, tracking) for character in text)

    def _substitute(self, character: str, face: Face, span: Span, tracking: float) -> Fragment:
        if character in self._claimed and (icon := self.icons.for_character(character)):
            return Fragment("", icon, ICON_WIDTH)
        if face.has(character):
            return Fragment(character, face, face.width(character) + tracking)
        is_cjk = bool(_IS_CJK.match(character))
        if not is_cjk and (icon := self.icons.for_character(character)):
            return Fragment("", icon, ICON_WIDTH)
        # One regional face for all of a Chinese text, though the Japanese face has some of its characters.
        wanted = ["".join(_IS_CJK.findall(span.text))] if is_cjk else []
        for text in (*wanted, character):
            if other := self.fonts.fallback(text, span.bold, span.italic):
                return Fragment(character, other, other.width(character) + tracking)
        raise MissingGlyph(character)


def _missing_glyph(character: str) -> str:
    name = unicodedata.name(character, "")
    cure = "Remove it, or name a font that has it under 'fonts' in game.yaml."
    if _IS_CJK.match(character) or name.startswith("HANGUL"):
        cure = (
            'For Chinese, Japanese and Korean, install the cjk extra: pip install ".[cjk]" in ascension-pnp\'s folder.'
        )
    return f"no font has the character '{character}' ({f'U+{ord(character):04X} {name}'.strip()}). {cure}"


def _may_break(before: Fragment, after: Fragment) -> bool:
    if not before.text and not after.text:
        return True
    if after.text[:1] in _NEVER_FIRST or before.text[-1:] in _NEVER_LAST:
        return False
    is_after_dash = len(before.text) > 1 and before.text[-1] in "-/–—" and after.text[:1].isalpha()
    return is_after_dash or bool(_IS_CJK.match(before.text[-1:]) or _IS_CJK.match(after.text))


def wrap(words: Iterable[Word], room: float) -> list[Line]:
    """Lines filled one after another. A word that is wider than the room sticks out."""
    lines = []
    pieces: list[Fragment] = []
    width = 0.0
    for word in words:
        gap = word.gap.width if word.gap and pieces else 0
        if pieces and width + gap + word.width > room:
            lines.append(Line(pieces, width))
            pieces, width, gap = [], 0, 0
        if word.gap and gap:
            pieces.append(word.gap)
        pieces += word.pieces
        width += gap + word.width
    return [*lines, Line(pieces, width)]


def balance(words: list[Word], room: float) -> list[Line]:
    """As many lines as `wrap` gives, but of similar lengths and broken after punctuation, as centred text should be."""
    filled = wrap(words, room)
    if len(filled) == 1 or len(words) > _MOST_BALANCED_WORDS or any(line.width > room for line in filled):
        return filled
    ends = list(accumulate((word.width + (word.gap.width if word.gap else 0) for word in words), initial=0.0))
    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}  # the least ugly breaks up to each word
    for _ in filled:
        reached: dict[int, tuple[float, list[int]]] = {}
        for start, (ugliness, breaks) in best.items():
            for end in range(start + 1, len(words) + 1):
                width = ends[end] - ends[start + 1] + words[start].width
                if width > room + 1e-9:
                    break
                total = ugliness + width**2 - _PAUSES.get(words[end - 1].pieces[-1].text[-1:], 0)
                reached[end] = min(reached.get(end, (math.inf, [])), (total, [*breaks, end]))
        best = reached
    return [wrap(words[start:end], math.inf)[0] for start, end in pairwise(best[len(words)][1])]
