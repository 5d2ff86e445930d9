"""The ways in which a question can resemble a rule, each as a number for every rule that shows it."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable

from referee.rules.search.index import Index, features_of, profile, unpacked, weigh
from referee.rules.search.words import Reading

Signal = dict[int, float]
"""By the rule's place in the edition."""
_ASKING_FOR_A_NUMBER = ("how mani", "how much", "how far", "how long", "how big", "how old", "cost", "price", "limit")
"""As stems."""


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
    for name, sizes_there in index["field_sizes"].items():
        signals[name] = _in_field(asked, index["fields"][name], _relative(sizes_there, 0.6))
    for name in ("heading", "bold"):
        found_there = Counter(place for term in terms for place in unpacked(index["fields"][name].get(term)))
        signals[f"whole {name}"] = {place: n / index["field_sizes"][name][place] for place, n in found_there.items()}
    signals["same start"] = _in_field(
        _starting_alike(asked, index), index["fields"]["text"], _relative(index["sizes"], 0)
    )
    signals["text size"] = {place: math.log1p(index["field_sizes"]["text"][place]) for place in signals["share"]}
    related = _related(terms, index)
    for name in ("text", "heading", "bold"):
        signals[f"related {name}"] = _in_field(
            related, index["fields"][name], _relative(index["field_sizes"][name], 0.6)
        )
    for name in ("text", "heading"):
        signals[f"alike {name}"] = _alike(asked, name, index)
    asks_how_many = any(f"={stems}" in counts for stems in _ASKING_FOR_A_NUMBER)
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


def _in_field(asked: dict[str, float], field: dict[str, str], sizes: list[float]) -> Signal:
    """BM25's saturating count."""
    return _summed(
        {place: weight * n / (n + sizes[place]) for place, n in Counter(unpacked(field.get(term))).items()}
        for term, weight in asked.items()
    )


def _starting_alike(asked: dict[str, float], index: Index) -> dict[str, float]:
    """The rules' words that the stemmer keeps apart from the question's, as it does 'deliver' and 'delivery'."""
    words = [word for word in index["fields"]["text"] if len(word) > 3 and word not in asked]
    return {
        word: weight
        for term, weight in asked.items()
        if len(term) > 2 and term not in index["general"]
        for word in words
        if word.startswith(term) or term.startswith(word)
    }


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
        part = {
            place: weight * index["rarity"].get(other, 0) / rarest
            for other in others
            for place in unpacked(field.get(other))
        }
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
