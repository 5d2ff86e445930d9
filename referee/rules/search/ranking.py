"""Which of a game's rules answer a question, and how far to trust the first."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from referee.rules.search import fitted
from referee.rules.search.index import Index, likeness, unpacked, weigh
from referee.rules.search.signals import Signal, signals_of
from referee.rules.search.words import Reading, cards_named, read


class Finding(NamedTuple):
    rules: list[tuple[int, float]]
    """Places in the edition's rules and their chances, best first. Empty when no rule shares a word."""
    trust: float
    """The chance that the first is the right one."""
    cards: list[str]

    @property
    def sure(self) -> bool:
        return self.trust >= fitted.SURE


def search(question: str, index: Index, meaning: Sequence[float] = ()) -> Finding:
    """The question has been respelt. `meaning` has the model's score for each rule, if there is a model."""
    reading = read(question, index["lexicon"])
    cards, rest = cards_named(reading, index["lexicon"])
    if not index["sizes"]:
        return Finding([], 0, cards)
    signals = signals_of(reading, index)
    ranked = rank(signals, index, fitted.WEIGHTS)
    if not ranked:
        return Finding(_chances(dict(enumerate(meaning))), 0, cards)
    best = ranked[0][0]
    # Unless a rule singles the card out, its name has been read as its type.
    name = set(reading.terms).intersection(reading.stems).difference(rest)
    is_singled_out = any(best in _users(term, index) for term in name) or not index["taught"][best]
    if cards and set(rest) <= set(index["about_cards"]) and not is_singled_out:
        return Finding([], 0, cards)
    odds = sum(fitted.TRUST[ground] * value for ground, value in grounds(reading, signals, ranked, index).items())
    if meaning:
        by_words, least = dict(ranked), ranked[-1][1]
        ranked = _chances({at: score + math.log(by_words.get(at, least) + 1e-99) for at, score in enumerate(meaning)})
    # Likeness of meaning does not tell whether a rule settles a question, so it can lower the trust but not raise it.
    return Finding(ranked, 1 / (1 + math.exp(-odds)) if ranked[0][0] == best else 0, cards)


def rank(signals: dict[str, Signal], index: Index, weights: dict[str, tuple[float, float]]) -> list[tuple[int, float]]:
    """A softmax over the weighted signals. Each has one weight for a rule without examples, and one for a rule with."""
    taught = index["taught"]
    scores = dict.fromkeys(sorted({place for signal in signals.values() for place in signal}), 0.0)
    for name, signal in {**signals, "constant": dict.fromkeys(scores, 1.0)}.items():
        without, with_examples = weights[name]
        for place, value in signal.items():
            scores[place] += value * (without + (with_examples - without) * taught[place])
    return _chances(scores)


def _chances(scores: dict[int, float]) -> list[tuple[int, float]]:
    top = max(scores.values(), default=0)
    powers = {place: math.exp(score - top) for place, score in scores.items()}
    total = sum(powers.values())
    return sorted(((place, power / total) for place, power in powers.items()), key=lambda each: -each[1])


def grounds(
    reading: Reading, signals: dict[str, Signal], ranked: list[tuple[int, float]], index: Index
) -> dict[str, float]:
    """What speaks for and against the first rule."""
    best, chance = ranked[0]
    chance, asked = min(chance, 0.999), weigh(reading.terms, index)
    return {
        "constant": 1,
        "lead": math.log(chance / (1 - chance)),
        "share": signals["share"].get(best, 0),
        "missing": max((weight for term, weight in asked.items() if best not in _users(term, index)), default=0),
        "nearest": signals["nearest"].get(best, 0),
        "pair": math.log1p(signals["pair"].get(best, 0)),
        "strange": _strange(reading, index),
        "uncovered": _like_uncovered(reading, index),
        "taught": index["taught"][best],
    }


def _users(term: str, index: Index) -> set[int]:
    return {index["owners"][sample] for sample in unpacked(index["samples"].get(term))}


def _strange(reading: Reading, index: Index) -> float:
    """The share of the question that no rule or example mentions."""
    return sum(weight**2 for term, weight in weigh(reading.terms, index).items() if term not in index["rarity"])


def _like_uncovered(reading: Reading, index: Index) -> float:
    asked = weigh(reading.terms, index)
    return max(
        (likeness(asked, weigh(terms, index)) for terms in index["uncovered"] if asked.keys() & terms), default=0
    )
