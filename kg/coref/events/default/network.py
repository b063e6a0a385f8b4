"""A pair scorer: a perceptron with one hidden layer."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields

import numpy as np

from kg.coref.events.arrays import Array


@dataclass(frozen=True, slots=True)
class Scorer:
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    @classmethod
    def read(cls, arrays: Mapping[str, Array], name: str) -> "Scorer":
        return cls(*(arrays[f"{name}_{field.name}"] for field in fields(cls)))

    def arrays(self, name: str) -> dict[str, Array]:
        return {f"{name}_{field}": array for field, array in asdict(self).items()}

    def log_odds(self, features: Array) -> Array:
        """Return, for each row, the log-odds that its two mentions corefer."""
        activations = np.maximum(features @ self.hidden + self.hidden_bias, 0)
        return activations @ self.output + self.output_bias
