"""Tunes τ and δ for B³ on the development set, as in section 5.3 of Kenyon-Dean et al."""

from collections.abc import Callable

import numpy as np
from scipy.cluster.hierarchy import linkage
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import squareform

from kg.coref.events.arrays import Array
from kg.evaluation.coref_metrics import Overlap

_STEPS = 20
_DELTAS = np.arange(1, 101) / 100


class Dendrogram:
    """Single linkage at every threshold: the edges of a spanning tree, with their similarities."""

    def __init__(self, similarities: Array) -> None:
        merges = linkage(squareform(np.maximum(1 - similarities, 0), checks=False), "single")
        leaves = list(range(len(similarities)))  # For each cluster, one of its mentions.
        edges = []
        for left, right in merges[:, :2].astype(int):
            edges.append((leaves[left], leaves[right]))
            leaves.append(leaves[left])
        self._edges, self._similarities = np.array(edges), 1 - merges[:, 2]

    def thresholds(self, shares: Array) -> list[float]:
        """Return the similarities below which those shares of the merges lie."""
        return np.quantile(self._similarities, shares).tolist()

    def edges(self, threshold: float) -> Array:
        return self._edges[self._similarities >= threshold]


def b_cubed(gold: Array, *edges: Array) -> float:
    """Score the chains that the edges connect."""
    rows, columns = np.vstack(edges).T
    graph = coo_array((np.ones(len(rows)), (rows, columns)), shape=(len(gold), len(gold)))
    return Overlap(gold, connected_components(graph, directed=False)[1]).b_cubed().f1


def search_tau(mentions: Dendrogram, score: Callable[[Array], float]) -> tuple[float, float]:
    """Try 20 values, then 20 around the best; return the best score and its τ.

    The values are spread over the merges, not from 0 to 1: attraction crowds all cosines near 1.
    """

    def best_of(shares: Array) -> tuple[float, float, float]:
        tried = zip(mentions.thresholds(shares), shares, strict=True)
        return max((score(mentions.edges(tau)), tau, share) for tau, share in tried)

    _, _, rough = best_of(np.linspace(0, 1, _STEPS))
    around = np.linspace(rough - 1 / _STEPS, rough + 1 / _STEPS, _STEPS + 1)
    return best_of(around.clip(0, 1))[:2]


def tune_tau(gold: Array, mentions: Dendrogram) -> tuple[float, float]:
    return search_tau(mentions, lambda edges: b_cubed(gold, edges))


def tune_delta(gold: Array, lemmas: Dendrogram) -> tuple[float, float]:
    return max((b_cubed(gold, lemmas.edges(delta)), delta) for delta in _DELTAS.tolist())


def tune_both(gold: Array, mentions: Dendrogram, lemmas: Dendrogram) -> tuple[float, float, float]:
    """Search τ anew for each of 100 values of δ; return the best score, τ and δ."""

    def starting_from(start: Array) -> tuple[float, float]:
        return search_tau(mentions, lambda edges: b_cubed(gold, start, edges))

    # Values of δ that start from the same chains need only one search.
    distinct = {len(lemmas.edges(delta)): delta for delta in _DELTAS.tolist()}
    return max((*starting_from(lemmas.edges(delta)), delta) for delta in distinct.values())
