"""Turns the annotator's encoder states into embeddings that were trained with the CORE loss."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kg.coref.events.arrays import Array, as_int8


@dataclass(frozen=True, slots=True)
class Projection:
    centre: Array
    """The mean encoder state."""
    weights: Array
    """From a state and a head's vector, side by side, to the embedding."""

    def states(self, vectors: Sequence[bytes]) -> Array:
        """Return the centred states; zeros for an event that has none from this encoder."""
        states = np.zeros((len(vectors), len(self.centre)), np.float32)
        for row, vector in enumerate(vectors):
            if len(vector) == len(self.centre):
                states[row] = np.frombuffer(vector, np.int8) - self.centre
        return as_int8(states)

    def embed(self, states: Array, heads: Array) -> Array:
        return as_int8(np.hstack([states, heads]) @ self.weights)
