"""Adds the context layers and their heads to a folder that holds the tuned encoder."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from kg.annotate.context.inputs import WINDOW
from kg.annotate.context.reading import ContextEncoder
from kg.annotate.encoder.files import CONTEXT_FILE, CONTEXT_HEADS_FILE, weights_folder
from kg.annotate.encoder.reading import Encoder
from kg.annotate.encoder.spans import mark_names
from kg.annotate.parse.parser import Parser
from kg.evaluation.parties.sample import Sample
from kg.runtime.progress import progress
from kg.training.annotator.context.calibration import calibrate
from kg.training.annotator.context.corpora import read_samples, read_scored
from kg.training.annotator.context.examples import Example, make_examples
from kg.training.annotator.context.network import ContextLayers, Heads
from kg.training.annotator.context.stories import make_stories
from kg.training.annotator.context.teacher import Teacher
from kg.training.annotator.context.tuning import (
    ContextRecipe,
    Phase,
    settled,
    tune_heads,
    tune_layers,
)
from kg.training.annotator.export import export_context, in_bytes
from kg.training.annotator.run import scratch_in
from kg.training.annotator.tuning import load_bert


def train_context(corpora: Path, weights: Path, seed: int, recipe: ContextRecipe) -> None:
    """Write two files into `weights`, which stays as it was if training fails."""
    encoder = Encoder(weights_folder(weights))
    samples = [*read_samples(corpora), *make_stories(recipe.stories)]
    scored = list(read_scored(corpora, "dev"))
    with scratch_in(weights) as scratch:
        bert, teacher = load_bert(recipe.base, recipe.layers), Teacher(recipe.teacher)
        examples = _examples(samples, encoder, teacher, "Reading the corpora")
        held_out = _examples(scored, encoder, teacher, "Reading the development splits")
        torch.manual_seed(seed)
        layers = ContextLayers(bert, examples[0].states.shape[1])
        heads = Heads(bert.config.hidden_size)
        with progress("Tuning the context layers") as report:
            for done in tune_layers(layers, heads, examples, recipe, seed):
                report(done)
        save_context(layers, heads, Path(scratch))
        finish_heads(Path(scratch), encoder, examples, held_out, recipe.heads_alone, seed)
        for path in Path(scratch).iterdir():
            path.replace(weights / path.name)


def finish_heads(
    folder: Path,
    encoder: Encoder,
    examples: Sequence[Example],
    held_out: Sequence[Example],
    phase: Phase,
    seed: int,
) -> None:
    """Tune and calibrate the folder's heads on the very states that they will be given."""
    path, context = folder / CONTEXT_HEADS_FILE, ContextEncoder(folder, encoder.piecer)
    with np.load(path) as stored:
        arrays = dict(stored)
    heads = Heads(arrays["name.weight"].shape[1])
    heads.load_state_dict({name: torch.from_numpy(arrays[name]) for name in heads.state_dict()})
    with progress("Tuning their heads") as report:
        for done in tune_heads(heads, list(settled(context, examples)), phase, seed):
            report(done)
    calibrate(heads, list(settled(context, held_out)))
    arrays |= {name: values.half().numpy() for name, values in heads.state_dict().items()}
    np.savez_compressed(path, allow_pickle=False, **arrays)


def _examples(
    samples: Sequence[Sample], encoder: Encoder, teacher: Teacher, task: str
) -> list[Example]:
    parser, examples = Parser(names=False), list[Example]()
    with progress(task) as report:
        for done, sample in enumerate(samples, 1):
            sentences = parser.parse(sample.document)
            reading = encoder.read(sentences)
            mark_names(reading)
            if sample.corpus == "unlabelled":
                sample.names = dict(teacher.names(sentences))
            examples.extend(make_examples(sample, sentences, reading, encoder.piecer))
            report(done / len(samples))
    return examples


def save_context(layers: ContextLayers, heads: Heads, folder: Path) -> None:
    weights = {name: values.numpy() for name, values in layers.state_dict().items()}
    config = layers.bert.config
    shape = config.num_hidden_layers, layers.frozen, config.num_attention_heads
    export_context(weights, *shape, folder / CONTEXT_FILE)
    table = "bert.embeddings.{}_embeddings.weight".format
    places = weights[table("position")][1 : WINDOW + 1] + weights[table("token_type")][0]
    arrays = {name: values.numpy() for name, values in heads.state_dict().items()}
    arrays |= {"places": places, "traits": weights["traits.weight"]}
    halved = {name: values.astype(np.float16) for name, values in arrays.items()}
    pieces, scales = in_bytes(weights[table("word")])
    np.savez_compressed(
        folder / CONTEXT_HEADS_FILE,
        allow_pickle=False,
        pieces=pieces,
        piece_scales=scales,
        **halved,
    )
