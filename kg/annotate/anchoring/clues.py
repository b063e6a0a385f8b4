"""What the sequencer is shown of a report: its events, their likely days, and their neighbours."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from kg.annotate.anchoring import traits
from kg.annotate.anchoring.model import Belief, Clues
from kg.annotate.encoder.heads import Floats
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.words import WordIndex
from kg.model import Document, Interval, TLink

_AGES = (-7, -0.1, 0.1, 2, 7, 31, 365)
"""The days before the writing at which one kind of date ends and the next begins."""
_NEIGHBOURS = 8


def find_clues(
    document: Document, index: WordIndex, beliefs: Sequence[Belief], tlinks: Sequence[TLink]
) -> Clues:
    ids = {belief.event.id for belief in beliefs}
    links = {(k.source, k.target): k for k in tlinks if k.source in ids and k.target in ids}
    linked = defaultdict(list)
    for link in links.values():
        linked[link.source].append(f"source={traits.of_link(link)}")
        linked[link.target].append(f"target={traits.of_link(link)}")
    firsts = {belief.event.lemma: belief for belief in reversed(beliefs)}
    bags = [
        [*b.features, *linked[b.event.id], f"new={firsts[b.event.lemma] is b}"] for b in beliefs
    ]
    sentences = [index.sentence(belief.word) for belief in beliefs]
    steps = np.cumsum([a is not b for a, b in zip(sentences, [None, *sentences], strict=False)])
    mains = [place for place, belief in enumerate(beliefs) if clause_of(belief.word) == "main"]
    across = ((a, b) for a, b in pairwise(mains) if steps[b] - steps[a] == 1)
    pairs = [*_close_pairs(steps.tolist()), *across]
    pair_bags = [
        _of_pair(beliefs[a], beliefs[b], links, is_across=steps[a] != steps[b]) for a, b in pairs
    ]
    return Clues(
        [belief.word for belief in beliefs],
        bags,
        _measures(document, beliefs, steps),
        np.array(pairs, np.intp).reshape(-1, 2),
        pair_bags,
    )


def _close_pairs(steps: Sequence[int]) -> Iterator[tuple[int, int]]:
    for first, step in enumerate(steps):
        following = range(first + 1, min(first + 1 + _NEIGHBOURS, len(steps)))
        yield from ((first, second) for second in following if steps[second] == step)


def _of_pair(
    first: Belief, second: Belief, links: dict[tuple[str, str], TLink], *, is_across: bool
) -> list[str]:
    one, other = first.event, second.event
    ahead, back = links.get((one.id, other.id)), links.get((other.id, one.id))
    features = [
        f"tenses={one.tense},{one.aspect} {other.tense},{other.aspect}",
        f"clauses={clause_of(first.word)} {clause_of(second.word)}",
        f"ahead={traits.of_link(ahead) if ahead else ''}",
        f"back={traits.of_link(back) if back else ''}",
        *traits.of_adverbs("second", second.word),
    ]
    if is_across:
        return [f"across {feature}" for feature in features]
    return [*features, *traits.of_path(first.word, second.word)]


def _measures(document: Document, beliefs: Sequence[Belief], steps: NDArray[np.intp]) -> Floats:
    """For each event: its likely place among the days named, its likely age, and its place."""
    written = Interval.of(document.date) if document.date else Interval()
    options = [
        (row, share, day)
        for row, belief in enumerate(beliefs)
        for share, date in belief.options
        if (day := _middle(date.bounds if date else written)) is not None
    ]
    rows, shares, days = np.array(options).reshape(-1, 3).T
    rows, count = rows.astype(np.intp), len(beliefs)
    _, ranks = np.unique(days, return_inverse=True)
    masses = np.bincount(ranks, shares) / max(shares.sum(), 1e-6)
    place = np.bincount(rows, shares * (masses.cumsum() - masses / 2 - 0.5)[ranks] * 4, count)
    by_age = np.zeros((count, len(_AGES) + 2))
    if (today := _middle(written)) is not None:
        ages = today - days
        np.add.at(by_age, (rows, np.searchsorted(_AGES, ages)), shares)
        by_age[:, -1] = np.bincount(rows, -shares * np.sign(ages) * np.log1p(abs(ages)) / 2, count)
    of_sentence = np.bincount(steps, place)[steps] / np.bincount(steps)[steps]
    undated = 1 - np.bincount(rows, shares, count)
    columns = place, of_sentence, undated, np.arange(count) / count, by_age
    return np.column_stack(columns).astype(np.float32)


def _middle(days: Interval) -> float | None:
    if days.earliest is None or days.latest is None:
        return None
    return (days.earliest.toordinal() + days.latest.toordinal()) / 2
