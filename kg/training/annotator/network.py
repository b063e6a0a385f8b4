"""The encoder and its heads in torch. `kg.annotate.encoder.heads` mirrors the heads in NumPy."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence

from kg.annotate.encoder.labels import MAX_DISTANCE, PAIR_HEADS, WORD_HEADS
from kg.training.annotator.examples import Example

_PAIR_WIDTHS = {"role": 192, "time_order": 64, "event_order": 64}
_LOSS_WEIGHTS = {
    "role": 1.0,
    "name": 0.6,
    "silver_event": 0.7,
    "event_class": 0.5,
    "tense": 0.5,
    "aspect": 0.5,
    "document_order": 0.4,
    "event_order": 0.7,
}


class PairHead(nn.Module):
    """Scores two words by the sum and the product of their projections, and their distance."""

    def __init__(self, width: int, inner: int, labels: int) -> None:
        super().__init__()
        self.source = nn.Linear(width, 2 * inner)
        self.target = nn.Linear(width, 2 * inner)
        self.distance = nn.Embedding(2 * MAX_DISTANCE + 1, inner)
        self.output = nn.Linear(inner, labels)
        nn.init.normal_(self.distance.weight, std=0.1)

    def forward(self, states: Tensor, sources: Tensor, targets: Tensor) -> Tensor:
        source, source_factor = self.source(states).index_select(0, sources).chunk(2, dim=1)
        target, target_factor = self.target(states).index_select(0, targets).chunk(2, dim=1)
        distance = (targets - sources).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE
        inner = source + target + source_factor * target_factor + self.distance(distance)
        scores: Tensor = self.output(inner.relu())
        return scores


class Network(nn.Module):
    def __init__(self, bert: Any) -> None:
        super().__init__()
        self.bert = bert
        embeddings, width = bert.embeddings, bert.config.hidden_size
        embeddings.word_embeddings.requires_grad_(False)
        # The second segment's embedding becomes the mark of a capital, and starts as no mark.
        cases = embeddings.token_type_embeddings.weight.data
        cases[1] = cases[0]
        self.heads = nn.ModuleDict(
            {name: nn.Linear(width, len(labels)) for name, labels in WORD_HEADS.items()}
            | {
                name: PairHead(width, _PAIR_WIDTHS[name], len(labels))
                for name, labels in PAIR_HEADS.items()
            }
        )

    def forward(self, batch: Sequence[Example]) -> dict[str, Tensor]:
        """Return each head's weighted loss for each word of the batch."""
        states = self.word_states(batch)
        losses = {}
        for name, head in self.heads.items():
            if rows := _targets(batch, name):
                *words, labels = torch.tensor(rows, device=states.device).T
                scores = head(states, *words) if name in PAIR_HEADS else head(states[words[0]])
                loss = cross_entropy(scores, labels, reduction="sum")
                losses[name] = loss * _LOSS_WEIGHTS.get(name, 1.0) / len(states)
        return losses

    def word_states(self, batch: Sequence[Example]) -> Tensor:
        windows = [example.window for example in batch]
        pieces = self._padded([window.pieces for window in windows])
        cases = self._padded([window.cases for window in windows])
        states = self.bert(pieces, attention_mask=pieces != 0, token_type_ids=cases)[0]
        rows = [row for row, window in enumerate(windows) for _ in window.firsts]
        words: Tensor = states[rows, [first for window in windows for first in window.firsts]]
        return words

    def _padded(self, rows: list[list[int]]) -> Tensor:
        return pad_sequence([torch.tensor(row) for row in rows], True).to(self.bert.device)


def _targets(batch: Sequence[Example], head: str) -> list[tuple[int, ...]]:
    """Return the head's target rows, with words counted from the start of the batch."""
    rows = []
    offset = 0
    for example in batch:
        for *words, label in example.targets.get(head, ()):
            rows.append((*(word + offset for word in words), label))
        offset += len(example.window.firsts)
    return rows
