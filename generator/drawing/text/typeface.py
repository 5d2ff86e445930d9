"""One font at one weight and slant, and the glyphs that HarfBuzz picks from it for a word."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb

UNITS = 2000
"""How many of a face's units make its font size."""
INVISIBLE = re.compile("[\u034f\u061c\u200c-\u200f\u202a-\u202e\u2066-\u2069\ufe00-\ufe0f\U000e0020-\U000e01ef]")
"""Joiners, direction marks and variation selectors, which need no glyph."""
NON_JOINER, JOINER = "\u200c", "\u200d"
_BOLD_FROM = 600
_THICKENING, _SLANT = 0.02, 0.2
_FARTHEST = 4 * UNITS  # a pile of accents must stay within a font's coordinates
_JOINING_PUNCTUATION = re.compile(r"--|~")
_NO_LIGATURES = {"liga": False, "clig": False}


class Cluster(NamedTuple):
    """The least that can be selected: a letter with its marks, a ligature or a syllable."""

    text: str
    glyphs: tuple[tuple[int, int, int], ...]
    """Each with how far across and up it is."""
    width: int


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class ShapedWord:
    face: "Face"
    clusters: tuple[Cluster, ...]
    """From left to right."""
    advances: tuple[int, ...]
    """Of each cluster, with its kerning."""
    is_right_to_left: bool
    width: float
    """As a multiple of the font size."""

    def __repr__(self) -> str:
        """For a drawing's fingerprint, which has the text and the face already."""
        return "<" if self.is_right_to_left else ">"


class Face:
    def __init__(
        self,
        name: str,
        tables: Any,
        weight: int = 400,
        *,
        thicken: bool = False,
        slant: bool = False,
        features: Mapping[str, bool] | None = None,
        space: float | None = None,
        joins_punctuation: bool = True,
    ) -> None:
        """`thicken` and `slant` ask for bold and italic that this file may lack: its axes give them, or we do."""
        self.name, self._features, self._space = name, dict(features or {}), space
        self._joins_punctuation = joins_punctuation
        self._font = font = hb.Font(tables)
        font.scale = UNITS, UNITS
        axes = {axis.tag: axis for axis in tables.axis_infos}
        leaning = {"ital": 1} if "ital" in axes else {"slnt": -12}
        font.set_variations({"wght": weight, **(leaning if slant else {})})
        if thicken and ("wght" not in axes or axes["wght"].max_value < _BOLD_FROM):
            font.synthetic_bold = _THICKENING, _THICKENING, False
        if slant and not axes.keys() & leaning.keys():
            font.synthetic_slant = _SLANT
        self.cap_height: float = min(font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT) / UNITS, 0.74)
        self._has: set[str] = set()

    def has(self, text: str) -> bool:
        if self._has.issuperset(text):
            return True
        self._has.update(filter(self._can_draw, set(text) - self._has))
        return self._has.issuperset(text)

    def draw(self, glyph: int, pen: Any) -> None:
        """The pen has the methods moveTo, lineTo, qCurveTo, curveTo and closePath."""
        self._font.draw_glyph_with_pen(glyph, pen)

    def _can_draw(self, character: str) -> bool:
        kind = unicodedata.category(character)
        if kind in ("Cc", "Cs"):
            return False
        # HarfBuzz makes any width of space from the ordinary one.
        return bool(INVISIBLE.match(character) or self._font.get_nominal_glyph(32 if kind == "Zs" else ord(character)))

    def shape(
        self,
        text: str,
        script: str = "Latn",
        is_right_to_left: bool = False,
        language: str = "en",
        ligatures: bool = True,
    ) -> ShapedWord:
        buffer, font = hb.Buffer(), self._font
        buffer.add_codepoints(list(map(ord, text)))
        buffer.script, buffer.language, buffer.direction = script, language, "rtl" if is_right_to_left else "ltr"
        ligatures = ligatures and (self._joins_punctuation or not _JOINING_PUNCTUATION.search(text))
        hb.shape(font, buffer, self._features if ligatures else self._features | _NO_LIGATURES)
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        grouped = [(start, list(group)) for start, group in groupby(glyphs, lambda glyph: glyph[0].cluster)]
        starts = sorted(start for start, _ in grouped)
        ends = dict(zip(starts, [*starts[1:], len(text)], strict=False))
        clusters, advances = [], []
        for start, group in grouped:
            placed, x = [], 0
            for glyph, position in group:
                if abs(x + position.x_offset) < _FARTHEST and abs(position.y_offset) < _FARTHEST:
                    placed.append((glyph.codepoint, x + position.x_offset, position.y_offset))
                x += position.x_advance
            typed = text[start : ends[start]]
            if not x and INVISIBLE.fullmatch(typed) and typed != NON_JOINER:
                continue
            width = font.get_glyph_h_advance(placed[0][0]) if len(placed) == 1 and x else x
            if self._space and typed in (" ", "\u00a0"):
                width = x = round(self._space * UNITS)
            clusters.append(Cluster(typed.strip(JOINER) if is_right_to_left else typed, tuple(placed), width))
            advances.append(x)
        return ShapedWord(self, tuple(clusters), tuple(advances), is_right_to_left, sum(advances) / UNITS)


shaped = lru_cache(maxsize=20_000)(Face.shape)
"""A deck repeats its words, so each is shaped once."""
