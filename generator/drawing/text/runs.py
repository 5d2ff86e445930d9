"""Dividing a paragraph into runs: stretches of one face, script and direction, and icons."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import uharfbuzz
from icu4py.breakers import CharacterBreaker

from generator.drawing.icons.icon_set import Icon, IconSet
from generator.drawing.text.fonts import TITLE_FAMILIES, Fonts
from generator.drawing.text.typeface import INVISIBLE, JOINER, Face, ShapedWord, shaped
from generator.source.model.markup import Span

ICON, ICON_WIDTH = "\ufffc", 1.06
"""What stands for an icon in a run's text, and its width in font sizes."""
SOFT_HYPHEN = "\u00ad"
BREAK_HINTS = re.compile("[\u00ad\u200b\u2060\ufeff]")
"""These only say where a line may break."""
_BEYOND_LATIN = re.compile("[^\0-\u02ff\u1e00-\u1eff\u2010-\u2027\u202f-\u205e\u20a0-\u20bf\u2212]")
_CJK = "[\u1100-\u11ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff\uff00-\uffef\U00020000-\U000323af]"
"""It is slow to compile, so that is left until it is needed."""
_ALWAYS_EMOJI = re.compile("[\u20e3⚪⚫⬛⬜\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]")
_JOINING_SCRIPTS = ("Arab", "Syrc", "Mong", "Nkoo", "Deva", "Beng", "Guru")
"""Space between their letters would cut a stroke."""
_WORDS = re.compile(" |[^ ]+")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_LANGUAGES = ("ar", "fa", "he", "ps", "ur", "yi")
"""Those that are written right to left."""


class RunStyle(NamedTuple):
    """How a run is set."""

    source: Face | Icon
    link: str = ""
    tracking: float = 0
    language: str = "en"
    script: str = "Latn"
    level: int = 0

    def shape(self, text: str) -> list[ShapedWord]:
        """Its words and spaces, from left to right."""
        face, _, tracking, language, script, level = self
        is_turned = level % 2 == 1
        words = [shaped(face, word, script, is_turned, language, not tracking) for word in _WORDS.findall(text)]
        return words[::-1] if is_turned else words

    def width_of(self, words: list[ShapedWord]) -> float:
        width = sum([word.width for word in words])
        return width + self.tracking * sum([len(word.clusters) for word in words]) if self.tracking else width

    def width(self, text: str) -> float:
        """The text's width, as a multiple of the font size."""
        return self.width_of(self.shape(text)) if isinstance(self.source, Face) else ICON_WIDTH * len(text)


class Run(NamedTuple):
    text: str
    setting: RunStyle


class MissingGlyph(ValueError):
    def __init__(self, character: str, cure: str = "") -> None:
        code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        if re.match(_CJK, character) and not cure:
            install = 'pip install ".[cjk]" or pipx install --force ".[cjk]", in ascension-pnp\'s folder'
            cure = f"For Chinese, Japanese and Korean, install the cjk extra: {install}."
        cure = cure or "Remove it, or name a font that has it under 'fonts' in game.yaml."
        super().__init__(f"no font has the character '{character}' ({code}). {cure}")
        self.character = character


