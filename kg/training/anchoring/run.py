"""From the corpora to the weights of the ranker and the sequencer."""

import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from kg.annotate import Annotator
from kg.annotate.anchoring.model import ANCHORS_FILE, SEQUENCE_FILE, Ranker
from kg.annotate.encoder.files import ENCODER_FILE, weights_folder
from kg.annotate.layers import Layers
from kg.annotate.speech import only_prose
from kg.errors import InputError
from kg.runtime.progress import progress
from kg.training.anchoring.answers import Answered
from kg.training.anchoring.fitting import fit, make_lessons
from kg.training.anchoring.ordering import fit_sequencer, make_report
from kg.training.anchoring.own import read_examples, read_labels, read_orders
from kg.training.anchoring.public import read_meantime, read_storyline, read_tdg, read_timelines

_NEEDED = ("tdg", "storyline", "timeline/corpus_0", "meantime", "judgments", "piles", "redocred")


def train_anchoring(corpora: Path, out: Path, seed: int) -> None:
    """Add both to a folder of weights. One with no encoder first gets the present weights."""
    if missing := [name for name in _NEEDED if not (corpora / name).is_dir()]:
        raise InputError(str(corpora), f"lacks {', '.join(missing)}; see docs/dates.md")
    try:
        if not (out / ENCODER_FILE).is_file():
            shutil.copytree(weights_folder(), out, dirs_exist_ok=True)
    except OSError as error:
        raise InputError(str(out), f"{error.strerror}; choose a folder to write in") from error
    annotator, sources = Annotator(weights=out), list(_sources(corpora))
    read: list[tuple[Answered, Layers]] = []
    with progress("Reading the corpora") as report:
        for source in sources:
            read.append((source, annotator.read(only_prose(source.document))))
            report(len(read) / len(sources))
    fit_models(read, out, seed)


def fit_models(read: Sequence[tuple[Answered, Layers]], out: Path, seed: int) -> None:
    """The sequencer reads the ranker's probabilities, and so comes second."""
    lessons = [lesson for source, layers in read for lesson in make_lessons(source, layers)]
    np.savez(out / ANCHORS_FILE, allow_pickle=False, **fit(lessons, seed))
    ranker = Ranker(out)
    reports = (make_report(*each, ranker) for each in read if not each[0].is_held_out)
    arrays = fit_sequencer([report for report in reports if report], seed)
    np.savez(out / SEQUENCE_FILE, allow_pickle=False, **arrays)


def _sources(corpora: Path) -> Iterator[Answered]:
    yield from read_labels(corpora)
    yield from read_examples()
    yield from read_tdg(corpora / "tdg")
    yield from read_storyline(corpora / "storyline")
    yield from read_timelines(corpora / "timeline" / "corpus_0")
    yield from read_meantime(corpora / "meantime" / "corpus_apple")
    yield from read_orders(corpora)
