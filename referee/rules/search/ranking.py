"""Which of a game's rules answer a question, and how far to trust the first.

A *signal* is one way in which a question can resemble a rule, as a number for each rule that shows it.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from referee.rules.search import fitted
from referee.rules.search.index import Index, features_of, likeness, profile, unpacked, weigh
from referee.rules.search.words import Reading, cards_named, read

Signal = dict[int, float]
"""Its keys are the rules' places in the edition."""
_STEMS_FOR_A_NUMBER = ("how mani", "how much", "how far", "how long", "how big", "how old", "cost", "price", "limit")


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
    """The question must have been respelt. `meaning` has the model's score for each rule, if there is a model."""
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
    is_singled_out = any(best in _counts(term, index) for term in name) or not index["taught"][best]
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
    uncovered = [weigh(terms, index) for terms in index["uncovered"] if asked.keys() & terms]
    return {
        "constant": 1,
        "lead": math.log(chance / (1 - chance)),
        "share": signals["share"].get(best, 0),
        "missing": max((weight for term, weight in asked.items() if best not in _counts(term, index)), default=0),
        "nearest": signals["nearest"].get(best, 0),
        "pair": math.log1p(signals["pair"].get(best, 0)),
        "strange": sum(weight**2 for term, weight in asked.items() if term not in index["rarity"]),
        "uncovered": max((likeness(asked, each) for each in uncovered), default=0),
        "taught": index["taught"][best],
    }


def signals_of(reading: Reading, index: Index) -> dict[str, Signal]:
    features = features_of(reading)
    terms, asked = features["term"], weigh(features["term"], index)
    counts = {feature: _counts(feature, index) for kind in features.values() for feature in kind}
    sizes = _relative(index["sizes"], 1)
    signals = {kind: _odds([counts[each] for each in found], sizes) for kind, found in features.items()}
    signals["key word"] = _odds([counts[term] for term in terms if term not in index["general"]], sizes)
    signals["share"] = _summed(dict.fromkeys(counts[term], asked[term] ** 2) for term in terms)
    signals["profile"] = _summed(
        {place: asked[term] * profile(n, index["rarity"][term]) / index["lengths"][place] for place, n in found.items()}
        for term in terms
        if (found := counts[term])
    )
    signals["nearest"] = _nearest_sample(asked, index)
    for name in index["fields"]:
        signals[name] = _in_field(asked, name, index)
    for name in ("heading", "bold"):
        found_there = Counter(place for term in terms for place in unpacked(index["fields"][name].get(term)))
        signals[f"whole {name}"] = {place: n / index["field_sizes"][name][place] for place, n in found_there.items()}
    signals["same start"] = _in_field(_starting_alike(asked, index), "text", index, slope=0)
    signals["text size"] = {place: math.log1p(index["field_sizes"]["text"][place]) for place in signals["share"]}
    related = _related(terms, index)
    for name in ("text", "heading", "bold"):
        signals[f"related {name}"] = _in_field(related, name, index)
    for name in ("text", "heading"):
        signals[f"alike {name}"] = _alike(asked, name, index)
    asks_how_many = any(f"={stems}" in counts for stems in _STEMS_FOR_A_NUMBER)
    signals["number"] = dict.fromkeys(index["with_numbers"], 1.0) if asks_how_many else {}
    signals["nearby"] = _nearby(asked, index)
    return signals


def _counts(feature: str, index: Index) -> Counter[int]:
    """How many samples of each rule have it."""
    return Counter(index["owners"][sample] for sample in unpacked(index["samples"].get(feature)))


def _relative(sizes: list[int], slope: float) -> list[float]:
    """Each size over the average, drawn towards 1 by a slope below 1."""
    average = sum(sizes) / len(sizes) or 1
    return [1 - slope + slope * max(size, 1) / average for size in sizes]


def _odds(features: list[Counter[int]], sizes: list[float]) -> Signal:
    """Naive Bayes: how much likelier the features are in each rule's samples than in the average rule's."""
    signal: defaultdict[int, float] = defaultdict(float)
    for counts in features:
        rates = {place: count / sizes[place] for place, count in counts.items()}
        usual = sum(rates.values()) / len(sizes) + 0.1
        for place, rate in rates.items():
            signal[place] += math.log1p(3 * rate / usual) / math.sqrt(len(features))
    return signal


def _nearest_sample(asked: dict[str, float], index: Index) -> Signal:
    overlaps = _summed(
        dict.fromkeys(unpacked(index["samples"][term]), weight * index["rarity"][term])
        for term, weight in asked.items()
        if term in index["samples"]
    )
    signal: defaultdict[int, float] = defaultdict(float)
    for sample, overlap in overlaps.items():
        place = index["owners"][sample]
        signal[place] = max(signal[place], overlap / index["sample_lengths"][sample])
    return signal


def _in_field(asked: dict[str, float], name: str, index: Index, slope: float = 0.6) -> Signal:
    """BM25's saturating count. `slope` is how far a long field counts against its rule."""
    field, sizes = index["fields"][name], _relative(index["field_sizes"][name], slope)
    return _summed(
        {place: weight * n / (n + sizes[place]) for place, n in Counter(unpacked(field.get(term))).items()}
        for term, weight in asked.items()
    )


def _starting_alike(asked: dict[str, float], index: Index) -> dict[str, float]:
    """The rules' words that the stemmer keeps apart from the question's, as it does 'deliver' and 'delivery'."""
    words = [word for word in index["fields"]["text"] if len(word) > 3 and word not in asked]
    terms = [term for term in asked if len(term) > 2 and term not in index["general"]]
    return {word: asked[term] for term in terms for word in words if word.startswith(term) or term.startswith(word)}


def _related(terms: list[str], index: Index) -> dict[str, float]:
    """What an answer is likely to say, going by the vocabulary's topics. A longer match is a surer one."""
    rarest = max(index["rarity"].values(), default=1)
    related: defaultdict[str, float] = defaultdict(float)
    for ways, answer in index["topics"]:
        if matched := max((len(way) for way in ways if set(way) <= set(terms)), default=0):
            for term in answer:
                weight = index["rarity"].get(term, 0) / rarest * math.sqrt(matched / len(terms))
                related[term] = max(related[term], weight)
    return related


def _alike(asked: dict[str, float], name: str, index: Index) -> Signal:
    """For each word of the question that a rule lacks, the rarest word in that rule which may stand for it."""
    field, rarest = index["fields"][name], max(index["rarity"].values(), default=1)
    parts = []
    for term, weight in asked.items():
        others = sorted(index["alike"].get(term, "").split(), key=lambda other: index["rarity"].get(other, 0))
        part: Signal = {}
        for other in others:
            part |= dict.fromkeys(unpacked(field.get(other)), weight * index["rarity"].get(other, 0) / rarest)
        parts.append(part | dict.fromkeys(unpacked(field.get(term)), 0.0))
    return _summed(parts)


def _nearby(asked: dict[str, float], index: Index) -> Signal:
    """How much of the question is in the rules under the same heading, since a passage seldom repeats its subject."""
    groups, text = index["groups"], index["fields"]["text"]
    held = _summed({groups[place]: weight**2 for place in unpacked(text.get(term))} for term, weight in asked.items())
    return {place: held[group] for place, group in enumerate(groups) if group in held}


def _summed(parts: Iterable[Signal]) -> Signal:
    total: defaultdict[int, float] = defaultdict(float)
    for part in parts:
        for place, value in part.items():
            total[place] += value
    return total
