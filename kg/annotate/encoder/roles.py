"""Scores which words head an event's arguments."""

from collections.abc import Sequence

import numpy as np

from kg.annotate.encoder.labels import ROLES
from kg.annotate.encoder.reading import Reading, chunks
from kg.annotate.parse.words import Word, WordIndex
from kg.model import EventMention

RoleScores = dict[str, dict[int, dict[str, float]]]
"""By event id, then by a word's offset, the probability that the word heads each role."""

_REACH = 50
_FLOOR = 0.05
_NEVER_HEADS = {"PUNCT", "ADP", "CCONJ", "SCONJ", "PART"}


def score_roles(reading: Reading, index: WordIndex, events: Sequence[EventMention]) -> RoleScores:
    scores: RoleScores = {event.id: {} for event in events}
    for part in chunks(events):
        ids, pairs = [], []
        for event in part:
            if head := index.head(event.start, event.end):
                candidates = _candidates(index, head)
                ids += [event.id] * len(candidates)
                pairs += [(head, word) for word in candidates]
        shares = reading.label_pairs("role", pairs)[:, 1:]
        for row in np.flatnonzero(shares.max(axis=1) >= _FLOOR).tolist():
            by_role = dict(zip(ROLES[1:], shares[row].tolist(), strict=True))
            scores[ids[row]][pairs[row][1].start] = by_role
    return scores


def _candidates(index: WordIndex, head: Word) -> list[Word]:
    sentence = index.sentence(head)
    near = sentence.words[max(0, head.index - _REACH) : head.index + _REACH] if sentence else []
    return [
        word
        for word in near
        if word.pos not in _NEVER_HEADS and word.dep not in ("det", "aux") and word is not head
    ]
