"""Breaking runs into lines. Widths are multiples of the font size, so one measuring serves every size."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from icu4py.breakers import LineBreaker

from generator.drawing.text.runs import BREAK_HINTS, ICON, SOFT_HYPHEN, Run
from generator.drawing.text.typeface import Face

_MOST_BALANCED_WORDS = 60
_PAUSES = {".": 45, ":": 45, "?": 45, "!": 45, "。": 45, ";": 30, ",": 14, "、": 14}
"""How much unevenness, in squared font sizes, a break after each mark is worth."""
_HYPHEN_COST = 60
_LIKE_A_LETTER = re.compile(f"[{ICON}\uac00-\ud7a3]")
"""An icon stays with the number beside it, and Korean breaks at its spaces."""


class Word(NamedTuple):
    """A stretch of text that a line may not break inside."""

    runs: tuple[Run, ...]
    width: float
    space: tuple[Run, ...]
    gap: float
    """What it adds when the line goes on: its space, or its kerning with the next word."""
    hyphen: Run | None
    end_width: float
    """Its width at the end of a line."""


class Line(NamedTuple):
    words: Sequence[Word]
    width: float

    def runs(self) -> list[Run]:
        """Its runs in reading order. Neighbours that are set alike are joined."""
        *others, last = self.words
        runs = [*(run for word in others for run in word.runs + word.space), *last.runs, *filter(None, [last.hyphen])]
        alike = groupby(runs, attrgetter("setting"))
        return [Run("".join([run.text for run in group]), setting) for setting, group in alike]


@lru_cache(maxsize=1024)
def words_in(runs: tuple[Run, ...]) -> Sequence[Word]:
    """The runs, cut wherever Unicode's rules let a line break. For scripts such as Thai, those use a dictionary."""
    words: list[Word] = []
    index = start = 0
    for length in _lengths("".join([run.text for run in runs])):
        parts = []
        while length:
            text, setting = runs[index]
            parts.append((part := text[start : start + length], setting))
            length, start = length - len(part), start + len(part)
            if start == len(text):
                index, start = index + 1, 0
        if not (word := _word(tuple(parts))).runs and not words:
            continue
        if words and not words[-1].space:
            words[-1] = words[-1]._replace(gap=_kerning(words[-1], word))
        words.append(word)
    if words and words[-1].hyphen:
        words[-1] = words[-1]._replace(hyphen=None, end_width=words[-1].width)
    return words


def _lengths(text: str) -> Iterator[int]:
    if ICON * 2 in text:  # a row of icons may break anywhere
        for stretch in re.split(f"(?<={ICON})(?={ICON})", text):
            yield from _lengths(stretch)
    elif text:
        yield from map(len, LineBreaker(_LIKE_A_LETTER.sub("a", text), "en"))


@lru_cache(maxsize=20_000)
def _word(parts: tuple[Run, ...]) -> Word:
    runs = [Run(shown, setting) for text, setting in parts if (shown := BREAK_HINTS.sub("", text))]
    space: list[Run] = []
    while runs and runs[-1].text.endswith(" "):
        text, setting = runs.pop()
        space.insert(0, Run(text[len(kept := text.rstrip(" ")) :], setting))
        runs += [Run(kept, setting)] if kept else []
    (text, setting), hyphen = parts[-1], None
    if text.endswith(SOFT_HYPHEN) and isinstance(setting.source, Face) and setting.source.has("-"):
        hyphen = Run("-", setting)
    width = _width(runs)
    end_width = width + (_width([hyphen]) if hyphen else 0)
    return Word(tuple(runs), width, tuple(space), _width(space), hyphen, end_width)


def _width(runs: Sequence[Run]) -> float:
    return sum([setting.width(text) for text, setting in runs])


def _kerning(first: Word, second: Word) -> float:
    if not (first.runs and second.runs) or (before := first.runs[-1]).setting != (after := second.runs[0]).setting:
        return 0
    return before.setting.width(before.text + after.text) - _width([before, after])


def wrap(words: Sequence[Word], room: float) -> list[Line]:
    """Lines filled one after another. A word that is wider than the room sticks out."""
    lines, start = [], 0
    while start < len(words):
        end, width, used = start + 1, words[start].end_width, 0.0
        for index in range(start, len(words)):
            word = words[index]
            if used + word.end_width <= room:
                end, width = index + 1, used + word.end_width
            elif used + word.width > room:
                break
            used += word.width + word.gap
        lines.append(Line(words[start:end], width))
        start = end
    return lines


def balance(words: Sequence[Word], room: float) -> list[Line]:
    """As many lines as `wrap` gives, but of similar lengths and broken after punctuation, as centred text should be."""
    filled = wrap(words, room)
    if len(filled) < 2 or len(words) > _MOST_BALANCED_WORDS or any(line.width > room for line in filled):
        return filled
    starts = list(accumulate((word.width + word.gap for word in words), initial=0.0))
    costs = [
        _HYPHEN_COST if word.hyphen else -_PAUSES.get(word.runs[-1].text[-1] if word.runs else "", 0) for word in words
    ]
    best: dict[int, tuple[float, list[int]]] = {0: (0, [0])}  # the least ugly breaks up to each word
    for _ in filled:
        reached: dict[int, tuple[float, list[int]]] = {}
        for start, (ugliness, breaks) in best.items():
            for last in range(start, len(words)):
                if (before := starts[last] - starts[start]) > room:
                    break
                width = before + words[last].end_width
                total = ugliness + width**2 + costs[last]
                if width <= room + 1e-9 and (last + 1 not in reached or total < reached[last + 1][0]):
                    reached[last + 1] = total, [*breaks, last + 1]
        best = reached
    return [wrap(words[start:end], math.inf)[0] for start, end in pairwise(best[len(words)][1])]
