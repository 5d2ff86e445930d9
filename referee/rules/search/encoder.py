"""Running a small BERT model, which turns words into vectors that are close when their meanings are.

It is written with numpy because onnxruntime has no wheels for several of the systems that we support.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer, Truncation

Array = NDArray[np.float32]
LAYERS, HEADS = 12, 12
MOST_TOKENS = 512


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
