"""Fits the sequencer to pairs of events whose order is known."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import dropout, embedding_bag, softplus

from kg.annotate.anchoring.clues import find_clues
from kg.annotate.anchoring.dates import Date
from kg.annotate.anchoring.model import Clues, Ranker, feature_rows
from kg.annotate.anchoring.options import Options
from kg.annotate.anchoring.stage import believe
from kg.annotate.encoder.heads import Floats
from kg.annotate.layers import Layers
from kg.model import Interval
from kg.training.anchoring.answers import CONVENTION, Answered, date_meant
from kg.training.anchoring.fitting import arrays_of

_WIDTH = 64
_MIN_COUNT = 5
_EPOCHS = 3
_REPORTS_A_STEP = 4
_OWN_REPEATS = 6
_CLOSE_WEIGHT = 3.0
"""A pair within a sentence counts for more: there are few of them, and no date tells them apart."""


@dataclass(frozen=True, slots=True)
class Report:
    clues: Clues
    states: Floats
    orders: list[tuple[int, int]]
    """Pairs of places among the events, the earlier first."""
    repeats: int


def make_report(source: Answered, layers: Layers, ranker: Ranker) -> Report | None:
    options = Options(source.document, layers)
    if not (options.is_news and layers.reading and layers.events):
        return None
    beliefs = believe(options, ranker, layers.reading)
    places = {belief.word.start: place for place, belief in enumerate(beliefs)}
    known = {*source.orders, *_orders_by_date(source, options.dates)}
    orders = sorted((places[a], places[b]) for a, b in known if a in places and b in places)
    if not orders:
        return None
    clues = find_clues(source.document, options.index, beliefs, layers.tlinks)
    repeats = _OWN_REPEATS if source.convention == CONVENTION and source.orders else 1
    return Report(clues, layers.reading.states(clues.words), orders, repeats)


def _orders_by_date(source: Answered, dates: Sequence[Date]) -> Iterator[tuple[int, int]]:
    days: dict[int, Interval] = {}
    for offset, answer in source.answers.items():
        if isinstance(answer, Interval):
            days[offset] = answer
        elif answer and (meant := date_meant(answer, dates)):
            days[offset] = meant.bounds
    for (first, one), (second, other) in permutations(days.items(), 2):
        if one.latest and other.earliest and one.latest < other.earliest:
            yield first, second


class _Network(nn.Module):
    def __init__(self, features: int, states: int, measures: int) -> None:
        super().__init__()
        self.features = nn.Embedding(features, _WIDTH, padding_idx=0)
        self.pairs = nn.Embedding(features, 1, padding_idx=0)
        self.states = nn.Linear(states, _WIDTH, bias=False)
        self.measures = nn.Linear(measures, _WIDTH, bias=False)
        self.output = nn.Linear(_WIDTH + measures, 1, bias=False)
        self.features.weight.data *= 0.05
        self.pairs.weight.data *= 0

    def forward(self, part: dict[str, Tensor]) -> Tensor:
        """Return the loss on one report."""
        kept = dropout(torch.ones(len(part["features"])), 0.2)
        inner = embedding_bag(
            part["features"], self.features.weight, part["starts"],
            mode="sum", per_sample_weights=kept, padding_idx=0,
        )  # fmt: skip
        # Some reports lose their states, so that it also serves encoders that it has not met.
        states = self.states(dropout(part["states"], 0.5)) * (torch.rand(1) > 0.15)
        inner = dropout((inner + states + self.measures(part["measures"])).relu(), 0.1)
        lateness = self.output(torch.hstack([inner, part["measures"]]))[:, 0]
        added = embedding_bag(
            part["pair features"], self.pairs.weight, part["pair starts"], mode="sum", padding_idx=0
        )[:, 0]
        close, known = tuple(part["pairs"].T), tuple(part["orders"].T)
        empty = torch.zeros(len(lateness), len(lateness))
        bonus, is_close = empty.index_put(close, added), empty.index_put(close, torch.ones(1))
        odds = (lateness - lateness[:, None] + bonus - bonus.T)[known]
        weights = 1 + (_CLOSE_WEIGHT - 1) * (is_close + is_close.T)[known]
        return (softplus(-odds) * weights).sum() / (weights.sum() + 5)


def fit_sequencer(reports: Sequence[Report], seed: int) -> dict[str, NDArray[Any]]:
    """Return the sequencer's arrays."""
    torch.manual_seed(seed)
    bags = (bag for report in reports for bag in (*report.clues.bags, *report.clues.pair_bags))
    counts = Counter(name for bag in bags for name in bag)
    names = ["", *sorted(name for name, count in counts.items() if count >= _MIN_COUNT)]
    vocabulary = {name: row for row, name in enumerate(names)}
    parts = [part for each in reports for part in [_part(each, vocabulary)] * each.repeats]
    network = _Network(len(names), parts[0]["states"].shape[1], parts[0]["measures"].shape[1])
    steps = [s for _ in range(_EPOCHS) for s in torch.randperm(len(parts)).split(_REPORTS_A_STEP)]
    rest = [values for name, values in network.named_parameters() if name != "pairs.weight"]
    groups: list[dict[str, Any]] = [
        {"params": rest},
        {"params": [network.pairs.weight], "lr": 1e-2},
    ]
    optimiser = torch.optim.AdamW(groups, 3e-3, weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(steps))
    for step in steps:
        torch.stack([network(parts[place]) for place in step]).sum().backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return arrays_of(network, names)


def _part(report: Report, vocabulary: dict[str, int]) -> dict[str, Tensor]:
    clues = report.clues
    features, starts = feature_rows(vocabulary, clues.bags)
    pair_features, pair_starts = feature_rows(vocabulary, clues.pair_bags)
    arrays = {
        "features": features,
        "starts": starts[:-1],
        "states": report.states,
        "measures": clues.measures,
        "pairs": clues.pairs,
        "pair features": pair_features,
        "pair starts": pair_starts[:-1],
        "orders": np.array(report.orders),
    }
    return {name: torch.from_numpy(values) for name, values in arrays.items()}
