"""Tunes the encoder on all its tasks at once."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import torch
from transformers import BertModel, logging

from kg.annotate.encoder.files import ENCODER_FILE, HEADS_FILE
from kg.errors import SetupError
from kg.training.annotator.examples import Example
from kg.training.annotator.export import export_encoder
from kg.training.annotator.network import Network

Batch = list[Example]


@dataclass(frozen=True, slots=True)
class Recipe:
    base: str = "sentence-transformers/all-MiniLM-L6-v2"
    """A BERT on the Hugging Face hub, or a folder that holds one."""
    layers: int = 5
    """The base's top layer serves sentence similarity, and costs a sixth of the time."""
    rounds: int = 6
    shares: Mapping[str, float] = field(
        default_factory=lambda: {
            "timebank": 1.0,
            "silver": 0.22,
            "propbank": 0.75,
            "ecb": 0.8,
            "meantime": 1.5,
        }
    )
    """How much of each corpus a round reads."""
    batch_pieces: int = 512
    encoder_rate: float = 2e-4
    head_rate: float = 1.5e-3
    warm_up: float = 0.04
    silver_stride: int = 3
    """The link networks learn from one in this many silver articles."""


def make_network(recipe: Recipe) -> Network:
    network = Network(load_bert(recipe.base, recipe.layers))
    return network.to("cuda" if torch.cuda.is_available() else "cpu")


def load_bert(base: str, layers: int) -> BertModel:
    """Return the base's lower layers."""
    logging.set_verbosity_error()  # It would report the pooler, which we leave out on purpose.
    logging.disable_progress_bar()
    try:
        bert = BertModel.from_pretrained(
            base, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
    except OSError as error:
        raise unreachable(base) from error
    del bert.encoder.layer[layers:]
    bert.config.num_hidden_layers = len(bert.encoder.layer)
    return bert


def unreachable(base: str) -> SetupError:
    return SetupError(f"cannot load {base}; connect to huggingface.co, or give --base a folder")


def plan_batches(examples: Sequence[Example], recipe: Recipe, seed: int) -> list[Batch]:
    chance = random.Random(seed)
    streams = []
    for corpus, share in recipe.shares.items():
        pool = [example for example in examples if example.corpus == corpus]
        chance.shuffle(pool)
        streams.append((cycle(pool), round(len(pool) * share)))
    plan = []
    for _ in range(recipe.rounds):
        drawn = [example for stream, count in streams for example in islice(stream, count)]
        chance.shuffle(drawn)
        batches = list(_by_length(drawn, recipe.batch_pieces))
        chance.shuffle(batches)
        plan += batches
    return plan


def _by_length(examples: list[Example], pieces: int) -> Iterator[Batch]:
    """Group sentences of one length, so that no time goes into padding."""
    batch: Batch = []
    for example in sorted(examples, key=lambda example: len(example.window.pieces)):
        if batch and (len(batch) + 1) * len(example.window.pieces) > pieces:
            yield batch
            batch = []
        batch.append(example)
    if batch:
        yield batch


def tune(network: Network, plan: Sequence[Batch], recipe: Recipe) -> Iterator[dict[str, float]]:
    """Take one step for each batch, and yield its losses."""
    groups = [
        {"params": [p for p in part.parameters() if p.requires_grad], "lr": rate}
        for part, rate in ((network.bert, recipe.encoder_rate), (network.heads, recipe.head_rate))
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    rise = max(1.0, recipe.warm_up * len(plan))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / rise, 1.0, 1.3 * (1 - step / len(plan)))
    )
    network.train()
    for batch in plan:
        losses = network(batch)
        torch.stack(list(losses.values())).sum().backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        yield {name: loss.item() for name, loss in losses.items()}


def save_network(network: Network, folder: Path) -> None:
    bert, heads = (
        {name: values.cpu().numpy() for name, values in part.state_dict().items()}
        for part in (network.bert, network.heads)
    )
    config = network.bert.config
    export_encoder(
        bert, config.num_hidden_layers, config.num_attention_heads, folder / ENCODER_FILE
    )
    halved = {name: values.astype(np.float16) for name, values in heads.items()}
    np.savez(folder / HEADS_FILE, allow_pickle=False, **halved)
