"""From what a player typed to the terms that the search compares."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache, partial
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, TypedDict

import snowballstemmer  # type: ignore[import-untyped]

from generator.common.problems import Problems
from referee.edition import Edition, RuleText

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
Phrases = dict[str, list[str]]
"""Stems joined by spaces, and the stems that take their place."""
LONGEST_PHRASE = 6
VOCABULARY = Path(str(files("pnp_content"))) / "vocabulary.yaml"
_APOSTROPHES = re.compile(r"\b(?:[cdjlmnst]|qu)['’`](?=[aeiouh])|['’`](?:s|d|ll|re|ve|m)\b|['’`]")
"""An apostrophe, with any small word that it joins on, as in "l'attaque" and "player's"."""


class Topic(TypedDict):
    asked: list[str]
    answer: str


class Vocabulary(TypedDict):
    """content/vocabulary.yaml, which explains each part."""

    filler: str
    other_filler: dict[str, str]
    chatter: str
    general: str
    about_cards: str
    same: list[list[str]]
    alike: list[str]
    topics: list[Topic]
    overview: list[str]
    uncovered: list[str]


class Lexicon(TypedDict):
    language: str
    spellings: dict[str, int]
    """Every known word, and how often it was seen."""
    stems: list[str]
    """The stems of the known words."""
    card_names: Phrases
    """Each card's name as stems, and as printed."""
    rewrites: list[Phrases]
    """Applied in turn: cards' names, everyday synonyms, the glossary."""
    filler: dict[str, bool]
    """The stems that say nothing about a subject. It is a dict because JSON has no sets."""


class Reading(NamedTuple):
    stems: list[str]
    """Every word, in its own wording."""
    terms: list[str]
    """The words that carry the subject, in the game's wording."""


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


def words_of(text: str) -> list[str]:
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return re.findall(r"[^\W_]+", _APOSTROPHES.sub("", text.casefold()))


@lru_cache(maxsize=50_000)
def stem_of(word: str, language: str = ENGLISH) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer(STEMMERS[language]).stemWord(word)) if language in STEMMERS else word


def stems_of(text: str, language: str = ENGLISH) -> list[str]:
    return [stem_of(word, language) for word in words_of(text)]


def headings_of(rule: RuleText) -> list[str]:
    """The headings over a rule, from its chapter's down to the nearest."""
    return rule.get("headings") or [rule["section"]]


def questions_in(rule: RuleText) -> list[str]:
    """The questions that a rule answers as an entry of a FAQ: any in its text or, failing that, its heading."""
    asked: list[str] = re.findall(r"(?m)^[^.!?\n]+\?", re.sub(r"(?m)^\d+\.|\bQ\d*\.", "", rule["text"]))
    return asked or [heading for heading in headings_of(rule)[-1:] if heading.endswith("?")]


def vocabulary_for(language: str) -> Vocabulary:
    from generator.source.files.yaml_file import read_yaml

    vocabulary: Vocabulary = read_yaml(VOCABULARY, Problems())
    if language != ENGLISH:
        vocabulary |= {"filler": vocabulary["other_filler"].get(language, ""), "chatter": "", "general": ""}
        vocabulary |= {"same": [], "alike": [], "topics": [], "uncovered": []}
    return vocabulary


def make_lexicon(edition: Edition, vocabulary: Vocabulary, language: str) -> Lexicon:
    stems_in = partial(stems_of, language=language)
    texts = [text for rule in edition["rules"] for text in (*headings_of(rule), rule["text"])]
    in_rules = stems_in(" ".join(rule["text"] for rule in edition["rules"]))
    uses = Counter(in_rules)
    sizes = range(1, LONGEST_PHRASE + 1)
    phrases = {" ".join(in_rules[at : at + size]) for at in range(len(in_rules)) for size in sizes}
    card_names: Phrases = {}
    kinds: Phrases = {}
    for card in edition["cards"]:
        stems = stems_in(re.sub(r"(?i)^the ", "", str(card["name"])))
        name = " ".join(stems)
        card_names[name] = [card["name"]]
        # A question about one monster is a question about monsters, unless a rule singles that card out.
        kinds[name] = [*(stems if name in phrases else ()), *stems_in(str(card.get("type", "")))] or stems
    everyday = {" ".join(stems_in(word)): stems_in(group[0]) for group in vocabulary["same"] for word in group}
    glossary = [(word, entry["term"]) for entry in edition["glossary"] for word in entry["also"]]
    glossary += [(entry["term"], entry["term"]) for entry in edition["glossary"]]
    plain = {word: _rewrite(stems_in(word), everyday) for word, _ in glossary}
    jargon = {" ".join(plain[word]): plain[term] for word, term in glossary}
    known = [
        *(vocabulary[part] for part in ("filler", "chatter", "general", "about_cards")),
        *vocabulary["overview"],
        *(word for topic in vocabulary["topics"] for word in topic["asked"]),
        *vocabulary["uncovered"],
        *vocabulary["alike"],
        *(word for group in vocabulary["same"] for word in group),
        *(word for word, _ in glossary),
        *(str(card["name"]) for card in edition["cards"]),
        *(text for rule in edition["rules"] for text in (rule["id"], *rule["questions"])),
        *texts * 3,  # a slip is likelier to be for one of the game's own words
    ]
    spellings = Counter(words_of(" ".join(known)))
    chatter = [stem for stem in stems_in(vocabulary["chatter"]) if uses[stem] < 2]
    return Lexicon(
        language=language,
        spellings=dict(spellings),
        stems=sorted({stem_of(word, language) for word in spellings}),
        card_names=card_names,
        rewrites=[kinds, everyday, jargon],
        filler=dict.fromkeys([*stems_in(vocabulary["filler"]), *chatter], True),
    )


def read(text: str, lexicon: Lexicon) -> Reading:
    terms = stems = stems_of(text, lexicon["language"])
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
