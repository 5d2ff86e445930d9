"""From what a player typed to the terms that the search compares."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypedDict

from Stemmer import Stemmer  # type: ignore[import-not-found]

from referee.edition import Edition

Phrases = dict[str, list[str]]
"""Stems joined by spaces, and the stems that take their place."""
LONGEST_PHRASE = 6
_stemmer = Stemmer("english")


class Vocabulary(TypedDict):
    """content/vocabulary.yaml, which explains each part."""

    filler: str
    about_cards: str
    same: list[list[str]]
    uncovered: list[str]


class Lexicon(TypedDict):
    spellings: dict[str, int]
    """Every known word, and how often it was seen."""
    card_names: Phrases
    """Each card's name as stems, and as printed."""
    rewrites: list[Phrases]
    """Applied in turn: cards' names, everyday synonyms, the glossary."""
    filler: list[str]


class Reading(NamedTuple):
    stems: list[str]
    """Every word, in its own wording."""
    terms: list[str]
    """The words that carry the subject, in the game's wording."""


def words_of(text: str) -> list[str]:
    bare = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", re.sub(r"['’`]s\b|['’`]", "", bare.casefold()))


def stems_of(text: str) -> list[str]:
    return list(_stemmer.stemWords(words_of(text)))


def make_lexicon(edition: Edition, vocabulary: Vocabulary) -> Lexicon:
    rules_text = f" {' '.join(stems_of(' '.join(rule['text'] for rule in edition['rules'])))} "
    card_names: Phrases = {}
    kinds: Phrases = {}
    for card in edition["cards"]:
        stems = stems_of(re.sub(r"(?i)^the ", "", str(card["name"])))
        name = " ".join(stems)
        card_names[name] = [card["name"]]
        # A question about one monster is a question about monsters, unless a rule singles that card out.
        kinds[name] = [*(stems if f" {name} " in rules_text else ()), *stems_of(str(card.get("type", "")))] or stems
    everyday = {" ".join(stems_of(word)): stems_of(group[0]) for group in vocabulary["same"] for word in group}
    glossary = [(word, entry["term"]) for entry in edition["glossary"] for word in entry["also"]]
    glossary += [(entry["term"], entry["term"]) for entry in edition["glossary"]]
    jargon = {
        " ".join(_rewrite(stems_of(word), everyday)): _rewrite(stems_of(term), everyday) for word, term in glossary
    }
    known = [
        vocabulary["filler"],
        vocabulary["about_cards"],
        *vocabulary["uncovered"],
        *(word for group in vocabulary["same"] for word in group),
        *(word for word, _ in glossary),
        *(str(card["name"]) for card in edition["cards"]),
        *(text for rule in edition["rules"] for text in (rule["id"], rule["text"], *rule["questions"])),
    ]
    return Lexicon(
        spellings=dict(Counter(words_of(" ".join(known)))),
        card_names=card_names,
        rewrites=[kinds, everyday, jargon],
        filler=stems_of(vocabulary["filler"]),
    )


def read(text: str, lexicon: Lexicon) -> Reading:
    terms = stems = stems_of(text)
    for phrases in lexicon["rewrites"]:
        terms = _rewrite(terms, phrases)
    return Reading(stems, [term for term in terms if term not in lexicon["filler"]])


def cards_named(reading: Reading, lexicon: Lexicon) -> tuple[list[str], list[str]]:
    """The names of the cards in a question, and the stems that are left."""
    names, rest = [], []
    for stems, found in _phrases_in(reading.stems, lexicon["card_names"]):
        names += found or []
        rest += [] if found else stems
    return list(dict.fromkeys(names)), rest


def respelt(text: str, spellings: Mapping[str, int]) -> str:
    """The text with each likely slip of the fingers put right."""
    words = words_of(text)
    if all(word in spellings for word in words):
        return text
    stems = set(_stemmer.stemWords(spellings))
    return " ".join(word if _stemmer.stemWord(word) in stems else _nearest(word, spellings) for word in words)


def _nearest(word: str, spellings: Mapping[str, int]) -> str:
    from rapidfuzz.distance import OSA
    from rapidfuzz.process import extract

    close = extract(word, list(spellings), scorer=OSA.distance, score_cutoff=1 if len(word) < 9 else 2, limit=None)
    likely = [(slips, -spellings[known], known) for known, slips, _ in close if _could_be_slip(word, known)]
    return min(likely)[2] if likely else word


def _could_be_slip(word: str, known: str) -> bool:
    """Short words are one letter from many others: 'rain' is not 'gain', though 'teh' is 'the'."""
    if not word.isalpha() or len(word) < 3:
        return False
    return sorted(word) == sorted(known) or (word[0] == known[0] and (len(word) > 4 or set(word) <= set(known)))


def _rewrite(stems: list[str], phrases: Phrases) -> list[str]:
    return [stem for own, found in _phrases_in(stems, phrases) for stem in found or own]


def _phrases_in(stems: list[str], phrases: Phrases) -> Iterable[tuple[list[str], list[str] | None]]:
    """The stems in runs, each the longest known phrase or one word, with what the phrase stands for."""
    start = 0
    while start < len(stems):
        run = stems[start : start + LONGEST_PHRASE]
        while (found := phrases.get(" ".join(run))) is None and len(run) > 1:
            run.pop()
        yield run, found
        start += len(run)
