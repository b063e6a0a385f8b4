"""Clustering-oriented regularisation (CORE), and batches on which it is defined."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from kg.coref.events.arrays import Array


def core_terms(embeddings: torch.Tensor, chains: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    """Return the attractive and the repulsive term (equations 3 and 4), from one matrix product."""
    units = functional.normalize(embeddings.float())
    distances = (1 - units @ units.T) / 2
    same = chains[:, None] == chains
    return distances[same.triu(diagonal=1)].mean(), 1 - distances[~same].mean()


def mixed_batches(chains: Array, size: int, random: np.random.Generator) -> Iterator[Array]:
    """Yield an epoch of random batches; each holds pairs that corefer and pairs that do not."""
    linked = np.flatnonzero(np.bincount(chains)[chains] > 1)
    for batch in np.array_split(random.permutation(len(chains)), max(len(chains) // size, 1)):
        if not 1 < len(set(chains[batch])) < len(batch):
            same = chains == chains[random.choice(linked)]
            pair = random.choice(np.flatnonzero(same), 2, replace=False)
            batch = np.union1d(batch, [*pair, random.choice(np.flatnonzero(~same))])
        yield batch
