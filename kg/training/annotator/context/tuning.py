"""Tunes the context layers with their heads, and then the heads alone, which is far cheaper."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, cycle, islice, pairwise, starmap

import numpy as np
import torch
from torch import Tensor, nn

from kg.annotate.context.reading import ContextEncoder
from kg.training.annotator.context.examples import Example
from kg.training.annotator.context.network import ContextLayers, Heads, joined, surprise
from kg.training.annotator.tuning import Recipe

Batch = list[Example]

_WARM_UP = 40
"""Steps."""


@dataclass(frozen=True, slots=True)
class Phase:
    steps: int
    batch_words: int
    head_rate: float
    shares: Mapping[str, float]
    """How much of each corpus a round reads."""


_TOGETHER = Phase(
    6000,
    600,
    1.2e-3,
    {"gap": 1.0, "tne": 0.6, "litbank": 0.6, "redocred": 0.6, "propbank": 0.7, "qanom": 0.5}
    | dict.fromkeys(("ontogum", "meantime", "unlabelled"), 0.8),
)
_HEADS_ALONE = Phase(
    1000,
    1400,
    6e-4,
    {"gap": 1.0, "stories": 0.7, "tne": 0.6, "litbank": 0.4, "propbank": 0.7, "qanom": 0.5}
    | {"redocred": 0.4, "unlabelled": 0.4, "ontogum": 1.0, "meantime": 1.0},
)


@dataclass(frozen=True, slots=True)
class ContextRecipe:
    base: str = Recipe().base
    layers: int = 5
    teacher: str = "en_core_web_trf"
    together: Phase = _TOGETHER
    heads_alone: Phase = _HEADS_ALONE
    layer_rate: float = 2e-4
    stories: int = 3500

    def lasting(self, steps: int) -> "ContextRecipe":
        together, alone = (replace(p, steps=steps) for p in (self.together, self.heads_alone))
        return replace(self, together=together, heads_alone=alone, stories=min(steps, self.stories))


def tune_layers(
    layers: ContextLayers,
    heads: Heads,
    examples: Sequence[Example],
    recipe: ContextRecipe,
    seed: int,
) -> Iterator[float]:
    """Take one step at a time, and yield how much is done."""
    tuned = [*layers.bert.parameters(), *layers.inlet.parameters(), *layers.bypass.parameters()]
    rates = {
        recipe.layer_rate: [values for values in tuned if values.requires_grad],
        recipe.together.head_rate: [*layers.traits.parameters(), *heads.parameters()],
    }
    layers.train()
    return _tune(layers, heads, rates, _batches(examples, recipe.together, seed), recipe.together)


def settled(encoder: ContextEncoder, examples: Iterable[Example]) -> Iterator[Example]:
    """Yield each example with the exported context layers' states in place of the encoder's."""
    for example in examples:
        below = example.states.astype(np.float32)
        windows = starmap(slice, pairwise(accumulate(example.lengths, initial=0)))
        states = [
            encoder.window_states(example.pieces[own], below[own], example.traits[own])
            for own in windows
        ]
        yield replace(example, states=np.concatenate(states).astype(np.float16))


def tune_heads(
    heads: Heads, examples: Sequence[Example], phase: Phase, seed: int
) -> Iterator[float]:
    """Go on with the heads, over settled examples."""
    rates = {phase.head_rate: list(heads.parameters())}
    return _tune(stored_states, heads, rates, _batches(examples, phase, seed), phase)


def stored_states(batch: Sequence[Example]) -> Tensor:
    return joined([example.states for example in batch]).bfloat16()


def _batches(examples: Sequence[Example], phase: Phase, seed: int) -> Iterator[Batch]:
    chance = random.Random(seed)
    streams = []
    for corpus, share in sorted(phase.shares.items()):
        pool = [example for example in examples if example.corpus == corpus]
        chance.shuffle(pool)
        streams.append((cycle(pool), round(len(pool) * share)))
    batch: Batch = []
    while True:
        drawn = [example for stream, count in streams for example in islice(stream, count)]
        chance.shuffle(drawn)
        for example in drawn:
            batch.append(example)
            if sum(len(other.traits) for other in batch) >= phase.batch_words:
                yield batch
                batch = []


def _tune(
    read: Callable[[Batch], Tensor],
    heads: Heads,
    rates: Mapping[float, list[nn.Parameter]],
    batches: Iterator[Batch],
    phase: Phase,
) -> Iterator[float]:
    groups = [{"params": values, "lr": rate} for rate, values in rates.items()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / _WARM_UP, 1.0, 2.5 * (1 - step / phase.steps))
    )
    heads.train()
    for done, batch in enumerate(islice(batches, phase.steps), 1):
        with torch.autocast("cpu", torch.bfloat16):
            answers = heads(batch, read(batch))
        losses = {name: surprise(*answer) for name, answer in answers.items()}
        losses["link"] = losses["link"] * joined([e.antecedents.weights for e in batch])
        (torch.cat(list(losses.values())).sum() / phase.batch_words).backward()
        nn.utils.clip_grad_norm_([values for own in rates.values() for values in own], 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        yield done / phase.steps
