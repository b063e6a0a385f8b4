"""The coreference measures of the CoNLL reference scorer, for two chainings of the same mentions.

All five are functions of one table: how many mentions each key chain shares with each response
chain. That makes them fast enough to call inside a search for a threshold.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

Labels = Sequence[Any] | NDArray[Any]
"""One chain label for each mention."""


@dataclass(frozen=True, slots=True)
class Score:
    """Percentages."""

    recall: float
    precision: float
    f1: float

    @classmethod
    def of(cls, found: float, expected: float, right: float, given: float) -> "Score":
        recall = 100 * float(found / expected) if expected else 0.0
        precision = 100 * float(right / given) if given else 0.0
        f1 = 2 * recall * precision / (recall + precision) if recall + precision else 0.0
        return cls(recall, precision, f1)


class Overlap:
    """The table of shared mentions, as its non-zero cells.

    Without `singletons`, each side loses its own chains of one mention (Cattan et al. 2021).
    """

    def __init__(self, key: Labels, response: Labels, singletons: bool = True) -> None:
        _, rows, self._key = np.unique(key, return_inverse=True, return_counts=True)
        _, columns, self._response = np.unique(response, return_inverse=True, return_counts=True)
        if not singletons:
            self._key[self._key == 1] = 0
            self._response[self._response == 1] = 0
        in_both = (self._key[rows] > 0) & (self._response[columns] > 0)
        width = len(self._response)
        cells, self._shared = np.unique((rows * width + columns)[in_both], return_counts=True)
        self._rows, self._columns = np.divmod(cells, width)

    def muc(self) -> Score:
        links = (self._shared - 1).sum()
        expected, given = (np.maximum(n - 1, 0).sum() for n in (self._key, self._response))
        return Score.of(links, expected, links, given)

    def b_cubed(self) -> Score:
        found = (self._shared**2 / self._key[self._rows]).sum()
        right = (self._shared**2 / self._response[self._columns]).sum()
        return Score.of(found, self._key.sum(), right, self._response.sum())

    def ceaf_m(self) -> Score:
        best = self._best_alignment(self._shared)
        return Score.of(best, self._key.sum(), best, self._response.sum())

    def ceaf_e(self) -> Score:
        sizes = self._key[self._rows] + self._response[self._columns]
        best = self._best_alignment(2 * self._shared / sizes)
        return Score.of(best, (self._key > 0).sum(), best, (self._response > 0).sum())

    def blanc(self) -> Score:
        linked, in_key, in_response = map(_pairs, (self._shared, self._key, self._response))
        apart = (
            _pairs(self._shared.sum())
            - _pairs(np.bincount(self._rows, self._shared))
            - _pairs(np.bincount(self._columns, self._shared))
            + linked
        )
        key_apart = _pairs(self._key.sum()) - in_key
        response_apart = _pairs(self._response.sum()) - in_response
        links = Score.of(linked, in_key, linked, in_response)
        gaps = Score.of(apart, key_apart, apart, response_apart)
        if not in_key or not key_apart:  # A kind of pair that the key lacks does not count.
            return links if in_key else gaps
        return Score(
            (links.recall + gaps.recall) / 2,
            (links.precision + gaps.precision) / 2,
            (links.f1 + gaps.f1) / 2,
        )

    def conll(self) -> float:
        return (self.muc().f1 + self.b_cubed().f1 + self.ceaf_e().f1) / 3

    def scores(self) -> dict[str, Score]:
        return {
            "MUC": self.muc(),
            "B3": self.b_cubed(),
            "CEAF-m": self.ceaf_m(),
            "CEAF-e": self.ceaf_e(),
            "BLANC": self.blanc(),
        }

    def _best_alignment(self, similarities: NDArray[Any]) -> float:
        table = np.zeros((len(self._key), len(self._response)))
        table[self._rows, self._columns] = similarities
        return float(table[linear_sum_assignment(table, maximize=True)].sum())


def _pairs(sizes: Any) -> float:
    return float(np.sum(sizes * (sizes - 1) / 2))
