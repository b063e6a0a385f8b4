"""From the corpora to the ranker's weights."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from kg.annotate import Annotator
from kg.annotate.anchoring.model import ANCHORS_FILE
from kg.annotate.encoder.files import ENCODER_FILE, weights_folder
from kg.annotate.speech import only_prose
from kg.errors import InputError
from kg.runtime.progress import progress
from kg.training.anchoring.answers import Answered
from kg.training.anchoring.fitting import Lesson, fit, make_lessons
from kg.training.anchoring.own import read_examples, read_labels
from kg.training.anchoring.public import read_meantime, read_storyline, read_tdg, read_timelines

_NEEDED = ("tdg", "storyline", "timeline/corpus_0", "meantime", "judgments", "piles", "redocred")


def train_anchoring(corpora: Path, out: Path, seed: int) -> None:
    """Add the ranker to a folder of weights. One with no encoder first gets the present weights."""
    if missing := [name for name in _NEEDED if not (corpora / name).is_dir()]:
        raise InputError(str(corpora), f"lacks {', '.join(missing)}; see docs/dates.md")
    try:
        if not (out / ENCODER_FILE).is_file():
            shutil.copytree(weights_folder(), out, dirs_exist_ok=True)
    except OSError as error:
        raise InputError(str(out), f"{error.strerror}; choose a folder to write in") from error
    annotator, sources = Annotator(weights=out), list(_sources(corpora))
    lessons: list[Lesson] = []
    with progress("Reading the corpora") as report:
        for done, source in enumerate(sources, 1):
            lessons += make_lessons(source, annotator.read(only_prose(source.document)))
            report(done / len(sources))
    np.savez(out / ANCHORS_FILE, allow_pickle=False, **fit(lessons, seed))


def _sources(corpora: Path) -> Iterator[Answered]:
    yield from read_labels(corpora)
    yield from read_examples()
    yield from read_tdg(corpora / "tdg")
    yield from read_storyline(corpora / "storyline")
    yield from read_timelines(corpora / "timeline" / "corpus_0")
    yield from read_meantime(corpora / "meantime" / "corpus_apple")
