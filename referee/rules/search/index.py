"""Where each word, and each pair of words, occurs in a game's rules. It is counted once, and then cached."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain, groupby, pairwise
from typing import TypedDict

from generator.common.cache import stamp
from referee.cache import cached_json
from referee.edition import Edition, RuleText, own_id
from referee.rules.search import words
from referee.rules.search.words import Lexicon, Reading, headings_of, questions_in, read, stems_of

Progress = Callable[[int, int], object]
"""It is told how many rules are done, and how many there are."""
Vector = dict[str, float]
FIELDS = ("text", "heading", "bold", "faq")
PAIR_REACH = 6
ENOUGH_EXAMPLES = 10
GENERAL_RARITY = 1.5
TEXT_COUNTS = 3
"""A sentence of the rule itself counts as this many example questions."""
_USUAL_RULES = 50
"""In a game with no rules, a ruling's words are weighed as if it had this many."""
_NUMBERS = {"two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
_NUMBER = re.compile(rf"(?<=[^\n\d])\d|\b({'|'.join(_NUMBERS)})\b")
"""A number in a rule. A digit that starts a line is left out, since it only numbers an item of a list."""


class Index(TypedDict):
    """A *sample* is one example question, or one sentence of a rule.

    Lists of numbers are kept as text, so that loading parses only those that a question uses.
    """

    lexicon: Lexicon
    samples: dict[str, str]
    """For each feature, the samples that have it."""
    owners: list[int]
    """For each sample, its rule's place in the edition."""
    sample_lengths: list[float]
    fields: dict[str, dict[str, str]]
    """For each of `FIELDS`, each term and the rules that have it there, once for each time."""
    field_sizes: dict[str, list[int]]
    sizes: list[int]
    """For each rule, the terms in all its samples."""
    lengths: list[float]
    """For each rule, the length of its `profile`."""
    rarity: Vector
    taught: list[float]
    """From 0 for a rule without example questions, to 1 for a rule with enough."""
    with_numbers: list[int]
    """The rules that give a number."""
    groups: list[int]
    """For each rule, the place of the first in its run of rules under one heading."""
    alike: dict[str, str]
    """For an everyday term, the rules' own terms that may stand for it."""
    topics: list[tuple[list[list[str]], list[str]]]
    """The terms of ways to ask about a subject, and those that a rule on it is likely to use."""
    uncovered: list[list[str]]
    overview: list[list[str]]
    general: list[str]
    about_cards: list[str]


def features_of(reading: Reading) -> dict[str, list[str]]:
    """By kind, each feature once. No two kinds share a feature."""
    terms, stems = reading.terms, reading.stems
    numbers = Counter(term for term in terms if term in _NUMBERS or term.isdigit())
    near = ((term, other) for at, term in enumerate(terms) for other in terms[at + 1 : at + 1 + PAIR_REACH])
    kinds: dict[str, Iterable[str]] = {
        # 'I got a 3 and she got a 3' is about a tie, whatever the number.
        "term": [*terms, *(["#twice"] if max(numbers.values(), default=0) > 1 else [])],
        "pair": (f"{one}+{other}" if one < other else f"{other}+{one}" for one, other in near),
        "sequence": map(">".join, pairwise(terms)),
        "word": (f"={stem}" for stem in stems),
        "phrase": (f"={one} {other}" for one, other in pairwise(stems)),
    }
    return {kind: list(dict.fromkeys(features)) for kind, features in kinds.items()}


def index_of(edition: Edition, on_progress: Progress = lambda done, total: None) -> Index:
    """`on_progress` is called only if the index has to be built."""
    cards = [(card["name"], card.get("type")) for card in edition["cards"]]
    subject = ["index", edition["rules"], edition["glossary"], cards, edition.get("language")]
    return cached_json([*subject, stamp(words.VOCABULARY)], lambda: (build_index(edition, on_progress), []))


def build_index(edition: Edition, on_progress: Progress = lambda done, total: None) -> Index:
    rules, language = edition["rules"], words.language_of(edition)
    on_progress(0, len(rules))
    vocabulary = words.vocabulary_for(language)
    lexicon = words.make_lexicon(edition, vocabulary, language)

    def terms_of(text: str) -> list[str]:
        return read(text, lexicon).terms

    samples: list[dict[str, list[str]]] = []
    owners: list[int] = []
    counts: list[Counter[str]] = []
    fields: dict[str, list[list[str]]] = {name: [] for name in FIELDS}
    leads = {rule["number"]: rule["text"] for rule in rules if rule["text"].endswith(":")}
    for place, rule in enumerate(rules):
        on_progress(place, len(rules))
        own = []
        for text, times in _samples_of(rule):
            own += [features_of(read(text, lexicon))] * times
        samples += own
        owners += [place] * len(own)
        counts.append(Counter(term for sample in own for term in sample["term"]))
        for name, text in _fields_of(rule, leads.get(rule["number"].rpartition(".")[0], "")).items():
            fields[name].append(terms_of(text))
    by_feature = _occurrences(chain(*sample.values()) for sample in samples)
    by_field = {name: _occurrences(field) for name, field in fields.items()}
    general = [term for word in vocabulary["general"].split() for term in terms_of(word)]
    users = Counter(term for each in counts for term in each)
    rarity = {term: round(_rarity(used, len(rules)), 3) for term, used in users.items()}
    # A rulebook seldom says 'how' or 'get', but that does not make them telling.
    rarity |= {term: min(rarity.get(term, GENERAL_RARITY), GENERAL_RARITY) for term in general}

    def is_answered(terms: list[str]) -> bool:
        return not terms or bool(set.intersection(*(set(unpacked(by_feature.get(term))) for term in terms)))

    alike: defaultdict[str, set[str]] = defaultdict(set)
    in_rules = {*by_field["text"], *by_field["heading"]}
    for group in ({term for word in line.split() for term in terms_of(word)} for line in vocabulary["alike"]):
        for term in group:
            alike[term] |= (group - {term}) & in_rules
    runs = [list(run) for _, run in groupby(range(len(rules)), lambda place: headings_of(rules[place]))]
    index = Index(
        lexicon=lexicon,
        samples=by_feature,
        owners=owners,
        sample_lengths=[round(math.hypot(*(rarity[term] for term in sample["term"])), 2) for sample in samples],
        fields=by_field,
        field_sizes={name: list(map(len, field)) for name, field in fields.items()},
        sizes=[each.total() for each in counts],
        lengths=[round(math.hypot(*(profile(n, rarity[term]) for term, n in each.items())), 2) for each in counts],
        rarity=rarity,
        taught=[min(1, len(rule["questions"]) / ENOUGH_EXAMPLES) for rule in rules],
        with_numbers=[place for place, rule in enumerate(rules) if _NUMBER.search(rule["text"])],
        groups=[run[0] for run in runs for _ in run],
        alike={term: " ".join(sorted(others)) for term, others in alike.items() if others},
        topics=[
            ([terms for terms in map(terms_of, topic["asked"]) if terms], sorted(set(terms_of(topic["answer"]))))
            for topic in vocabulary["topics"]
        ],
        uncovered=[terms for terms in map(terms_of, vocabulary["uncovered"]) if not is_answered(terms)],
        overview=list(map(stems_of, vocabulary["overview"])),
        general=general,
        about_cards=[*stems_of(vocabulary["about_cards"]), *lexicon["filler"]],
    )
    on_progress(len(rules), len(rules))
    return index


def unpacked(numbers: str | None) -> Iterable[int]:
    return map(int, numbers.split()) if numbers else ()


def profile(count: int, rarity: float) -> float:
    """A term's part in a rule. The power keeps a word that every example repeats from drowning the others."""
    return math.pow(count * rarity, 0.6)


def weigh(terms: Iterable[str], index: Index) -> Vector:
    """A vector of length 1 in which rare terms count for most."""
    rarest = _rarity(1, len(index["sizes"]) or _USUAL_RULES)
    vector = {term: index["rarity"].get(term, rarest) for term in terms}
    length = math.hypot(*vector.values())
    return {term: weight / length for term, weight in vector.items()}


def likeness(first: Vector, second: Vector) -> float:
    return sum(weight * second.get(term, 0) for term, weight in first.items())


def _rarity(users: int, rules: int) -> float:
    return 1 + math.log((rules + 1) / users)


def _samples_of(rule: RuleText) -> list[tuple[str, int]]:
    sentences = re.split(r"(?<=[.!?])\s+|\n", rule["text"])
    examples = [*rule["questions"], *questions_in(rule)]
    titles = f"{own_id(rule['id'])} {'' if rule['questions'] else ' '.join(headings_of(rule))}"
    return [*((text, TEXT_COUNTS) for text in (*sentences, titles)), *((text, 1) for text in examples)]


def _fields_of(rule: RuleText, lead: str) -> dict[str, str]:
    """The words that lead into a list are a heading to its items.

    An id that the designer chose names the subject as bold type does. A Markdown passage's only repeats a heading.
    """
    bold = rule.get("terms") or re.findall(r"\*\*(.+?)\*\*", rule["text"])
    return {
        "text": rule["text"],
        "heading": " ".join([*headings_of(rule)[-2:], lead]),
        "bold": " ".join([*bold, "" if rule.get("headings") else own_id(rule["id"])]),
        "faq": " ".join(questions_in(rule)),
    }


def _occurrences(lists: Iterable[Iterable[str]]) -> dict[str, str]:
    """For each word, the places of the lists that hold it, in the form that `unpacked` reads."""
    places: defaultdict[str, list[str]] = defaultdict(list)
    for place, each in enumerate(lists):
        for word in each:
            places[word].append(str(place))
    return {word: " ".join(found) for word, found in places.items()}
