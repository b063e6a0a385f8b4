"""Pairs each candidate link of a labelled document with what its corpus says about it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from kg.annotate.encoder.events import label_events
from kg.annotate.encoder.heads import Floats
from kg.annotate.encoder.link_candidates import KINDS, Candidate, Candidates
from kg.annotate.encoder.link_model import RELATIONS, head_inputs, state_inputs
from kg.annotate.encoder.reading import Encoder
from kg.annotate.events.attributes import fill_attributes
from kg.annotate.parse.words import WordIndex
from kg.training.annotator.labelled import Labelled
from kg.training.annotator.relations import orders_by_pair

UNKNOWN = -1


@dataclass(frozen=True, slots=True)
class LinkExamples:
    """One document's candidates of one kind."""

    kind: str
    silver: bool
    candidates: list[Candidate]
    states: NDArray[np.float16]
    heads: Floats
    linked: list[bool]
    relations: list[int]


def make_link_examples(labelled: Labelled, encoder: Encoder) -> Iterator[LinkExamples]:
    given, index = labelled.document.given, WordIndex(labelled.sentences)
    reading = encoder.read(labelled.sentences)
    # The features are the annotator's own attributes, as they will be at run time.
    bare = [replace(event, event_class="", tense="", aspect="") for event in given.events]
    events = fill_attributes(index, label_events(reading, index, bare))
    candidates = Candidates(index, events, given.times)
    linked = orders_by_pair(given.tlinks)
    orders = orders_by_pair([*labelled.orders, *given.tlinks])
    rows = {relation: row for row, relation in enumerate(RELATIONS)}
    for kind in KINDS:
        if kind == "document" and labelled.document.date is None:
            continue
        if found := list(candidates.of_kind(kind)):
            yield LinkExamples(
                kind,
                labelled.corpus == "silver",
                found,
                state_inputs(reading, found).astype(np.float16),
                head_inputs(reading, kind, found),
                [candidate.ids in linked for candidate in found],
                [rows.get(orders.get(candidate.ids, ""), UNKNOWN) for candidate in found],
            )
