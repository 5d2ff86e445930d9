"""Putting right a player's slips of the fingers and of spelling."""

import re
from collections.abc import Mapping
from itertools import pairwise

from referee.rules.search.words import Lexicon, stem_of, words_of

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURING_KEYS = {frozenset(pair) for row in _KEY_ROWS for pair in pairwise(row)}
_SOUNDS = [
    (re.compile(spelt), said)
    for spelt, said in (
        ("ght", "te"),
        ("ph", "f"),
        ("wh", "w"),
        ("c(?=[eiy])|z", "s"),
        ("c(?!h)|q", "k"),
        ("y", "i"),
        ("ei|ie|ea", "ee"),
        (r"(.)\1+", r"\1"),
        ("(?<=..)e$", ""),
    )
]
_SHORT_NAME = re.compile(r"\b[A-Z][a-z]{1,4}\b")
_WORDS_IN_A_STORY = 8


def respelt(text: str, lexicon: Lexicon, also_known: Mapping[str, int] | None = None) -> str:
    """The text with each unknown word replaced by the known word that was most likely meant."""
    spellings = {**also_known, **lexicon["spellings"]} if also_known else lexicon["spellings"]
    words = words_of(text)
    # In a story, Sam is a player and not a slip for 'same'.
    names = {name.lower() for name in _SHORT_NAME.findall(text)} if len(words) >= _WORDS_IN_A_STORY else set()
    unknown = {word for word in words if word not in spellings and word not in names and word.isalpha()}
    if not unknown:
        return text
    stems = {*lexicon["stems"], *map(stem_of, also_known or ())}
    meant = {word: _meant(word, spellings) for word in unknown if len(word) > 2 and stem_of(word) not in stems}
    return re.sub(r"[^\s,.;:?!]+", lambda run: " ".join(meant.get(word, word) for word in words_of(run[0])), text)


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


def _sound(word: str) -> str:
    for spelt, said in _SOUNDS:
        word = spelt.sub(said, word)
    return word
