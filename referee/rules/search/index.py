"""Which of a game's rules answer a question, and how sure that is."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, TypedDict

from referee.edition import Edition, own_id
from referee.rules.search.classifier import Classifier, Features, chances, rarity_of, train, unit
from referee.rules.search.words import Lexicon, Reading, Vocabulary, cards_named, make_lexicon, read, stems_of

# The figures here were tuned on tests/referee/rules/development_questions.jsonl.
PAIR_REACH = 6
PAIR_WEIGHT = 0.35
WORDING_WEIGHT = 0.25
SURE_CHANCE = 0.85
SURE_SHARE = 0.6
SURE_DOUBT = -2.0
ENOUGH_EXAMPLES = 10


class Index(TypedDict):
    lexicon: Lexicon
    classifier: Classifier
    """One label for each of the edition's rules, in order."""
    rule_terms: list[list[str]]
    """The terms in each rule and in its example questions."""
    taught: list[float]
    """From 0 for a rule without example questions, to 1 for a rule with enough."""
    uncovered: list[list[str]]
    about_cards: list[str]


class Finding(NamedTuple):
    rules: list[tuple[int, float]]
    """Places in the edition's rules and their chances, best first. Empty when no rule covers the question."""
    sure: bool
    doubt: float
    """The log-odds that no rule covers the question."""
    cards: list[str]


def build_index(edition: Edition, vocabulary: Vocabulary) -> Index:
    lexicon = make_lexicon(edition, vocabulary)
    readings = []
    for rule in edition["rules"]:
        # Without examples, its section's title is the only other clue to what a rule is about.
        clues = rule["text"], own_id(rule["id"]), "" if rule["questions"] else rule["section"]
        own = read(" ".join(clues), lexicon)
        # A rule's own words count twice.
        readings.append([own, own, *(read(question, lexicon) for question in rule["questions"])])
    examples = [(label, _features(reading)) for label, each in enumerate(readings) for reading in each]
    rule_terms = [{term for reading in each for term in reading.terms} for each in readings]
    wordings = [set(reading.terms) for each in readings for reading in each]
    uncovered = [read(question, lexicon).terms for question in vocabulary["uncovered"]]
    return Index(
        lexicon=lexicon,
        classifier=train(examples, len(readings)),
        rule_terms=[sorted(terms) for terms in rule_terms],
        taught=[min(1, len(rule["questions"]) / ENOUGH_EXAMPLES) for rule in edition["rules"]],
        uncovered=[asked for asked in uncovered if not any(terms.issuperset(asked) for terms in wordings)],
        about_cards=stems_of(f"{vocabulary['about_cards']} {vocabulary['filler']}"),
    )


def search(reading: Reading, index: Index) -> Finding:
    cards, rest = cards_named(reading, index["lexicon"])
    ranked = sorted(enumerate(chances(_features(reading), index["classifier"])), key=lambda each: -each[1])
    best, chance = ranked[0]
    asked = weigh(reading.terms, index)
    matched = asked.keys() & index["rule_terms"][best]
    # Unless a rule singles the card out, its name has been read as its type.
    singled_out = bool(matched.intersection(reading.stems).difference(rest))
    if not matched or (cards and not singled_out and set(rest) <= set(index["about_cards"])):
        return Finding([], False, math.inf, cards)
    share = _share(asked, matched)
    doubt = _doubt(asked, len(matched), share, chance, index) - 2.5 * (1 - index["taught"][best])
    sure = chance >= SURE_CHANCE and share >= SURE_SHARE and doubt <= SURE_DOUBT and len(matched) > 1
    return Finding(ranked if doubt < 0 else [], sure, doubt, cards)


def weigh(terms: Iterable[str], index: Index) -> Features:
    """A vector of length 1 in which rare terms count for most."""
    return unit({term: rarity_of(term, index["classifier"]) for term in terms})


def likeness(first: Features, second: Features) -> float:
    return sum(weight * second.get(term, 0) for term, weight in first.items())


def _share(asked: Features, terms: Iterable[str]) -> float:
    return sum(asked[term] ** 2 for term in terms)


def _doubt(asked: Features, matches: int, share: float, chance: float, index: Index) -> float:
    """A logistic fit: strange words and a likeness to an uncovered question count against the best rule."""
    strange = _share(asked, asked.keys() - index["classifier"]["features"].keys())
    near = (likeness(asked, weigh(terms, index)) for terms in index["uncovered"] if asked.keys() & terms)
    doubt = 1.7 + 1.1 * strange + 3.1 * max(near, default=0) - 0.9 * math.log(chance) - 3.9 * math.log(1 + matches)
    # A question of one or two words matches little, but leaves nothing unexplained either.
    return doubt - 2 if math.isclose(share, 1) and matches <= 2 else doubt


def _features(reading: Reading) -> Features:
    features = dict.fromkeys(reading.terms, 1.0)
    for place, term in enumerate(reading.terms):
        for other in reading.terms[place + 1 : place + 1 + PAIR_REACH]:
            features["+".join(sorted((term, other)))] = PAIR_WEIGHT
    for wording in (*reading.stems, *map(" ".join, pairwise(reading.stems))):
        features[f"={wording}"] = WORDING_WEIGHT
    return features
