"""Bags of weighted terms, and how alike two are."""

from collections.abc import Mapping, Set
from math import fsum, hypot

Terms = Mapping[str, float]
"""Weights whose squares sum to 1."""

_COARSE = 2.0**40
"""Adding this and taking it away rounds a weight to 12 bits, so that a stored one is small."""


def unit_terms(weights: Mapping[str, float]) -> Terms:
    length = hypot(*weights.values())
    return {
        term: (weight / length + _COARSE) - _COARSE for term, weight in weights.items() if weight
    }


def cosine(one: Terms, other: Terms) -> float:
    # The order of a set differs between processes; `fsum` gives the same bits in any order.
    return fsum([one[term] * other[term] for term in one.keys() & other.keys()])


def coverage(terms: Terms, vocabulary: Set[str]) -> float:
    """Return the share of the terms, by weight, that the vocabulary holds."""
    return fsum([weight * weight for term, weight in terms.items() if term in vocabulary])
