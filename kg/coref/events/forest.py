"""Transitive closure that remembers which links it needed."""

from collections.abc import Callable, Sequence

import numpy as np

from kg.coref.events.arrays import Array
from kg.coref.events.method import Link, MentionKey

_BLOCK = 512


class Forest:
    """Chains over mentions, which are named by their place in `keys`."""

    def __init__(self, keys: Sequence[MentionKey]) -> None:
        self._keys = keys
        self._links: list[Link] = []
        self.chains = np.arange(len(keys), dtype=np.int32)

    @property
    def links(self) -> list[Link]:
        return sorted(self._links)

    def join(self, one: int, other: int, score: float, reason: str) -> None:
        kept, absorbed = self.chains[one], self.chains[other]
        if kept != absorbed:
            self.chains[self.chains == absorbed] = kept
            self._links.append(Link.between(self._keys[one], self._keys[other], score, reason))

    def join_similar(
        self,
        members: Array,
        similarities: Callable[[Array, Array], Array],
        threshold: float,
        reason: str,
    ) -> None:
        """Single linkage among the members, with one block of similarities in memory at a time."""
        for start in range(0, len(members), _BLOCK):
            rows = members[start : start + _BLOCK]
            for other_start in range(0, start + 1, _BLOCK):
                columns = members[other_start : other_start + _BLOCK]
                self._join_block(rows, columns, similarities(rows, columns), threshold, reason)

    def _join_block(
        self, rows: Array, columns: Array, block: Array, threshold: float, reason: str
    ) -> None:
        joinable = (block >= threshold) & (self.chains[rows, None] != self.chains[columns])
        for place in np.flatnonzero(joinable.any(axis=1)):
            row, scores = rows[place], block[place]
            while (apart := joinable[place] & (self.chains[columns] != self.chains[row])).any():
                best = np.where(apart, scores, -np.inf).argmax()
                self.join(row, columns[best], min(scores[best], 1), reason)


def cosines(unit_vectors: Array) -> Callable[[Array, Array], Array]:
    return lambda rows, columns: unit_vectors[rows] @ unit_vectors[columns].T
