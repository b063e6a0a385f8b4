"""The context layers and their heads in torch. `kg.annotate.context` mirrors them for use."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, gelu, scaled_dot_product_attention

from kg.annotate.context.antecedents import PAIR_FEATURES
from kg.annotate.context.inputs import TRAIT_ROWS
from kg.annotate.context.mentions import MENTION_ROWS
from kg.annotate.context.paths import PATH_ROWS, ROLES
from kg.annotate.entities.names import NAME_TAGS
from kg.training.annotator.context.examples import Example

FROZEN_LAYERS = 2
"""The first encoder's states and the parse come in above these."""
_MENTION_WIDTH, _PAIR_WIDTH = 256, 128
_DROPOUT = 0.1


def joined(arrays: Sequence[Any]) -> Tensor:
    return torch.from_numpy(np.concatenate(arrays))


def _table(rows: int, width: int, spread: float) -> nn.EmbeddingBag:
    table = nn.EmbeddingBag(rows, width, mode="sum")
    nn.init.normal_(table.weight, std=spread)
    return table


class ContextLayers(nn.Module):
    """BERT's layers over words, not pieces, and over windows laid end to end without padding."""

    def __init__(self, bert: Any, below: int) -> None:
        super().__init__()
        width = bert.config.hidden_size
        self.bert = bert
        self.frozen = min(FROZEN_LAYERS, len(bert.encoder.layer) - 1)
        for part in (bert.embeddings, *bert.encoder.layer[: self.frozen]):
            part.requires_grad_(False)
        self.traits = _table(TRAIT_ROWS, width, 0.0)
        self.inlet, self.bypass = nn.Linear(below, width), nn.Linear(below, width)
        nn.init.zeros_(self.inlet.weight)

    def forward(self, batch: Sequence[Example]) -> Tensor:
        lengths = [length for example in batch for length in example.lengths]
        below = dropout(joined([e.states for e in batch]).float(), _DROPOUT, self.training)
        states = self._embed([word for example in batch for word in example.pieces], lengths)
        for number, layer in enumerate(self.bert.encoder.layer):
            if number == self.frozen:
                states = states + self.inlet(below) + self.traits(joined([e.traits for e in batch]))
            states = self._attend(layer, states, lengths)
        words: Tensor = states + self.bypass(below)
        return words

    def _embed(self, words: list[list[int]], lengths: list[int]) -> Tensor:
        tables = self.bert.embeddings
        counts = torch.tensor([len(word) for word in words])
        pieces = torch.tensor([piece for word in words for piece in word])
        starts = counts.cumsum(0) - counts
        sums = embedding_bag(pieces, tables.word_embeddings.weight, starts, mode="sum")
        places = torch.cat([torch.arange(1, length + 1) for length in lengths])
        setting = tables.position_embeddings(places) + tables.token_type_embeddings.weight[0]
        states: Tensor = tables.LayerNorm(sums / counts[:, None].sqrt() + setting)
        return states

    def _attend(self, layer: Any, states: Tensor, lengths: list[int]) -> Tensor:
        attention, shape = (
            layer.attention,
            (1, len(states), self.bert.config.num_attention_heads, -1),
        )
        parts = [
            project(states).float().view(shape).transpose(1, 2).split(lengths, dim=2)
            for project in (attention.self.query, attention.self.key, attention.self.value)
        ]
        with torch.autocast("cpu", enabled=False):  # Faster, for heads as narrow as these.
            windows = [scaled_dot_product_attention(*window) for window in zip(*parts, strict=True)]
        attended = torch.cat(windows, dim=2).transpose(1, 2).reshape(states.shape)
        states = attention.output.LayerNorm(attention.output.dense(attended) + states)
        inner = gelu(layer.intermediate.dense(states))
        output: Tensor = layer.output.LayerNorm(layer.output.dense(inner) + states)
        return output


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.name = nn.Linear(width, len(NAME_TAGS))
        self.mention = nn.Linear(3 * width, _MENTION_WIDTH)
        self.mention_traits = _table(MENTION_ROWS, _MENTION_WIDTH, 0.1)
        self.anaphor = nn.Linear(_MENTION_WIDTH, 2 * _PAIR_WIDTH)
        self.antecedent = nn.Linear(_MENTION_WIDTH, 2 * _PAIR_WIDTH)
        self.pair = nn.Linear(PAIR_FEATURES, _PAIR_WIDTH)
        self.link = nn.Linear(_PAIR_WIDTH, 1)
        self.plain_link = nn.Linear(PAIR_FEATURES, 1)
        self.new = nn.Linear(_MENTION_WIDTH, 1)
        self.predicate = nn.Linear(width, 2 * _PAIR_WIDTH)
        self.argument = nn.Linear(_MENTION_WIDTH, 2 * _PAIR_WIDTH)
        self.path = _table(PATH_ROWS, _PAIR_WIDTH, 0.02)
        self.role = nn.Linear(_PAIR_WIDTH, len(ROLES))
        nn.init.normal_(self.pair.weight, std=0.2)

    def forward(self, batch: Sequence[Example], states: Tensor) -> dict[str, tuple[Tensor, Tensor]]:
        """Return, for each head, its scores and which of them are right."""
        states = dropout(states, _DROPOUT, self.training)
        word_starts = np.cumsum([0, *(len(e.traits) for e in batch)])
        starts = np.cumsum([0, *(len(e.mention_traits) for e in batch)])
        words = joined([e.mention_words + at for e, at in zip(batch, word_starts, strict=False)])
        mentions = self.mention(
            states.index_select(0, words.flatten()).view(-1, 3 * states.shape[1])
        )
        mentions = (
            mentions + self.mention_traits(joined([e.mention_traits for e in batch]))
        ).relu()
        mentions = dropout(mentions, _DROPOUT, self.training)

        roles = joined([e.roles for e in batch]).long()
        counts = [len(e.roles) for e in batch]
        inner = _meet(
            self.predicate(states),
            roles[:, 0] + torch.from_numpy(word_starts[:-1].repeat(counts)),
            self.argument(mentions),
            roles[:, 1] + torch.from_numpy(starts[:-1].repeat(counts)),
        )
        role_scores = self.role((inner + self.path(roles[:, 3:])).relu())
        return {
            "name": (self.name(states), joined([e.tags for e in batch])),
            "role": (role_scores, roles[:, 2:3] == torch.arange(len(ROLES))),
            "link": self._links(batch, mentions, starts),
        }

    def _links(
        self, batch: Sequence[Example], mentions: Tensor, starts: Any
    ) -> tuple[Tensor, Tensor]:
        targets = [example.antecedents for example in batch]
        offsets = torch.from_numpy(starts[:-1].repeat([len(t.numbers) for t in targets]))
        numbers = joined([t.numbers for t in targets]) + offsets
        candidates = joined([t.candidates for t in targets])
        rows, columns = (candidates >= 0).nonzero().T
        features = joined([t.features for t in targets])[rows, columns].float()
        others = candidates[rows, columns] + offsets[rows]
        inner = _meet(self.anaphor(mentions), numbers[rows], self.antecedent(mentions), others)
        links = self.link((inner + self.pair(features)).relu()) + self.plain_link(features)
        scores = torch.full(candidates.shape, -1e4).index_put((rows, columns), links[:, 0].float())
        new = self.new(mentions).index_select(0, numbers).float()
        return torch.cat([new, scores], dim=1), joined([t.right for t in targets])


def _meet(sources: Tensor, source_rows: Tensor, targets: Tensor, target_rows: Tensor) -> Tensor:
    source, source_factor = sources.index_select(0, source_rows).chunk(2, dim=1)
    target, target_factor = targets.index_select(0, target_rows).chunk(2, dim=1)
    return source + target + source_factor * target_factor


def surprise(scores: Tensor, right: Tensor) -> Tensor:
    """Return each row's negative log probability that the choice is one of the right ones."""
    scores = scores.float()
    return scores.logsumexp(1) - scores.masked_fill(~right, -1e4).logsumexp(1)