class RunFinder:
    def __init__(self, fonts: Fonts, icons: IconSet) -> None:
        self.fonts, self.icons = fonts, icons

    def runs(self, spans: list[Span], family: str, tracking: float) -> tuple[list[Run], bool]:
        """Also returns whether they read right to left. Raises MissingGlyph, or ValueError for an unknown family."""
        runs = [run for span in spans for run in self._in_span(span, family, tracking)]
        if not (found := _levels("".join([run.text for run in runs]), self.fonts.language)):
            return runs, False
        base, each = found[0], iter(found[1])
        levelled = [
            Run("".join(characters), setting._replace(level=level))
            for text, setting in runs
            for level, characters in groupby(text, lambda _: next(each))
        ]
        return _with_joiners(levelled), base == 1

    def _in_span(self, span: Span, family: str, tracking: float) -> Iterator[Run]:
        if span.is_icon:
            yield Run(ICON, RunStyle(self.icons.get(span.text), span.link))
            return
        face = self.fonts.face(family, span.bold, span.italic)
        setting = RunStyle(face, span.link, tracking, self.fonts.language)
        if not _BEYOND_LATIN.search(span.text) and face.has(span.text) and self.icons.claimed.isdisjoint(span.text):
            yield Run(span.text, setting)
            return
        span = span._replace(bold=span.bold or family in ("display", *TITLE_FAMILIES))
        letters = "".join(filter(str.isalpha, span.text))
        if not face.has(letters) and (body := self.fonts.face("body", span.bold, span.italic)).has(letters):
            face = body  # one face for a whole title looks better than a patchwork
        for (source, script), group in groupby(self._sources(span, face), lambda found: found[1:]):
            text = "".join([text for text, _, _ in group])
            spacing = 0 if script in _JOINING_SCRIPTS else tracking
            yield Run(text, setting._replace(source=source, script=script, tracking=spacing))

    def _sources(self, span: Span, face: Face) -> Iterator[tuple[str, Face | Icon, str]]:
        """Each character with its marks. Spaces, digits and punctuation take the script of what they follow."""
        first = next(filter(_script, span.text), " ")
        script, cjk = _script(first) or "Latn", "".join(set(re.findall(_CJK, span.text)))
        last = face if face.has(first) else self.fonts.fallback(first + cjk, span.bold, span.italic, script) or face
        for typed in _characters(span.text):
            script = _script(typed[0]) or script
            if BREAK_HINTS.match(typed) or (last.has(typed) and (typed == " " or INVISIBLE.fullmatch(typed))):
                yield typed, last, script
            elif icon := self._icon(typed, face):
                yield ICON, icon, script
            else:
                last = face if face.has(typed) else self._fallback(typed, span, script, cjk)
                yield typed, last, script

    def _icon(self, typed: str, face: Face) -> Icon | None:
        first = typed[0]
        if unicodedata.category(first) == "Me":
            return self.icons.for_emoji(first)
        is_plain = len(INVISIBLE.sub("", typed)) == 1
        if is_plain and first in self.icons.claimed:
            return self.icons.for_character(first)
        if (face.has(typed) and not _ALWAYS_EMOJI.search(typed)) or (re.match(_CJK, first) and first.isalpha()):
            return None
        built_in = self.icons.for_character(first) if is_plain and typed != "❤\ufe0f" else None
        return built_in or self.icons.for_emoji(typed)

    def _fallback(self, typed: str, span: Span, script: str, cjk: str) -> Face:
        if mark := next((each for each in typed if unicodedata.category(each) == "Me"), None):
            raise MissingGlyph(mark, f"It can stand alone, but not over '{typed[0]}': put a space before it.")
        # One regional face for all of a Chinese text, though the Japanese face has some of its characters.
        for text in (typed + cjk, typed) if re.match(_CJK, typed) else (typed,):
            if face := self.fonts.fallback(text, span.bold, span.italic, script):
                return face
        raise MissingGlyph(next((each for each in typed if not self.fonts.fallback(each, False, False)), typed[-1]))


def _characters(text: str) -> Iterator[str]:
    """The characters as a reader counts them, except that a mark after a space stands alone."""
    for typed in CharacterBreaker(text, "en"):
        yield from (" ", typed[1:]) if typed[0] == " " and typed[1:] else (typed,)


@lru_cache(maxsize=4096)
def _script(character: str) -> str:
    """Its ISO 15924 code, or nothing for a character that scripts share."""
    buffer = uharfbuzz.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    code: str = buffer.script or "Zyyy"
    return "" if code in ("Zyyy", "Zinh", "Zzzz") else "Hani" if code in ("Hira", "Kana") else code


def _with_joiners(runs: list[Run]) -> list[Run]:
    """An Arabic word stays joined where its style changes, as after a prefix on a bold keyword."""
    for index in range(1, len(runs)):
        before, after = runs[index - 1 : index + 1]
        if all(run.setting.script == "Arab" for run in (before, after)) and after.text[0].isalpha():
            word = before.text.rpartition(" ")[2]
            if word and isinstance(before.setting.source, Face) and _joins_on(word, before.setting):
                runs[index - 1] = before._replace(text=before.text + JOINER)
                runs[index] = after._replace(text=JOINER + after.text)
    return runs


def _joins_on(word: str, setting: RunStyle) -> bool:
    alone, joined = (
        [cluster.glyphs[-1] for cluster in setting.shape(text)[0].clusters if cluster.glyphs]
        for text in (word, word + JOINER)
    )
    return alone != joined


def _levels(text: str, language: str) -> tuple[int, list[int]] | None:
    """The paragraph's level and each character's, unless it all runs left to right.

    These are from Unicode's bidirectional algorithm, in which an odd level runs right to left. The first letter
    decides the paragraph's direction, except in a language that is written right to left.
    """
    if not _RIGHT_TO_LEFT.search(text):
        return None
    from bidi import get_display

    # The library gives levels only in this description: one for each byte, and then the paragraph's.
    described = get_display(text, base_dir="R" if language.partition("-")[0] in _LANGUAGES else None, debug=True)
    *of_bytes, base = map(int, re.findall(r"Level\(\s*(\d+)", str(described).rpartition("levels: [")[2]))
    starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
    return base, [of_bytes[start] for start in starts]


def isolated(text: str) -> str:
    """The text, marked so that its direction will not turn round the sentence that it is put into."""
    return f"\u2068{text}\u2069" if _RIGHT_TO_LEFT.search(text) else text


def left_to_right(run_levels: Sequence[int]) -> list[int]:
    """The indexes of a line's runs, in the order that they stand on the page."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        stretches = groupby(order, [each >= level for each in run_levels].__getitem__)
        order = [index for is_turned, stretch in stretches for index in list(stretch)[:: -1 if is_turned else 1]]
    return order
