"""How close each rule is to a question in meaning, by the vectors that a small BERT model gives their tokens.

The model is run with numpy because onnxruntime has no wheels for several of the systems that we support.
"""

import io
from collections.abc import Iterable
from functools import partial
from itertools import groupby
from pathlib import Path
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer, Truncation

from generator.common.cache import Stamp
from referee.cache import cached_bytes
from referee.edition import RuleText
from referee.rules.search.index import Progress
from referee.rules.search.words import headings_of

Array = NDArray[np.float32]
LAYERS, HEADS = 12, 12
MOST_TOKENS = 512
WHOLE_WEIGHT, TOKENS_WEIGHT = 1.0, 1.3
"""What one standard deviation of each likeness adds to the logarithm of a rule's chance by its words.

They were fitted to questions on eight rulebooks. Half as much again, or a third less, changes few answers.
"""
_QUERY_PREFIX_TOKENS = 3
_SCALE = 40
"""Vectors are kept as whole numbers from -127 to 127, which takes a quarter of the room."""
_indexing = Lock()
"""A question waits for the indexing that a screen began in the background, and does not repeat it."""


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._weights: dict[str, Array] = load_file(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def encode(self, text: str) -> Array:
        """A vector for each of its tokens, as it is used there."""
        text = text.encode(errors="replace").decode()  # A shell can pass on bytes that are no character.
        tokens = self._tokenizer.encode(text, padding=None, truncation=Truncation(MOST_TOKENS)).ids
        words, places, kinds = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        rows = self._normalised(words[tokens] + places[: len(tokens)] + kinds[0], "embeddings")
        for layer in range(LAYERS):
            rows = self._layer(rows, f"encoder.layer.{layer}")
        return rows

    def _layer(self, rows: Array, name: str) -> Array:
        queries, keys, values = (
            self._linear(rows, f"{name}.attention.self.{part}").reshape(len(rows), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        scores = queries @ keys.swapaxes(1, 2) / keys.shape[2] ** 0.5
        shares = np.exp(scores - scores.max(axis=2, keepdims=True))
        attended = (shares @ values / shares.sum(axis=2, keepdims=True)).swapaxes(0, 1).reshape(rows.shape)
        rows = rows + self._linear(attended, f"{name}.attention.output.dense")
        rows = self._normalised(rows, f"{name}.attention.output")
        wide = self._linear(rows, f"{name}.intermediate.dense")
        wide *= 0.5 + 0.5 * np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide))  # GELU, in its usual tanh form
        return self._normalised(rows + self._linear(wide, f"{name}.output.dense"), f"{name}.output")

    def _linear(self, rows: Array, name: str) -> Array:
        return rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalised(self, rows: Array, name: str) -> Array:
        standard: Array = (rows - rows.mean(axis=1, keepdims=True)) / np.sqrt(rows.var(axis=1, keepdims=True) + 1e-12)
        return standard * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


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
