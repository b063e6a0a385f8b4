"""Reads names and times off the heads that tag each word as Beginning, Inside or Outside one."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from kg.annotate.encoder.heads import Floats
from kg.annotate.encoder.labels import TIME_TYPES, WORD_HEADS
from kg.annotate.encoder.reading import Reading
from kg.annotate.parse.words import Word
from kg.annotate.times import TimeSpan

_TIME_THRESHOLD = 0.3
_SURELY_OUTSIDE = 0.95


def mark_names(reading: Reading) -> None:
    """Set each word's `entity`, as spaCy's recogniser would at several times the cost."""
    words, labels = reading.words, WORD_HEADS["name"]
    shares = reading.label("name", words)
    for start, end, label in tagged_spans(words, shares, labels):
        for word in words[start:end]:
            word.entity, word.opens_entity = label, word is words[start]


def tagged_spans(
    words: Sequence[Word], shares: Floats, labels: tuple[str, ...]
) -> Iterator[tuple[int, int, str]]:
    """Yield the first row, the row past the last, and the type of each likeliest span."""
    for start, end in _runs(words, (shares[:, 0] < _SURELY_OUTSIDE).tolist()):
        tags = [labels[tag] for tag in _best_tags(shares[start:end], labels)]
        edges = [row for row, tag in enumerate(tags, start) if tag[0] != "I"]
        for first, last in pairwise([*edges, end]):
            if label := tags[first - start][2:]:
                yield first, last, label


def propose_times(reading: Reading) -> Iterator[TimeSpan]:
    """Yield every likely time with its probability, for the time rules to weigh."""
    words = reading.words
    shares = reading.label("time", words)
    opens = shares[:, 1::2].sum(axis=1) > 2 * shares[:, 2::2].sum(axis=1)
    inside = 1 - shares[:, 0]
    for start, end in _runs(words, (inside >= _TIME_THRESHOLD).tolist(), opens.tolist()):
        if inside[start:end].max() > 0.5:  # Doubtful words at the edge of a sure span stay out.
            sure = np.flatnonzero(inside[start:end] > 0.5)
            start, end = start + sure[0], start + sure[-1] + 1
        by_type = shares[start:end, 1:].sum(axis=0).reshape(-1, 2).sum(axis=1)
        kind, probability = TIME_TYPES[by_type.argmax()], float(inside[start:end].mean())
        yield TimeSpan(words[start].start, words[end - 1].end, kind, probability)


def _runs(
    words: Sequence[Word], inside: list[bool], opens: list[bool] | None = None
) -> Iterator[tuple[int, int]]:
    """Yield the unbroken runs of marked words within sentences."""
    start = None
    for row, word in enumerate(words):
        if start is not None and (not inside[row] or word.index == 0 or (opens and opens[row])):
            yield start, row
            start = None
        if start is None and inside[row]:
            start = row
    if start is not None:
        yield start, len(words)


def _best_tags(shares: Floats, labels: tuple[str, ...]) -> list[int]:
    """Return the likeliest tags in which each Inside continues a span of its type (Viterbi)."""
    tags: list[int] = shares.argmax(axis=1).tolist()
    penalties = _penalties(labels)
    if not penalties[[0, *tags[:-1]], tags].any():
        return tags
    scores = np.log(shares + 1e-9)
    best, origins = penalties[0] + scores[0], []
    for row in scores[1:]:
        steps = best[:, None] + penalties
        origins.append(steps.argmax(axis=0))
        best = steps.max(axis=0) + row
    tags = [int(best.argmax())]
    for origin in reversed(origins):
        tags.append(int(origin[tags[-1]]))
    return tags[::-1]


@cache
def _penalties(labels: tuple[str, ...]) -> Floats:
    allowed = [[after[0] != "I" or after[2:] == tag[2:] for after in labels] for tag in labels]
    return np.where(allowed, 0, -np.inf).astype(np.float32)
