"""The 1000-250-1000 network of Kenyon-Dean et al., and its training."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from kg.coref.events.arrays import Array
from kg.coref.events.kenyon_dean.features import COUNT_COLUMNS, DOCUMENT_COLUMNS
from kg.coref.events.kenyon_dean.model import Encoder
from kg.runtime.progress import announce
from kg.training.coref.core_loss import core_terms, mixed_batches

_HIDDEN, _EMBEDDING, _DROPOUT, _BATCH = 1000, 250, 0.25, 272
_RANK = 256
# Without these two the network learns its training topics by heart, and little about events.
_INPUT_DROPOUT, _DOCUMENT_SCALE = 0.5, 0.5


@dataclass(frozen=True, slots=True)
class Recipe:
    cross_entropy: bool
    attract: float
    """λ₁."""
    repulse: float
    """λ₂."""
    learning_rate: float = 0.00085
    epochs: int = 100
    patience: int = 100
    """Stop after this many epochs without a better development score."""
    seed: int = 0


class Hourglass(nn.Module):
    def __init__(self, features: int, classes: int) -> None:
        super().__init__()
        # One layer in two parts, as a sparse product for the counts halves the training time.
        first = _layer(features, _HIDDEN)
        self.from_counts = nn.Parameter(first.weight.T[:COUNT_COLUMNS].detach().contiguous())
        self.from_rest = nn.Parameter(first.weight.T[COUNT_COLUMNS:].detach().contiguous())
        self.bias = first.bias
        self.scales = torch.ones(features - COUNT_COLUMNS)
        self.scales[DOCUMENT_COLUMNS] = _DOCUMENT_SCALE
        self.input_dropout = nn.Dropout(_INPUT_DROPOUT)
        self.embed = _layer(_HIDDEN, _EMBEDDING)
        self.dropout = nn.Dropout(_DROPOUT)
        self.classify = nn.Sequential(
            nn.Dropout(_DROPOUT),
            _layer(_EMBEDDING, _HIDDEN),
            nn.ReLU(),
            nn.Dropout(_DROPOUT),
            _layer(_HIDDEN, classes),
        )

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        counts, rest = features[:, :COUNT_COLUMNS].to_sparse(), features[:, COUNT_COLUMNS:]
        counts.values().copy_(self.input_dropout(counts.values()))
        rest = self.input_dropout(rest * self.scales)
        hidden = torch.sparse.mm(counts, self.from_counts) + rest @ self.from_rest + self.bias
        return self.embed(self.dropout(hidden.relu())).relu()


def _layer(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, outputs)
    nn.init.xavier_uniform_(layer.weight)
    nn.init.zeros_(layer.bias)
    return layer


def train_hourglass(
    train: Array, chains: Array, dev: Array, score: Callable[[Array], float], recipe: Recipe
) -> Encoder:
    """Return the encoder of the epoch whose embeddings of `dev` score best."""
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    inputs, labels = torch.from_numpy(train), torch.from_numpy(chains)
    classes = torch.from_numpy(_classes(chains))
    network = Hourglass(train.shape[1], int(classes.max()) + 1)
    optimiser = torch.optim.Adam(network.parameters(), recipe.learning_rate, fused=True)
    best, best_score, best_epoch = network, -1.0, 0
    for epoch in range(1, recipe.epochs + 1):
        network.train()
        for batch in mixed_batches(chains, _BATCH, random):
            optimiser.zero_grad()
            _loss(network, inputs[batch], labels[batch], classes[batch], recipe).backward()
            optimiser.step()
        with torch.no_grad():
            current = score(network.eval()(torch.from_numpy(dev)).numpy())
        announce(f"epoch {epoch}: development B3 {current:.1f}")
        if current > best_score:
            best, best_score, best_epoch = deepcopy(network), current, epoch
        elif epoch - best_epoch >= recipe.patience:
            break
    return _encoder(best, inputs)


def _classes(chains: Array) -> Array:
    """Give each chain a class, but all singletons one class."""
    merged = np.where(np.bincount(chains)[chains] > 1, chains, -1)
    return np.unique(merged, return_inverse=True)[1]


def _loss(
    network: Hourglass,
    inputs: torch.Tensor,
    chains: torch.Tensor,
    classes: torch.Tensor,
    recipe: Recipe,
) -> torch.Tensor:
    embeddings = network(inputs)
    attraction, repulsion = core_terms(embeddings, chains)
    loss = recipe.attract * attraction + recipe.repulse * repulsion
    if recipe.cross_entropy:
        loss += functional.cross_entropy(network.classify(embeddings), classes)
    return loss


@torch.no_grad()
def _encoder(network: Hourglass, inputs: torch.Tensor) -> Encoder:
    """Factor the first layer along the directions in which it varies on the training set."""
    weights = torch.cat([network.from_counts, network.scales[:, None] * network.from_rest])
    activations = inputs @ weights
    directions = torch.linalg.eigh(activations.T @ activations).eigenvectors[:, -_RANK:]
    return Encoder(
        reduce=(weights @ directions).numpy(),
        expand=directions.T.numpy(),
        hidden_bias=network.bias.detach().numpy(),
        embed=network.embed.weight.T.detach().numpy(),
        embed_bias=network.embed.bias.detach().numpy(),
    )
