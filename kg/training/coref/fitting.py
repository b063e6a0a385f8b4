"""Fits the learnt parts of the default method: the projection and the pair scorers."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kg.coref.events.arrays import Array
from kg.coref.events.default.network import Scorer
from kg.training.coref.core_loss import core_terms, mixed_batches
from kg.training.coref.examples import Examples

_EMBEDDING = 64
_MEMBERS, _HIDDEN = 4, 24


def fit_projection(inputs: Array, chains: Array, seed: int, epochs: int = 12) -> Array:
    """Return a linear map, started from a PCA and tuned with the CORE loss."""
    random = np.random.default_rng(seed)
    torch.manual_seed(seed)
    vectors, labels = torch.from_numpy(inputs.astype(np.float32) / 127), torch.from_numpy(chains)
    start = torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -_EMBEDDING:]
    weights = nn.Parameter(start.clone())
    optimiser = torch.optim.Adam([weights], lr=0.001)
    for _ in range(epochs):
        for batch in mixed_batches(chains, 512, random):
            embeddings = functional.dropout(vectors[batch], 0.2) @ weights
            attraction, repulsion = core_terms(embeddings, labels[batch])
            optimiser.zero_grad()
            (attraction + 4 * repulsion).backward()
            optimiser.step()
    return weights.detach().numpy()


def fit_scorer(examples: Examples, seed: int, epochs: int = 6) -> Scorer:
    """Train several small perceptrons side by side, and return their mean as one."""
    torch.manual_seed(seed)
    features, labels, _ = examples
    weights = torch.tensor(examples.weights / examples.weights.mean(), dtype=torch.float32)[:, None]
    mean, spread = features.mean(axis=0), np.maximum(features.std(axis=0), 0.1)
    inputs = torch.tensor((features - mean) / spread, dtype=torch.float32)
    targets = torch.tensor(labels, dtype=torch.float32)[:, None].expand(-1, _MEMBERS)
    hidden = nn.Linear(features.shape[1], _MEMBERS * _HIDDEN)
    output = nn.Parameter(0.1 * torch.randn(_MEMBERS, _HIDDEN))
    bias = nn.Parameter(torch.zeros(_MEMBERS))
    optimiser = torch.optim.AdamW(
        [*hidden.parameters(), output, bias], weight_decay=0.3, fused=True
    )
    batches = 1 + len(inputs) // 512
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=epochs * batches)
    for _ in range(epochs):
        for batch in torch.randperm(len(inputs)).tensor_split(batches):
            noisy = inputs[batch] + 0.3 * torch.randn(len(batch), inputs.shape[1])
            logits = (hidden(noisy).relu().view(-1, _MEMBERS, _HIDDEN) * output).sum(dim=2) + bias
            optimiser.zero_grad()
            functional.binary_cross_entropy_with_logits(
                logits, targets[batch], weights[batch]
            ).backward()
            optimiser.step()
            schedule.step()
    first = hidden.weight.detach().numpy() / spread
    return Scorer(
        hidden=first.T,
        hidden_bias=hidden.bias.detach().numpy() - first @ mean,
        output=output.detach().numpy().ravel() / _MEMBERS,
        output_bias=bias.detach().numpy().mean(keepdims=True),
    )
