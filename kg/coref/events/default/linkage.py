"""Average linkage over sparse pairs, which one strong pair cannot lead into a chain of errors."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from kg.coref.events.method import VETO, Link, MentionKey

# Scores are summed as whole numbers, so the order of the sums cannot change a result.
_SCALE = 10_000
# Taken off each sum, so that one pair alone must be surer than many pairs that agree.
_MARGIN = 3_000


@dataclass(frozen=True, slots=True)
class _Bond:
    """All the pairs between two clusters."""

    total: int
    best: Link
    vetoed: bool

    def __add__(self, other: "_Bond") -> "_Bond":
        best = min(self.best, other.best, key=lambda link: (-link.score, link))
        return _Bond(self.total + other.total, best, self.vetoed or other.vetoed)


class _Clusters:
    """Clusters, each named by its least mention, and a queue of the merges worth making."""

    def __init__(self, pairs: Iterable[Link], threshold: float) -> None:
        self._threshold = threshold * _SCALE
        self._sizes: dict[MentionKey, int] = defaultdict(lambda: 1)
        self._bonds: dict[MentionKey, dict[MentionKey, _Bond]] = defaultdict(dict)
        self._queue: list[tuple[float, MentionKey, MentionKey]] = []
        for pair in pairs:
            bond = _Bond(round(pair.score * _SCALE), pair, pair.score == VETO)
            self._bonds[pair.source][pair.target] = self._bonds[pair.target][pair.source] = bond
            self._offer(pair.source, pair.target)

    def merge_all(self) -> list[Link]:
        forest = []
        while self._queue:
            priority, kept, absorbed = heapq.heappop(self._queue)
            if self._average(kept, absorbed) == -priority:  # Else it has changed since.
                forest.append(self._merge(kept, absorbed))
        return forest

    def _average(self, one: MentionKey, other: MentionKey) -> float:
        bond = self._bonds[one].get(other)
        if bond is None or bond.vetoed:
            return -1.0
        return (bond.total - _MARGIN) / (self._sizes[one] * self._sizes[other])

    def _offer(self, one: MentionKey, other: MentionKey) -> None:
        average = self._average(one, other)
        if average >= self._threshold:
            heapq.heappush(self._queue, (-average, min(one, other), max(one, other)))

    def _merge(self, kept: MentionKey, absorbed: MentionKey) -> Link:
        bonds = self._bonds[kept]
        link = bonds.pop(absorbed).best
        for other, bond in self._bonds.pop(absorbed).items():
            if other != kept:
                del self._bonds[other][absorbed]
                joined = bonds[other] + bond if other in bonds else bond
                bonds[other] = self._bonds[other][kept] = joined
        self._sizes[kept] += self._sizes[absorbed]
        for other in bonds:
            self._offer(kept, other)
        return link


def average_linkage(pairs: Iterable[Link], threshold: float) -> list[Link]:
    """Return the best pair of each merge. A missing pair counts as 0, and a veto bars a merge."""
    return sorted(_Clusters(pairs, threshold).merge_all())
