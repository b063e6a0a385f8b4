"""From the labels to the fact model's weights."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from kg.annotate import Annotator
from kg.annotate.facts.features import BUCKETS, Described, Describer
from kg.annotate.facts.model import FACTS_FILE
from kg.annotate.layers import Layers
from kg.annotate.parse.words import Word, WordIndex
from kg.annotate.statements.dates import Dates
from kg.model import Document
from kg.runtime.progress import progress
from kg.training.facts.labels import corpus_labels, fingerprint, written_passages
from kg.training.facts.sources import read_source

Example = tuple[Described, bool]

_PASSAGE_WEIGHT = 2
"""The written passages are few, and each shows a kind of sentence."""
_FREEDOM = 0.15
"""The inverse of the penalty on the weights."""
_STATE_SCALE = 0.25
"""Hundreds of dense numbers need a heavier penalty than a few dozen cues."""


def train_facts(corpora: Path, weights: Path) -> None:
    """Add the fact model to a folder that holds the encoder whose states it reads."""
    annotator = Annotator(weights=weights)
    passages = list(_from_passages(annotator))
    examples = [*_from_corpora(corpora, annotator), *passages * _PASSAGE_WEIGHT]
    np.savez_compressed(weights / FACTS_FILE, allow_pickle=False, **fit(examples))


def fit(examples: Sequence[Example]) -> dict[str, Any]:
    events, labels = zip(*examples, strict=True)
    rows = [row for row, event in enumerate(events) for _ in event.cues]
    columns = [cue for event in events for cue in event.cues]
    cues = sparse.csr_matrix((np.ones(len(rows)), (rows, columns)), (len(events), BUCKETS))
    states = _STATE_SCALE * np.array([event.states for event in events])
    plain, full = (
        LogisticRegression(C=_FREEDOM, max_iter=500).fit(inputs, labels)
        for inputs in (cues, sparse.hstack([cues, states], format="csr"))
    )
    arrays = {
        "plain.cues": plain.coef_[0],
        "plain.bias": plain.intercept_,
        "full.cues": full.coef_[0, :BUCKETS],
        "full.states": _STATE_SCALE * full.coef_[0, BUCKETS:],
        "full.bias": full.intercept_,
    }
    return {name: array.astype(np.float16) for name, array in arrays.items()}


def _from_corpora(corpora: Path, annotator: Annotator) -> Iterator[Example]:
    sources = list(corpus_labels())
    with progress("Reading the labelled documents") as report:
        for done, (source, labels) in enumerate(sources, 1):
            for document in read_source(corpora, source):
                for word, sentence, describer in _events(annotator.read(document)):
                    if (label := labels.pop(fingerprint(word, sentence), None)) is not None:
                        yield describer.describe(word), label
            report(done / len(sources))


def _from_passages(annotator: Annotator) -> Iterator[Example]:
    for text, facts in written_passages():
        for word, _, describer in _events(annotator.read(Document("passage", text, date="2022"))):
            yield describer.describe(word), word.start in facts


def _events(layers: Layers) -> Iterator[tuple[Word, list[Word], Describer]]:
    index = WordIndex(layers.sentences)
    describer = Describer(layers.sentences, Dates(index, layers.times), layers.reading)
    for word in dict.fromkeys(index.head(event.start, event.end) for event in layers.events):
        if word and (sentence := index.sentence(word)):
            yield word, sentence.words, describer
