"""Bags of weighted terms, and how alike two are."""

from collections.abc import Mapping, Set
from math import fsum, hypot

Terms = Mapping[str, float]
"""Weights whose squares sum to 1."""


def unit_terms(weights: Mapping[str, float]) -> Terms:
    length = hypot(*weights.values())
    return {term: weight / length for term, weight in weights.items() if weight}


def cosine(one: Terms, other: Terms) -> float:
    # The order of a set differs between processes; `fsum` gives the same bits in any order.
    return fsum([one[term] * other[term] for term in one.keys() & other.keys()])


def coverage(terms: Terms, vocabulary: Set[str]) -> float:
    """Return the share of the terms, by weight, that the vocabulary holds."""
    return fsum([weight * weight for term, weight in terms.items() if term in vocabulary])
