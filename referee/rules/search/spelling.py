"""Putting right a player's slips of the fingers and of spelling."""

import re
from collections import ChainMap, Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from referee.rules.search.words import ENGLISH, Lexicon, is_english, stem_of, words_of

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURING_KEYS = {frozenset(pair) for row in _KEY_ROWS for pair in pairwise(row)}
_SOUNDS = {
    "ght": "te",
    "ph": "f",
    "wh": "w",
    "c(?=[eiy])|z": "s",
    "c(?!h)|q": "k",
    "y": "i",
    "ei|ie|ea": "ee",
    r"(.)\1+": r"\1",
    "(?<=..)e$": "",
}
_SHORT_NAME = re.compile(r"\b[A-Z][a-z]{1,4}\b")
_WORDS_IN_A_STORY = 8


def respellings(text: str, lexicons: Sequence[Lexicon], also_known: Iterable[str] = ()) -> dict[str, str]:
    """What was most likely meant by each word that is neither English nor in one of the games.

    We have a list of words only for English, so a question about a game in another language is left as it is.
    """
    if any(lexicon["language"] != ENGLISH for lexicon in lexicons):
        return {}
    own = Counter(also_known)
    spellings = ChainMap(*(lexicon["spellings"] for lexicon in lexicons), own)
    words = words_of(text)
    # In a story, Sam is a player and not a slip for 'same'.
    names = {name.lower() for name in _SHORT_NAME.findall(text)} if len(words) >= _WORDS_IN_A_STORY else set()
    unknown = [word for word in words if word not in spellings and word not in names and word.isalpha()]
    if not (unknown := [word for word in unknown if len(word) > 2 and not is_english(word)]):
        return {}
    stems = {*map(stem_of, own), *(stem for lexicon in lexicons for stem in lexicon["stems"])}
    meant = {word: _meant(word, spellings) for word in unknown if stem_of(word) not in stems}
    return {word: known for word, known in meant.items() if known != word}


def respelt(text: str, meant: Mapping[str, str]) -> str:
    return re.sub(r"(?:[^\W_]|['’`])+", lambda run: meant.get(" ".join(words_of(run[0])), run[0]), text)


def _meant(word: str, spellings: Mapping[str, int]) -> str:
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    close = extract(word, list(spellings), scorer=OSA.distance, score_cutoff=2 if len(word) < 4 else 3, limit=None)
    likely = [(cost, -spellings[known], known) for known, slips, _ in close if (cost := _cost(word, known, slips))]
    if likely and min(likely)[0] == 1:
        return min(likely)[2]
    halves = ((word[:cut], word[cut:]) for cut in range(3, len(word) - 2))
    run_together = [f"{first} {second}" for first, second in halves if first in spellings and second in spellings]
    return run_together[0] if run_together else min(likely)[2] if likely else word


def _cost(word: str, known: str, slips: int) -> int | None:
    """1 for a likely slip and 2 for a possible one. Short words are one letter from many: 'rain' is not 'gain'."""
    if slips == 1 and sorted(word) == sorted(known):
        return 1
    if word[0] != known[0] and len(word) < 6:
        return None
    if slips == 1 and (len(word) > 4 or (len(word) != len(known) and set(word) <= set(known))):
        return 1
    if _sound(word) == _sound(known):
        return 1
    if slips == 1 and len(word) == len(known) == 4:
        return 2 if frozenset(set(word) ^ set(known)) in _NEIGHBOURING_KEYS else None
    is_abbreviation = word == re.sub("[aeiou]", "", known)
    return 2 if is_abbreviation or (slips == 2 and len(word) >= 8 and word[0] == known[0]) else None


@lru_cache(maxsize=10_000)
def _sound(word: str) -> str:
    for spelt, said in _SOUNDS.items():
        word = re.sub(spelt, said, word)
    return word
