"""Scores candidate links: one small network for each kind, over hidden states and parse features.

Each gives two opinions, one for each convention that it learnt: the machine-labelled silver news,
and the corpora that people labelled.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kg.annotate.encoder.heads import Floats, linear, softmax
from kg.annotate.encoder.labels import ORDERS
from kg.annotate.encoder.link_candidates import Candidate
from kg.annotate.encoder.reading import Reading

SILVER, GOLD = 0, 1
RELATIONS = ORDERS[1:]


@dataclass(frozen=True, slots=True)
class Opinions:
    linked: Floats
    """The probability that a corpus would link the pair, of shape (candidates, 2)."""
    relations: Floats
    """The probability of each relation, of shape (candidates, 2, relations)."""


class LinkModel:
    def __init__(self, kind: str, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._kind = kind
        self._weights = {
            name.removeprefix(f"{kind}."): values
            for name, values in arrays.items()
            if name.startswith(f"{kind}.")
        }
        names = self._weights["vocabulary"].tobytes().decode().split("\n")
        self._vocabulary = {name: row for row, name in enumerate(names)}

    def judge(self, reading: Reading, candidates: Sequence[Candidate]) -> Opinions:
        rows = [feature_rows(self._vocabulary, candidate) for candidate in candidates]
        starts = np.cumsum([0, *map(len, rows[:-1])])
        embedded = self._weights["features.weight"][[row for part in rows for row in part]]
        inner = np.add.reduceat(embedded, starts)
        inner += linear(self._weights, "states", state_inputs(reading, candidates))
        inner += linear(self._weights, "heads", head_inputs(reading, self._kind, candidates))
        scores = linear(self._weights, "output", np.maximum(inner, 0)).reshape(len(rows), 2, -1)
        return Opinions((1 + np.tanh(scores[:, :, 0] / 2)) / 2, softmax(scores[:, :, 1:]))


def feature_rows(vocabulary: Mapping[str, int], candidate: Candidate) -> list[int]:
    """Row 0 is the empty feature, which every candidate has."""
    return [0, *filter(None, map(vocabulary.get, candidate.features))]


def state_inputs(reading: Reading, candidates: Sequence[Candidate]) -> Floats:
    words = [word for candidate in candidates for word in candidate.words]
    return reading.states(words).reshape(len(candidates), -1)


def head_inputs(reading: Reading, kind: str, candidates: Sequence[Candidate]) -> Floats:
    """Return what the encoder's own heads make of each pair."""
    pairs = [candidate.words for candidate in candidates]
    if kind == "document":
        return reading.label("document_order", [source for source, _ in pairs])
    heads = ("time_order", "role") if kind == "time" else ("event_order",)
    shares = np.hstack([reading.label_pairs(head, pairs) for head in heads])
    shares[[not candidate.same_sentence for candidate in candidates]] = 0
    return shares
