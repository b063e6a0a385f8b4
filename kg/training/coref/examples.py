"""Rows of features with their labels, for the screen and for the scorer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from kg.coref.events.arrays import Array
from kg.coref.events.default import features
from kg.coref.events.default.comparison import compare
from kg.coref.events.default.network import Scorer
from kg.coref.events.default.partners import like_heads
from kg.coref.events.default.profile import MentionProfile, Pair, Profile
from kg.model import Interval


class Answer(NamedTuple):
    same: bool
    weight: float
    is_from_dates: bool = False
    """If so, the scorer must learn it from the rest: most mentions have no date."""


class Source(NamedTuple):
    documents: Sequence[tuple[Profile, Profile]]
    answer: Callable[[Pair], Answer | None]


class Examples(NamedTuple):
    features: Array
    labels: Array
    weights: Array


def rough_examples(sources: Iterable[Source]) -> Examples:
    def rows(source: Source) -> Iterator[tuple[Array, Answer]]:
        for a, b in source.documents:
            story = features.story_features(a, b)
            for cells in like_heads(a, b):
                pairs = (Pair(a, b, a.mentions[i], b.mentions[j]) for i, j in cells.tolist())
                known = {n: found for n, pair in enumerate(pairs) if (found := source.answer(pair))}
                if known:
                    rough = features.rough_features(a, b, cells[list(known)], story)
                    yield from zip(rough, known.values(), strict=True)

    return _stacked([row for source in sources for row in rows(source)])


def fine_examples(sources: Iterable[Source], screen: Scorer) -> Examples:
    rows = []
    for source in sources:
        for comparison in (c for a, b in source.documents for c in compare(a, b, screen)):
            for pair, row in zip(comparison.pairs, comparison.features, strict=True):
                if answer := source.answer(pair):
                    rows.append((_undated(pair, row) if answer.is_from_dates else row, answer))
    return _stacked(rows)


def _undated(pair: Pair, row: Array) -> Array:
    def hide(mention: MentionProfile) -> MentionProfile:
        sentence = replace(mention.sentence, times=frozenset())
        return replace(mention, stated=Interval(), sentence=sentence)

    fine = features.fine_features(pair._replace(one=hide(pair.one), other=hide(pair.other)))
    return np.concatenate([row[: -len(fine)], np.array(fine, np.float32)])


def _stacked(rows: Sequence[tuple[Array, Answer]]) -> Examples:
    same, weights, _ = zip(*(answer for _, answer in rows), strict=True)
    return Examples(np.stack([row for row, _ in rows]), np.array(same), np.array(weights))
