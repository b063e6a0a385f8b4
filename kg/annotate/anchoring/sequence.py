"""Puts a document's events in the order in which they seem to have happened."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, pairwise

import numpy as np

from kg.annotate.anchoring.clues import find_clues
from kg.annotate.anchoring.links import ORDERS
from kg.annotate.anchoring.model import Belief, Sequencer
from kg.annotate.encoder.reading import Reading
from kg.annotate.parse.clauses import clause_of
from kg.annotate.parse.words import WordIndex
from kg.annotate.tlinks import STATED
from kg.english.time_signals import CONTINUING
from kg.model import Document, TLink
from kg.model.relations import LIKELY, after_predecessors

_SAME_WORD = 2.0
"""How hard a word pulls towards its first use, where a pair in a sentence pulls with 1."""
_ROUNDS = 60


def order_a_report(
    document: Document,
    index: WordIndex,
    beliefs: Sequence[Belief],
    tlinks: Sequence[TLink],
    sequencer: Sequencer,
    reading: Reading,
) -> list[str]:
    """News tells the latest first. Find the lateness that best fits each event and each pair."""
    clues = find_clues(document, index, beliefs, tlinks)
    alone, added = sequencer.judge(clues, reading)
    retold = np.array(list(_retold(beliefs)), np.intp).reshape(-1, 2)
    firsts, seconds = np.vstack([clues.pairs, retold]).T
    gaps = np.pad(np.diff(alone[clues.pairs])[:, 0] + added, (0, len(retold)))
    pulls = np.repeat([1, _SAME_WORD], [len(clues.pairs), len(retold)])
    count, lateness = len(beliefs), alone.astype(np.float64)
    totals = 1 + np.bincount(firsts, pulls, count) + np.bincount(seconds, pulls, count)
    for _ in range(_ROUNDS):
        back = np.bincount(firsts, pulls * (lateness[seconds] - gaps), count)
        ahead = np.bincount(seconds, pulls * (lateness[firsts] + gaps), count)
        lateness = (alone + back + ahead) / totals
    ids = [beliefs[place].event.id for place in np.argsort(lateness.round(3), kind="stable")]
    stated = [link for link in tlinks if link.confidence == STATED]
    return _keeping(ids, chain(_ordered_by(stated), _continued(beliefs)))


def _retold(beliefs: Sequence[Belief]) -> Iterator[tuple[int, int]]:
    firsts: dict[str, int] = {}
    for place, belief in enumerate(beliefs):
        first = firsts.setdefault(belief.event.lemma, place)
        if first != place and belief.event.event_class != "REPORTING":
            yield first, place


def order_a_narrative(beliefs: Sequence[Belief], tlinks: Sequence[TLink]) -> list[str]:
    """A story is told as it went, scene by scene. What has no date stays with its scene."""
    scene, days = date.min, {}
    for belief in beliefs:
        share, likeliest = max(belief.options, key=lambda option: option[0])
        day = likeliest.bounds.earliest if likeliest and share >= LIKELY else None
        if day and clause_of(belief.word) == "main":
            scene = day
        days[belief.event.id] = day or scene
    orders = _ordered_by(link for link in tlinks if link.confidence >= LIKELY)
    of_a_day = ((a, b) for a, b in orders if a in days and days[a] == days.get(b))
    return _keeping(sorted(days, key=days.__getitem__), of_a_day)


def _ordered_by(tlinks: Iterable[TLink]) -> Iterator[tuple[str, str]]:
    for link in tlinks:
        if link.type in ORDERS:
            ends = link.source, link.target
            yield ends if link.type == "BEFORE" else ends[::-1]


def _continued(beliefs: Sequence[Belief]) -> Iterator[tuple[str, str]]:
    """What happened "then" follows what was told last."""
    deeds = [b for b in beliefs if clause_of(b.word) == "main" and b.event.tense == "PAST"]
    for last, belief in pairwise(deeds):
        if any(kid.lower in CONTINUING for kid in belief.word.kids("advmod")):
            yield last.event.id, belief.event.id


def _keeping(ids: list[str], orders: Iterable[tuple[str, str]]) -> list[str]:
    earlier = defaultdict(list)
    for first, second in orders:
        earlier[second].append(first)
    return list(after_predecessors(ids, earlier))
