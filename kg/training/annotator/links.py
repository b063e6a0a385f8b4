"""Trains the link networks on the frozen encoder's states, and calibrates them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout
from torch.nn.utils.rnn import pad_sequence

from kg.annotate.encoder.link_model import GOLD, RELATIONS, SILVER, feature_rows
from kg.training.annotator.link_examples import UNKNOWN, LinkExamples

_WIDTH = 96
_MIN_COUNT = 8
_EPOCHS = 5
_BATCH = 256
_GOLD_WEIGHT = 2.0


@dataclass(frozen=True, slots=True)
class _Table:
    features: Tensor
    states: Tensor
    heads: Tensor
    convention: Tensor
    linked: Tensor
    relation: Tensor


class _LinkNetwork(nn.Module):
    """`kg.annotate.encoder.link_model.LinkModel` is the same network in NumPy."""

    def __init__(self, features: int, table: _Table) -> None:
        super().__init__()
        self.features = nn.Embedding(features, _WIDTH)
        self.states = nn.Linear(table.states.shape[1], _WIDTH)
        self.heads = nn.Linear(table.heads.shape[1], _WIDTH)
        self.output = nn.Linear(_WIDTH, 2 * (1 + len(RELATIONS)))
        nn.init.normal_(self.features.weight, std=0.02)

    def forward(self, table: _Table, rows: Tensor) -> Tensor:
        """Return the scores of each row's own convention: linked, then each relation."""
        features = table.features[rows]
        present = dropout((features >= 0).float(), 0.15, self.training)
        inner = nn.functional.embedding_bag(
            features.clamp(min=0), self.features.weight, mode="sum", per_sample_weights=present
        )
        inner = inner + self.states(dropout(table.states[rows].float(), 0.3, self.training))
        inner = inner + self.heads(dropout(table.heads[rows], 0.3, self.training))
        scores: Tensor = self.output(dropout(inner.relu(), 0.2, self.training))
        return scores.view(len(rows), 2, -1)[torch.arange(len(rows)), table.convention[rows]]


def train_links(
    train: Sequence[LinkExamples], dev: Sequence[LinkExamples]
) -> dict[str, NDArray[Any]]:
    """Return the arrays of one kind's network."""
    counts = Counter(name for part in train for c in part.candidates for name in c.features)
    names = ["", *sorted(name for name, count in counts.items() if count >= _MIN_COUNT)]
    vocabulary = {name: row for row, name in enumerate(names)}
    table = _table(train, vocabulary)
    network = _LinkNetwork(len(names), table)
    _fit(network, table)
    _calibrate(network.eval(), _table(dev, vocabulary))
    arrays = {name: values.half().numpy() for name, values in network.state_dict().items()}
    return arrays | {"vocabulary": np.frombuffer("\n".join(names).encode(), np.uint8)}


def _table(parts: Sequence[LinkExamples], vocabulary: dict[str, int]) -> _Table:
    def joined(arrays: Iterable[Any]) -> Tensor:
        return torch.from_numpy(np.concatenate(list(arrays)))

    rows = [torch.tensor(feature_rows(vocabulary, c)) for part in parts for c in part.candidates]
    return _Table(
        features=pad_sequence(rows, batch_first=True, padding_value=-1),
        states=joined(part.states for part in parts),
        heads=joined(part.heads for part in parts),
        convention=joined([SILVER if p.silver else GOLD] * len(p.candidates) for p in parts),
        linked=joined(part.linked for part in parts).float(),
        relation=joined(part.relations for part in parts),
    )


def _fit(network: _LinkNetwork, table: _Table) -> None:
    size = len(table.linked)
    batches = [rows for _ in range(_EPOCHS) for rows in torch.randperm(size).split(_BATCH)]
    optimiser = torch.optim.AdamW(network.parameters(), 2e-3, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(batches))
    for rows in batches:
        scores = network(table, rows)
        loss = binary_cross_entropy_with_logits(scores[:, 0], table.linked[rows], reduction="none")
        loss += cross_entropy(
            scores[:, 1:], table.relation[rows], ignore_index=UNKNOWN, reduction="none"
        )
        (loss * torch.where(table.convention[rows] == GOLD, _GOLD_WEIGHT, 1.0)).mean().backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()


@torch.no_grad()
def _calibrate(network: _LinkNetwork, dev: _Table) -> None:
    """Scale the gold relation scores by the temperature that fits the held-out documents best."""
    rows = torch.nonzero(dev.relation != UNKNOWN)[:, 0]
    scores, relations = network(dev, rows)[:, 1:], dev.relation[rows]
    temperatures = [tenths / 10 for tenths in range(7, 41)]
    best = min(temperatures, key=lambda t: cross_entropy(scores / t, relations).item())
    network.output.weight[-len(RELATIONS) :] /= best
    network.output.bias[-len(RELATIONS) :] /= best
