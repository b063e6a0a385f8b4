"""Average linkage over sparse pairs, in which each cluster must hold together as a whole."""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from operator import add

from kg.coref.events.method import CERTAIN, VETO, Days, Link, MentionKey

# Scores are summed as whole numbers, so the order of the sums cannot change a result.
_SCALE = 10_000
# Taken off each sum, so that one pair alone must be surer than many pairs that agree.
_MARGIN = 4_000


@dataclass(frozen=True, slots=True)
class _Bond:
    """All the pairs between two clusters."""

    total: int
    best: Link
    vetoed: bool

    def joined(self, other: "_Bond", combine: Callable[[int, int], int]) -> "_Bond":
        best = min(self.best, other.best, key=lambda link: (-link.score, link))
        return _Bond(combine(self.total, other.total), best, self.vetoed or other.vetoed)


class _Cluster:
    """Some day must suit all its mentions, give or take; and exactly, all those of one document."""

    def __init__(self, document: str, days: Days) -> None:
        self.size = 1
        self._days = days.loosened()
        self._days_by_document = {document: days}

    def fits(self, other: "_Cluster") -> bool:
        ours, theirs = self._days_by_document, other._days_by_document
        return self._days.meets(other._days) and all(
            ours[document].meets(theirs[document]) for document in ours.keys() & theirs.keys()
        )

    def absorb(self, other: "_Cluster", size: int) -> None:
        self.size = size
        self._days &= other._days
        for document, days in other._days_by_document.items():
            self._days_by_document[document] = self._days_by_document.get(document, days) & days


class _Clusters:
    """Clusters, each named by its least mention, and a queue of the merges worth making."""

    def __init__(self, pairs: Iterable[Link], threshold: float) -> None:
        self._threshold = threshold * _SCALE
        self._bonds: dict[MentionKey, dict[MentionKey, _Bond]] = defaultdict(dict)
        self._queue: list[tuple[float, MentionKey, MentionKey]] = []
        pairs = sorted(pairs)
        days_by_key: dict[MentionKey, Days] = {}
        for pair in pairs:
            bond = _Bond(round(pair.score * _SCALE), pair, pair.score == VETO)
            self._bonds[pair.source][pair.target] = self._bonds[pair.target][pair.source] = bond
            for key, days in zip((pair.source, pair.target), pair.days, strict=True):
                # Pairs that an earlier release stored have no days.
                if key not in days_by_key or days != Days():
                    days_by_key[key] = days
        self._clusters = {key: _Cluster(key[0], days) for key, days in days_by_key.items()}
        for pair in pairs:
            self._offer(pair.source, pair.target)

    def merge_all(self) -> list[Link]:
        forest = []
        while self._queue:
            priority, kept, absorbed = heapq.heappop(self._queue)
            is_current = self._average(kept, absorbed) == -priority
            if is_current and self._clusters[kept].fits(self._clusters[absorbed]):
                forest.append(self._merge(kept, absorbed))
        return forest

    def _average(self, one: MentionKey, other: MentionKey) -> float:
        bond = self._bonds[one].get(other)
        if bond is None or bond.vetoed:
            return -1.0
        if bond.best.score == CERTAIN:
            return _SCALE
        return (bond.total - _MARGIN) / (self._clusters[one].size * self._clusters[other].size)

    def _offer(self, one: MentionKey, other: MentionKey) -> None:
        average = self._average(one, other)
        if average >= self._threshold:
            heapq.heappush(self._queue, (-average, min(one, other), max(one, other)))

    def _merge(self, kept: MentionKey, absorbed: MentionKey) -> Link:
        bonds = self._bonds[kept]
        link = bonds.pop(absorbed).best
        # Certain pairs come first. Their mentions count as one, for which the best pair speaks.
        combine: Callable[[int, int], int] = max if link.score == CERTAIN else add
        for other, bond in self._bonds.pop(absorbed).items():
            if other != kept:
                del self._bonds[other][absorbed]
                joined = bonds[other].joined(bond, combine) if other in bonds else bond
                bonds[other] = self._bonds[other][kept] = joined
        cluster, its = self._clusters[kept], self._clusters.pop(absorbed)
        cluster.absorb(its, combine(cluster.size, its.size))
        for other in bonds:
            self._offer(kept, other)
        return link


def average_linkage(pairs: Iterable[Link], threshold: float) -> list[Link]:
    """Return the best pair of each merge. A missing pair counts as 0, and a veto bars a merge."""
    return sorted(_Clusters(pairs, threshold).merge_all())
