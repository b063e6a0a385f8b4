"""Fits the ranker to the answers, and calibrates it on those that were held out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag

from kg.annotate.anchoring.batch import Batch
from kg.annotate.anchoring.dates import Date
from kg.annotate.anchoring.model import feature_rows
from kg.annotate.anchoring.options import Options
from kg.annotate.encoder.heads import Floats
from kg.annotate.layers import Layers
from kg.annotate.parse.words import Word
from kg.model import Interval
from kg.training.anchoring.answers import CONVENTION, Answer, Answered, date_meant

_WIDTH = 64
_MIN_COUNT = 5
_EPOCHS = 8
_EVENTS_A_PART, _PARTS_A_STEP = 16, 8
_OWN_REPEATS = 4
_SPARING = ("tdg", "storyline", "meantime")
_VAGUER = 0.2
"""The credit for a date that is true, but vaguer than the answer."""


@dataclass(frozen=True, slots=True)
class Lesson:
    source: Answered
    batch: Batch
    states: Floats
    credits: Floats
    """For each option, from 0 to 1. An event with no answer has none."""


def make_lessons(source: Answered, layers: Layers) -> Iterator[Lesson]:
    options = Options(source.document, layers)
    for batch in options.batches(_EVENTS_A_PART):
        credits = np.zeros(len(batch.rows), np.float32)
        for word, span in zip(batch.words, batch.spans(), strict=True):
            if word.start in source.answers:
                written = source.document.date_at(word.start)
                answer = source.answers[word.start]
                credits[span] = _credits(answer, options.dates, batch.dates[span], written)
                if answer is None and source.convention in _SPARING:
                    credits[span] = _with_the_news(credits[span], word, batch.dates[span])
            if source.convention != CONVENTION:
                batch.bags[batch.rows[span.start][0]].append(f"convention={source.convention}")
        if credits.any() and layers.reading:
            yield Lesson(source, batch, layers.reading.states(batch.words), credits)


def _credits(
    answer: Answer, dates: Sequence[Date], offered: Sequence[Date | None], written: str | None
) -> list[float]:
    meant = None
    if isinstance(answer, tuple):
        if (meant := date_meant(answer, dates)) is None:
            return [0] * len(offered)
        answer = meant.bounds
    if meant and answer == Interval():
        return [date is meant for date in offered]
    day = Interval.of(written) if written else Interval()
    days = [day, *(date.bounds for date in offered if date)]
    credits = [_credit(answer, each) if answer else 0 for each in days]
    return [1 not in credits, *credits]


def _with_the_news(credits: Floats, word: Word, offered: Sequence[Date | None]) -> Floats:
    """Where a corpus says only "before the article", the days of its news may be right too."""
    is_open = [
        date is None or (date.age is not None and 0 <= date.age <= 7 and not date.stands_with(word))
        for date in offered
    ]
    return np.maximum(credits, np.array(is_open, np.float32))


def _credit(answer: Interval, days: Interval) -> float:
    return 1 if days == answer else _VAGUER * days.holds(answer)


class _Network(nn.Module):
    def __init__(self, features: int, states: int) -> None:
        super().__init__()
        self.features = nn.Embedding(features, _WIDTH, padding_idx=0)
        self.states = nn.Linear(states, _WIDTH, bias=False)
        self.output = nn.Linear(_WIDTH, 1, bias=False)
        self.features.weight.data *= 0.05

    def forward(self, parts: Sequence[dict[str, Tensor]]) -> tuple[Tensor, Tensor]:
        """Return scores and credits, a row for each event that has an answer."""
        joined = {name: torch.cat([part[name] for part in parts]) for name in parts[0]}
        firsts = np.cumsum([0, *(len(part["sizes"]) for part in parts)])
        rows = torch.cat([p["rows"] + first for p, first in zip(parts, firsts, strict=False)])
        kept = dropout(torch.ones(len(joined["features"])), 0.15, self.training)
        offsets = joined["sizes"].cumsum(0) - joined["sizes"]
        bags = embedding_bag(
            joined["features"], self.features.weight, offsets,
            mode="sum", per_sample_weights=kept, padding_idx=0,
        )  # fmt: skip
        # Some events lose their whole state, so that it also serves encoders that it has not met.
        seen = (torch.rand(len(joined["states"]), 1) > 0.3 * self.training).float()
        states = self.states(dropout(joined["states"], 0.5, self.training) * seen)
        inner = bags[rows].sum(1) + states.repeat_interleave(joined["counts"], 0)
        scores = self.output(dropout(inner.relu(), 0.1, self.training))[:, 0]
        slots = torch.arange(int(joined["counts"].max())) < joined["counts"][:, None]
        credits = torch.zeros(slots.shape).masked_scatter(slots, joined["credits"])
        return torch.full(slots.shape, -1e4).masked_scatter(slots, scores), credits


def fit(lessons: Sequence[Lesson], seed: int) -> dict[str, NDArray[Any]]:
    """Return the ranker's arrays."""
    torch.manual_seed(seed)
    taught = [lesson for lesson in lessons if not lesson.source.is_held_out]
    counts = Counter(name for lesson in taught for bag in lesson.batch.bags for name in bag)
    names = ["", *sorted(name for name, count in counts.items() if count >= _MIN_COUNT)]
    vocabulary = {name: row for row, name in enumerate(names)}
    parts = [part for each in taught for part in [_part(each, vocabulary)] * _repeats(each)]
    network = _Network(len(names), lessons[0].states.shape[1])
    steps = [s for _ in range(_EPOCHS) for s in torch.randperm(len(parts)).split(_PARTS_A_STEP)]
    optimiser = torch.optim.AdamW(network.parameters(), 3e-3, weight_decay=0.2, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(steps))
    for step in steps:
        _loss(*network([parts[place] for place in step])).backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    held_out = [e for e in lessons if e.source.is_held_out and e.source.convention == CONVENTION]
    _calibrate(network.eval(), [_part(lesson, vocabulary) for lesson in held_out] or parts)
    return arrays_of(network, names)


def arrays_of(network: nn.Module, names: Sequence[str]) -> dict[str, NDArray[Any]]:
    arrays = {name: values.half().numpy() for name, values in network.state_dict().items()}
    return arrays | {"vocabulary": np.frombuffer("\n".join(names).encode(), np.uint8)}


def _repeats(lesson: Lesson) -> int:
    return _OWN_REPEATS if lesson.source.convention == CONVENTION else 1


def _part(lesson: Lesson, vocabulary: dict[str, int]) -> dict[str, Tensor]:
    batch = lesson.batch
    features, starts = feature_rows(vocabulary, batch.bags)
    counts = np.diff([*batch.starts, len(batch.rows)])
    is_answered = np.add.reduceat(lesson.credits, batch.starts) > 0
    options = np.repeat(is_answered, counts)
    arrays = {
        "features": features,
        "sizes": np.diff(starts),
        "rows": np.array(batch.rows)[options],
        "credits": lesson.credits[options],
        "counts": counts[is_answered],
        "states": lesson.states[is_answered],
    }
    return {name: torch.from_numpy(values) for name, values in arrays.items()}


def _loss(scores: Tensor, credits: Tensor) -> Tensor:
    return -(scores.log_softmax(1) + credits.log()).logsumexp(1).mean()


@torch.no_grad()
def _calibrate(network: _Network, parts: Sequence[dict[str, Tensor]]) -> None:
    scores, credits = network(parts)
    temperatures = [twentieths / 20 for twentieths in range(14, 50)]
    network.output.weight /= min(temperatures, key=lambda t: _loss(scores / t, credits).item())
