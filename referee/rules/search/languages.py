"""Which words are English, and which language a game's rules are in."""

import re
from functools import cache
from importlib.resources import files

from referee.edition import Edition

ENGLISH = "en"
STEMMERS = {
    "ca": "catalan",
    "da": "danish",
    "de": "german",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "it": "italian",
    "nl": "dutch",
    "pl": "polish",
    "pt": "portuguese",
    "ru": "russian",
    "sv": "swedish",
}
"""Snowball's names. The words of any other language are compared whole."""


def is_english(word: str) -> bool:
    return f"\n{word}\n" in _word_list()


def language_of(edition: Edition) -> str:
    """A game is English unless it says otherwise, which a bare rulebook cannot do, so its words are checked too."""
    if (stated := edition.get("language", ENGLISH).partition("-")[0]) != ENGLISH:
        return stated
    text = " ".join(rule["text"] for rule in edition["rules"])
    words = re.findall(r"[^\W\d_]{4,}", text.casefold())
    sample = words[:: len(words) // 50 + 1]
    if 2 * sum(map(is_english, sample)) >= len(sample):
        return ENGLISH
    import chardet

    return chardet.detect(text.encode(errors="replace"))["language"] or ENGLISH


@cache
def _word_list() -> str:
    """One word to a line. Searching the text for a few words is quicker than making a set of them all."""
    return "\n" + (files("fictionary") / "models" / "words.txt").read_text("utf-8")
