"""What `kg train core` writes: the feature space, the encoding half of a network, thresholds."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from kg.coref.events.arrays import Array, open_weights, pack_matrix, unpack_matrix
from kg.coref.events.kenyon_dean.space import Space
from kg.runtime.language_model import PARSER


@dataclass(frozen=True, slots=True)
class Thresholds:
    """Cosines. Where one is None, the method does without that kind of link."""

    tau: float | None = None
    """Between mentions."""
    delta: float | None = None
    """Between the documents of two mentions with one lemma."""


@dataclass(frozen=True, slots=True)
class Encoder:
    """The layers up to the embedding. The first, of 8 million weights, is kept as two factors."""

    reduce: Array
    expand: Array
    hidden_bias: Array
    embed: Array
    embed_bias: Array

    def __call__(self, features: Array) -> Array:
        hidden = np.maximum(features @ self.reduce @ self.expand + self.hidden_bias, 0)
        return np.maximum(hidden @ self.embed + self.embed_bias, 0)


_MATRICES = ("reduce", "expand", "embed")
_BIASES = ("hidden_bias", "embed_bias")


@dataclass(frozen=True, slots=True)
class Model:
    space: Space
    encoder: Encoder | None
    thresholds: Mapping[str, Thresholds]
    """By the name of each method that the model serves."""
    vectors: str = PARSER
    """The spaCy model whose word vectors it reads."""

    @classmethod
    def load(cls, path: Path) -> "Model":
        with open_weights(path, "kg train core") as arrays:
            return cls.from_arrays(arrays)

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> "Model":
        encoder = None
        if "embed" in arrays:
            matrices = {name: unpack_matrix(name, arrays) for name in _MATRICES}
            encoder = Encoder(**matrices, **{name: arrays[name] for name in _BIASES})
        stored = json.loads(str(arrays["thresholds"]))
        thresholds = {name: Thresholds(**values) for name, values in stored.items()}
        return cls(
            Space.from_arrays(arrays), encoder, thresholds, str(arrays.get("vectors", PARSER))
        )

    def to_arrays(self) -> dict[str, Array]:
        thresholds = {name: asdict(values) for name, values in self.thresholds.items()}
        arrays = self.space.to_arrays() | {"thresholds": np.array(json.dumps(thresholds))}
        arrays["vectors"] = np.array(self.vectors)
        if self.encoder:
            arrays |= {name: getattr(self.encoder, name) for name in _BIASES}
            for name in _MATRICES:
                arrays |= pack_matrix(name, getattr(self.encoder, name))
        return arrays
