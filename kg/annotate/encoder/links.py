"""Decides which pairs get a TLINK, of which type and with what confidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

import numpy as np

from kg.annotate.encoder.files import LINKS_FILE
from kg.annotate.encoder.heads import load_arrays
from kg.annotate.encoder.link_candidates import KINDS, Candidates
from kg.annotate.encoder.link_model import GOLD, RELATIONS, LinkModel
from kg.annotate.encoder.reading import Reading
from kg.annotate.parse.words import WordIndex
from kg.annotate.tlinks import stated_links, time_relations
from kg.model import EventMention, TimeMention, TLink

_BATCH = 1024
_THRESHOLDS = {"document": 0.2, "time": 0.3, "event": 0.27}
"""How likely it must be that a corpus has the pair, with that relation."""
_CONVENTIONS = np.array([0.65, 0.35], np.float32)
"""The weights of the silver and the gold opinion."""


class Linker:
    def __init__(self, folder: Path) -> None:
        arrays = load_arrays(folder / LINKS_FILE)
        self._models = {kind: LinkModel(kind, arrays) for kind in KINDS}

    def link(
        self,
        reading: Reading,
        index: WordIndex,
        events: Sequence[EventMention],
        times: Sequence[TimeMention],
    ) -> tuple[TLink, ...]:
        """Return at most one link for each pair; what the wording states overrules the networks."""
        candidates = Candidates(index, events, times)
        found = [link for kind in KINDS for link in self._likely(kind, reading, candidates)]
        stated = stated_links(index, events, times)
        relations = time_relations(index, times)
        found = [replace(link, type=relations.get(link.target, link.type)) for link in found]
        links = {frozenset((link.source, link.target)): link for link in (*found, *stated)}
        return tuple(links.values())

    def _likely(self, kind: str, reading: Reading, candidates: Candidates) -> Iterator[TLink]:
        remaining = candidates.of_kind(kind)
        while batch := list(islice(remaining, _BATCH)):
            opinions = self._models[kind].judge(reading, batch)
            linked, relations = opinions.linked @ _CONVENTIONS, _CONVENTIONS @ opinions.relations
            for row in np.flatnonzero(linked * relations.max(axis=1) >= _THRESHOLDS[kind]).tolist():
                best = relations[row].argmax()
                confidence = opinions.relations[row, GOLD, best]
                if kind == "time":  # A date that is not the event's own must not anchor it.
                    confidence *= linked[row]
                yield TLink(
                    *batch[row].ids, RELATIONS[best], round(float(confidence), 3), "extracted"
                )
