"""Softmax regression over sparse TF-IDF features.

It is written out here because importing numpy or scikit-learn takes longer than a whole answer may.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

Features = dict[str, float]
PASSES = 2
STEP = 1.5
START = 14.0
"""Training starts from each label's average example, scaled by this, so a rule without examples is still found."""
MARGIN = 2.0
"""How far each example's own label must lead. An example flatters the average that it is part of."""
NEGLIGIBLE = 0.02


class Classifier(TypedDict):
    labels: int
    features: dict[str, str]
    """A feature's rarity, then label and weight pairs. As text, so that loading parses only what a question uses."""


def train(examples: Sequence[tuple[int, Features]], labels: int) -> Classifier:
    users: defaultdict[str, set[int]] = defaultdict(set)
    for label, features in examples:
        for feature in features:
            users[feature].add(label)
    rarity = {feature: _rarity(len(used_by), labels) for feature, used_by in users.items()}
    vectors = [
        (label, unit({feature: value * rarity[feature] for feature, value in features.items()}))
        for label, features in examples
    ]
    weights = _averages(vectors)
    shuffle = random.Random(0).shuffle
    for _ in range(PASSES):
        shuffle(vectors)
        for label, vector in vectors:
            scores = _scores(((value, weights[feature].items()) for feature, value in vector.items()), labels)
            scores[label] -= MARGIN
            for other, chance in enumerate(_softmax(scores)):
                if abs(error := (other == label) - chance) > NEGLIGIBLE:
                    for feature, value in vector.items():
                        weights[feature][other] = weights[feature].get(other, 0) + STEP * error * value
    packed = {
        feature: f"{rarity[feature]:.2f} " + " ".join(f"{label} {weight:.2f}" for label, weight in row.items())
        for feature, row in weights.items()
    }
    return Classifier(labels=labels, features=packed)


def chances(features: Features, classifier: Classifier) -> list[float]:
    """How likely each label is. Features that training never saw dilute the rest, and so lower the confidence."""
    vector = unit({feature: value * rarity_of(feature, classifier) for feature, value in features.items()})
    rows = ((value, classifier["features"].get(feature, "").split()[1:]) for feature, value in vector.items())
    weighted = ((value, zip(map(int, row[::2]), map(float, row[1::2]), strict=True)) for value, row in rows)
    return _softmax(_scores(weighted, classifier["labels"]))


def rarity_of(feature: str, classifier: Classifier) -> float:
    packed = classifier["features"].get(feature)
    return float(packed.partition(" ")[0]) if packed else _rarity(1, classifier["labels"])


def unit(vector: Mapping[str, float]) -> Features:
    length = math.hypot(*vector.values())
    return {feature: value / length for feature, value in vector.items()}


def _rarity(users: int, labels: int) -> float:
    return 1 + math.log((labels + 1) / users)


def _averages(vectors: Iterable[tuple[int, Features]]) -> dict[str, dict[int, float]]:
    totals: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for label, vector in vectors:
        totals[label].update(vector)
    weights: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for label, total in totals.items():
        # The power keeps a word that every example repeats from drowning the others.
        for feature, value in unit({feature: value**0.6 for feature, value in total.items()}).items():
            weights[feature][label] = START * value
    return weights


def _scores(rows: Iterable[tuple[float, Iterable[tuple[int, float]]]], labels: int) -> list[float]:
    scores = [0.0] * labels
    for value, row in rows:
        for label, weight in row:
            scores[label] += value * weight
    return scores


def _softmax(scores: list[float]) -> list[float]:
    top = max(scores)
    powers = [math.exp(score - top) for score in scores]
    total = sum(powers)
    return [power / total for power in powers]
