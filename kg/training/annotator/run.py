"""From the corpora to a folder of weights."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers.utils import cached_file

from kg.annotate.encoder.files import CONTEXT_FILE, CONTEXT_HEADS_FILE, LINKS_FILE, TOKENIZER_FILE
from kg.annotate.encoder.link_candidates import KINDS
from kg.annotate.encoder.pieces import Piecer
from kg.annotate.encoder.reading import Encoder
from kg.annotate.parse.parser import Parser
from kg.errors import InputError
from kg.runtime.progress import progress
from kg.training.annotator.corpora import read_corpora
from kg.training.annotator.examples import make_examples
from kg.training.annotator.labelled import Labelled
from kg.training.annotator.link_examples import LinkExamples, make_link_examples
from kg.training.annotator.links import train_links
from kg.training.annotator.network import Network
from kg.training.annotator.tuning import (
    Recipe,
    make_network,
    plan_batches,
    save_network,
    tune,
    unreachable,
)


def train_annotator(corpora: Path, out: Path, seed: int, recipe: Recipe) -> None:
    """Write the weights into `out`, which stays as it was if training fails."""
    documents = list(read_corpora(corpora))
    if not {"timebank", "dev"} <= {document.corpus for document in documents}:
        raise InputError(str(corpora), "has too little of TimeBank and AQUAINT; add their files")
    torch.manual_seed(seed)
    with scratch_in(out) as scratch:
        folder = Path(scratch)
        network = _fetch_base(recipe, folder)
        _parse(documents)
        _tune_encoder(network, documents, folder, seed, recipe)
        train_link_networks(documents, folder, seed, recipe)
        for name in (CONTEXT_FILE, CONTEXT_HEADS_FILE):  # They were trained over another encoder.
            (out / name).unlink(missing_ok=True)
        for path in folder.iterdir():
            path.replace(out / path.name)


def train_link_networks(
    documents: Sequence[Labelled], folder: Path, seed: int, recipe: Recipe
) -> None:
    """Add the link networks to a folder that holds the tuned encoder."""
    torch.manual_seed(seed)
    silver = [document for document in documents if document.corpus == "silver"]
    chosen = [d for d in documents if d.corpus in ("timebank", "meantime", "dev")]
    chosen += silver[:: recipe.silver_stride]
    encoder = Encoder(folder)
    train: list[LinkExamples] = []
    dev: list[LinkExamples] = []
    with progress("Reading with the tuned encoder") as report:
        for done, document in enumerate(chosen, 1):
            (dev if document.corpus == "dev" else train).extend(
                make_link_examples(document, encoder)
            )
            report(done / len(chosen))
    arrays: dict[str, Any] = {}
    with progress("Training the link networks") as report:
        for done, kind in enumerate(KINDS, 1):
            trained = train_links(*([p for p in parts if p.kind == kind] for parts in (train, dev)))
            arrays |= {f"{kind}.{name}": values for name, values in trained.items()}
            report(done / len(KINDS))
    np.savez(folder / LINKS_FILE, allow_pickle=False, **arrays)


def scratch_in(out: Path) -> tempfile.TemporaryDirectory[str]:
    try:
        out.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(dir=out)
    except OSError as error:
        raise InputError(str(out), f"{error.strerror}; choose a folder to write in") from error


def _fetch_base(recipe: Recipe, folder: Path) -> Network:
    try:
        shutil.copyfile(str(cached_file(recipe.base, TOKENIZER_FILE)), folder / TOKENIZER_FILE)
    except OSError as error:
        raise unreachable(recipe.base) from error
    return make_network(recipe)


def _parse(documents: Sequence[Labelled]) -> None:
    parser = Parser()  # With names: spaCy's recogniser is the teacher of the name head.
    with progress("Parsing the corpora") as report:
        for done, document in enumerate(documents, 1):
            document.sentences = parser.parse(document.document)
            report(done / len(documents))


def _tune_encoder(
    network: Network, documents: Sequence[Labelled], folder: Path, seed: int, recipe: Recipe
) -> None:
    piecer = Piecer(folder / TOKENIZER_FILE)
    examples = [example for document in documents for example in make_examples(document, piecer)]
    plan = plan_batches(examples, recipe, seed)
    with progress(f"Tuning the encoder on the {network.bert.device.type.upper()}") as report:
        for done, _ in enumerate(tune(network, plan, recipe), 1):
            report(done / len(plan))
    save_network(network, folder)
