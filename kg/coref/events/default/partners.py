"""Chooses the pairs of mentions that are worth a look: those whose heads are alike."""

from collections.abc import Iterator

import numpy as np

from kg.coref.events.arrays import Array, int8_cosines
from kg.coref.events.default.profile import Profile

_LIKE_HEADS = 0.3
_BLOCK = 256
_MOST_PARTNERS = 16
_NEIGHBOURS = 64
"""In its own document, so many of the next mentions come before all others."""


def like_heads(a: Profile, b: Profile) -> Iterator[Array]:
    """Yield a block at a time, as sorted rows of a mention's place in `a` and one's in `b`.

    In a long document, each mention gets only its likeliest partners.
    """
    if not a.mentions:
        return
    if len(b.mentions) > _BLOCK:
        cells = np.concatenate(list(_likeliest(a, b)))
        cells = cells[np.lexsort(cells.T[::-1])]
    else:
        alike = int8_cosines(a.heads, b.heads) >= _LIKE_HEADS
        cells = np.argwhere(np.triu(alike, 1) if a.key == b.key else alike)
    starts = np.searchsorted(cells[:, 0], range(_BLOCK, len(a.mentions), _BLOCK))
    yield from np.split(cells, starts)


def _likeliest(a: Profile, b: Profile) -> Iterator[Array]:
    """Take one head at a time, so that only mentions with like heads are ever compared."""
    heads, kinds = np.unique(a.heads, axis=0, return_inverse=True)
    for start in range(0, len(heads), _BLOCK):
        for kind, cosines in enumerate(int8_cosines(heads[start : start + _BLOCK], b.heads), start):
            ours, columns = np.flatnonzero(kinds == kind), np.flatnonzero(cosines >= _LIKE_HEADS)
            for first in range(0, len(ours), _BLOCK):
                yield _best_cells(a, b, ours[first : first + _BLOCK], columns, cosines[columns])


def _best_cells(a: Profile, b: Profile, rows: Array, columns: Array, heads: Array) -> Array:
    promise = heads + int8_cosines(a.surroundings[rows], b.surroundings[columns])
    if a.key == b.key:
        ahead = columns - rows[:, None]
        promise[ahead <= _NEIGHBOURS] += 2
        promise[ahead <= 0] = -np.inf
    # With no ties left, every processor picks the same.
    best = np.argpartition(columns * 1e-12 - promise, min(_MOST_PARTNERS, len(columns)) - 1)
    best = best[:, :_MOST_PARTNERS]
    row, rank = np.nonzero(np.isfinite(np.take_along_axis(promise, best, axis=1)))
    return np.column_stack([rows[row], columns[best[row, rank]]])
