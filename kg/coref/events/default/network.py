"""The pair scorer: a perceptron with one hidden layer."""

from dataclasses import dataclass

import numpy as np

from kg.coref.events.arrays import Array


@dataclass(frozen=True, slots=True)
class Scorer:
    hidden: Array
    hidden_bias: Array
    output: Array
    output_bias: Array

    def log_odds(self, features: Array) -> Array:
        """Return, for each row, the log-odds that its two mentions corefer."""
        activations = np.maximum(features @ self.hidden + self.hidden_bias, 0)
        return activations @ self.output + self.output_bias
