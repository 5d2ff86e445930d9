"""How close each rule is to a question in meaning, by the vectors that the model gives their tokens."""

import io
from collections.abc import Iterable
from threading import Lock

import numpy as np

from generator.common.cache import Stamp
from referee.cache import cached_bytes
from referee.edition import RuleText
from referee.rules.search.encoder import Array, Encoder
from referee.rules.search.index import Progress
from referee.rules.search.words import headings_of

WHOLE_WEIGHT, TOKENS_WEIGHT = 1.0, 1.3
"""What one standard deviation of each likeness adds to the logarithm of a rule's chance by its words."""
_QUERY_PREFIX_TOKENS = 3
_SCALE = 40
"""Vectors are kept as whole numbers from -127 to 127, which takes a quarter of the room."""
_indexing = Lock()
"""A question waits for the indexing that a screen began in the background, and does not repeat it."""


class Meanings:
    def __init__(self, rules: list[RuleText], encoder: Encoder, on_progress: Progress) -> None:
        # The model was trained with the prefixes 'passage:' and 'query:'.
        texts = [f"passage: {' > '.join(headings_of(rule)[-2:])}: {rule['text'].replace('*', '')}" for rule in rules]

        def encoded() -> tuple[bytes, Iterable[Stamp]]:
            vectors = []
            for done, text in enumerate(texts):
                on_progress(done, len(texts))
                vectors.append((encoder.encode(text) * _SCALE).round().clip(-127, 127).astype(np.int8))
            on_progress(len(texts), len(texts))
            np.savez(file := io.BytesIO(), rows=np.vstack(vectors), sizes=[*map(len, vectors)])
            return file.getvalue(), []

        with _indexing:
            saved = np.load(io.BytesIO(cached_bytes(["meanings", texts], encoded)))
        rows, sizes = saved["rows"].astype(np.float32), saved["sizes"]
        self._encoder, self._starts = encoder, sizes.cumsum() - sizes
        self._tokens, self._wholes = _unit(rows), _unit(np.add.reduceat(rows, self._starts))

    def scores(self, question: str) -> list[float]:
        """For each rule: its likeness to the question as a whole, and that of its closest token to each one asked."""
        asked = self._encoder.encode(f"query: {question}")
        whole = self._wholes @ asked.mean(axis=0)
        closest = np.maximum.reduceat(_unit(asked[_QUERY_PREFIX_TOKENS:]) @ self._tokens.T, self._starts, axis=1)
        return list(map(float, WHOLE_WEIGHT * _standard(whole) + TOKENS_WEIGHT * _standard(closest.mean(axis=0))))


def _unit(rows: Array) -> Array:
    scaled: Array = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return scaled


def _standard(values: Array) -> Array:
    standard: Array = (values - values.mean()) / (values.std() + 1e-6)
    return standard
