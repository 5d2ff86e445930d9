"""How close each rule is to a question in meaning, by the vectors that the model gives their tokens."""

import io
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from threading import Lock

import numpy as np

from generator.common.cache import Stamp
from referee.cache import cached_bytes
from referee.edition import RuleText
from referee.rules.search.encoder import Array, Encoder
from referee.rules.search.index import Progress
from referee.rules.search.words import headings_of

WHOLE_WEIGHT, TOKENS_WEIGHT = 1.0, 1.3
"""What one standard deviation of each likeness adds to the logarithm of a rule's chance by its words.

They were fitted to questions on eight rulebooks. Half as much again, or a third less, changes few answers.
"""
_QUERY_PREFIX_TOKENS = 3
_SCALE = 40
"""Vectors are kept as whole numbers from -127 to 127, which takes a quarter of the room."""
_indexing = Lock()
"""A question waits for the indexing that a screen began in the background, and does not repeat it."""


class Meanings:
    def __init__(self, rules: list[RuleText], encoder: Encoder, on_progress: Progress) -> None:
        def encoded(chapter: list[tuple[int, str]]) -> tuple[bytes, Iterable[Stamp]]:
            vectors = []
            for place, text in chapter:
                on_progress(place, len(rules))
                vectors.append((encoder.encode(text) * _SCALE).round().clip(-127, 127).astype(np.int8))
            np.savez(file := io.BytesIO(), rows=np.vstack(vectors), sizes=[*map(len, vectors)])
            return file.getvalue(), []

        saved = []
        with _indexing:
            # Each chapter is cached by itself, so that an edit does not send the whole book through the model again.
            for _, run in groupby(enumerate(map(_passage, rules)), lambda each: rules[each[0]]["section"]):
                chapter = list(run)
                subject = ["meanings", *(text for _, text in chapter)]
                saved.append(np.load(io.BytesIO(cached_bytes(subject, partial(encoded, chapter)))))
        on_progress(len(rules), len(rules))
        rows, sizes = (np.concatenate([each[name] for each in saved]) for name in ("rows", "sizes"))
        rows = rows.astype(np.float32)
        self._encoder, self._starts = encoder, sizes.cumsum() - sizes
        self._tokens, self._wholes = _unit(rows), _unit(np.add.reduceat(rows, self._starts))

    def scores(self, question: str) -> list[float]:
        """For each rule: its likeness to the question as a whole, and that of its closest token to each one asked."""
        asked = self._encoder.encode(f"query: {question}")
        whole = self._wholes @ asked.mean(axis=0)
        closest = np.maximum.reduceat(_unit(asked[_QUERY_PREFIX_TOKENS:]) @ self._tokens.T, self._starts, axis=1)
        return list(map(float, WHOLE_WEIGHT * _standard(whole) + TOKENS_WEIGHT * _standard(closest.mean(axis=0))))


def _passage(rule: RuleText) -> str:
    """The model was trained with 'passage:' before each text to be found, and 'query:' before each question."""
    return f"passage: {' > '.join(headings_of(rule)[-2:])}: {rule['text'].replace('*', '')}"


def _unit(rows: Array) -> Array:
    scaled: Array = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def _standard(values: Array) -> Array:
    standard: Array = (values - values.mean()) / (values.std() + 1e-6)
    return standard
