"""A document's hidden states, in a quarter of the memory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kg.annotate.encoder.heads import Floats
from kg.annotate.parse.words import Word


class WordStates:
    """Each word's state, kept as int8 and scaled by its own maximum."""

    def __init__(self, words: list[Word], width: int) -> None:
        self.words = words
        self._rows = {word: row for row, word in enumerate(words)}
        self._vectors = np.zeros((len(words), width), np.int8)
        self._scales = np.zeros((len(words), 1), np.float32)

    def store(self, row: int, states: Floats) -> None:
        scales = np.abs(states).max(axis=1, keepdims=True) / 127
        self._scales[row : row + len(states)] = scales
        self._vectors[row : row + len(states)] = np.rint(states / scales)

    def vector(self, word: Word) -> bytes:
        return bytes(self._vectors[self._rows[word]].data)

    def states(self, words: Sequence[Word]) -> Floats:
        return self._states(self._find(words))

    def _find(self, words: Sequence[Word]) -> NDArray[np.intp]:
        return np.fromiter(map(self._rows.__getitem__, words), np.intp, len(words))

    def _states(self, rows: NDArray[np.intp]) -> Floats:
        states: Floats = self._vectors[rows] * self._scales[rows]
        return states
