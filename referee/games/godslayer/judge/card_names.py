"""Finding a card's name among other words: whole, shortened, plural or misspelt."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import OSA

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.vocabulary import MEANINGS

WORD = re.compile(r"[-=]+>|[0-9]+(?:st|nd|rd|th)\b|[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*|[;.!?:,+&()=>×*\n→—–]|(?<!\w)-")
_MARKS = {"\n": ";", "→": ">", "—": "-", "–": "-", "×": "x", "*": "x"}
_SMALL = ("the", "of", "a", "and")
_EXACT, _START, _TYPO, _FAR_TYPO = range(4)


def folded(word: str) -> str:
    """In lower case, with no accents or apostrophes. A closing 's is dropped."""
    if word.endswith(">"):
        return ">"
    plain = "".join(each for each in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(each))
    return _MARKS.get(word) or re.sub(r"['’]s$|['’]", "", plain)


class NameMatch(NamedTuple):
    cards: tuple[GameCard, ...]
    """All that fit equally well."""
    length: int
    """In typed words."""
    is_whole: bool
    is_plural: bool
    is_loose: bool
    """Misspelt so badly, or so short, that another word may have been meant."""


class CardNames:
    def __init__(self, cards: Iterable[GameCard]) -> None:
        self._words = {}
        for card in {card.name: card for card in cards}.values():
            words = [folded(word) for word in WORD.findall(card.name)]
            self._words[card] = words[1:] if words[:1] == ["the"] and words[1:] else words
        self._places: dict[str, list[tuple[GameCard, int]]] = {}
        for card, words in self._words.items():
            for place, word in enumerate(words):
                if not place or (word.isalpha() and word not in _SMALL):
                    self._places.setdefault(word, []).append((card, place))
        self._starts: dict[str, list[tuple[GameCard, int]]] = {}

    def match(self, typed: Sequence[str], is_expected: bool) -> NameMatch | None:
        """The card that these words begin with. Where one is expected, initials and two letters are enough."""
        word = typed[0]
        if word not in self._starts:
            fitting = [name for name in self._places if _fit(word, name) is not None]
            self._starts[word] = [entry for name in fitting for entry in self._places[name]]
        found = [match for card, place in self._starts[word] if (match := self._follow(card, place, typed))]
        if len(word) < 3 and not is_expected:
            found = [entry for entry in found if entry[1].length > 1 or entry[1].is_whole]
        if not found:
            return self._joined(word, is_expected)
        best = min(rank for rank, _ in found)
        matches = [match for rank, match in found if rank == best]
        return matches[0]._replace(cards=tuple(dict.fromkeys(match.cards[0] for match in matches)))

    def _follow(self, card: GameCard, place: int, typed: Sequence[str]) -> tuple[tuple[int, ...], NameMatch] | None:
        """How far the typed words follow a name from one of its words, with a rank that is lowest for the best."""
        name, fits, length, used = self._words[card], list[int](), 0, 0
        for word in name[place:]:
            fit = _fit(typed[used], word, is_inside=used > 0) if used < len(typed) else None
            if fit is not None:
                used += 1
                if word not in _SMALL and word.isalnum():
                    fits.append(fit)
                    length = used
            elif word not in _SMALL and word.isalnum():
                break
        is_whole = len(fits) == sum(word not in _SMALL and word.isalnum() for word in name) and _START not in fits
        if not fits or (not is_whole and all((word,) in MEANINGS for word in typed[:length]) and len(fits) == 1):
            return None
        is_plural = any(word.endswith("s") and word not in name for word in typed[:length])
        is_loose = len(fits) == 1 and (fits[0] == _FAR_TYPO or (fits[0] == _TYPO and len(typed[0]) < 6))
        rank = (-length, max(fits), not is_whole, place > 0 and fits[0] == _START, is_plural)
        return rank, NameMatch((card,), length, is_whole, is_plural, is_loose)

    def _joined(self, word: str, is_expected: bool) -> NameMatch | None:
        """A name without its spaces, or its initials."""
        for stem in dict.fromkeys((word, word.removesuffix("s"))):
            if cards := tuple(
                card
                for card, words in self._words.items()
                if len(words) > 1
                and (
                    stem == "".join(words)
                    or (is_expected and stem == "".join(each[:1] for each in words) and _may_be_initials(word))
                )
            ):
                return NameMatch(cards, 1, False, stem != word, False)
        return None


def _may_be_initials(word: str) -> bool:
    return word == "hi" or (word,) not in MEANINGS


def _fit(typed: str, word: str, is_inside: bool = False) -> int | None:
    """How well a typed word fits one of a name. An everyday word fits only itself, unless the name has begun."""
    if typed == word:
        return _EXACT
    is_everyday = (typed,) in MEANINGS
    if (is_everyday and (not is_inside or len(typed) < 4)) or not typed.isalpha():
        return None
    forms = {typed, typed.removesuffix("s"), typed.removesuffix("es"), re.sub("ies$", "y", typed)}
    forms |= {re.sub("ves$", "f", typed), re.sub("m[ae]n$", "", typed)}
    if word in forms:
        return _EXACT
    if not is_everyday and any(len(form) >= min(len(typed), 3) > 1 and word.startswith(form) for form in forms):
        return _START
    slips = min(OSA.distance(form, word, score_cutoff=3) for form in forms)
    if len(typed) >= 4 - is_inside and slips <= (2 if len(word) >= 8 else 1):
        return _TYPO
    return _FAR_TYPO if len(word) >= 6 and slips == 2 + (len(word) >= 8) and typed[:2] == word[:2] else None
