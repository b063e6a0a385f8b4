"""Reads names off the tags of their words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from kg.annotate.encoder.heads import Floats
from kg.annotate.encoder.labels import WORD_HEADS
from kg.annotate.encoder.reading import Reading
from kg.annotate.encoder.spans import tagged_spans
from kg.annotate.entities.types import TYPE_OF_LABEL, TYPES
from kg.annotate.parse.words import ParsedSentence, Word

NAME_TAGS = ("O", *(f"{place}-{type_}" for type_ in TYPES for place in "BI"))
_SECOND_OPINION = 0.4
"""The weight of the encoder's own head, which had another teacher and more news to learn from."""


@dataclass(frozen=True, slots=True)
class Name:
    words: list[Word]
    type: str
    confidence: float = 1.0


def labelled_names(sentences: Sequence[ParsedSentence]) -> Iterator[Name]:
    """Yield the names that `Word.entity` marks."""
    for sentence in sentences:
        runs: list[list[Word]] = []
        for word in sentence.words:
            if word.opens_entity or not runs or word.entity != runs[-1][-1].entity:
                runs.append([])
            runs[-1].append(word)
        for run in runs:
            words = run[run[0].lower == "the" : len(run) - (run[-1].tag == "POS")]
            if words and run[0].entity in TYPE_OF_LABEL:
                yield Name(words, TYPE_OF_LABEL[run[0].entity])


def tagged_names(reading: Reading, shares: Floats) -> Iterator[Name]:
    """Yield the names that the tagger finds, each as sure as its least sure word."""
    words = reading.words
    second = reading.label("name", words) @ _as_our_tags()
    for row in [row for row, word in enumerate(words[:-1]) if word.lower == "the"]:
        opening = np.minimum(second[row, 1::2], second[row + 1, 2::2])  # To spaCy, "the" opens it.
        second[row + 1, 1::2] += opening
        second[row + 1, 2::2] -= opening
        second[row, 0] += second[row, 1::2].sum()
        second[row, 1::2] = 0
    shares = (1 - _SECOND_OPINION) * shares + _SECOND_OPINION * second
    for start, end, type_ in tagged_spans(words, shares, NAME_TAGS):
        yield Name(words[start:end], type_, float(1 - shares[start:end, 0].max()))


@cache
def _as_our_tags() -> Floats:
    """Return the matrix that adds up the probabilities of spaCy's tags."""
    ours = [
        tag[:2] + TYPE_OF_LABEL[tag[2:]] if tag[2:] in TYPE_OF_LABEL else "O"
        for tag in WORD_HEADS["name"]
    ]
    return np.array([[own == tag for tag in NAME_TAGS] for own in ours], np.float32)
