"""Narrows the mentions of two documents down to the pairs that are worth scoring."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kg.coref.events.arrays import Array
from kg.coref.events.default import features
from kg.coref.events.default.network import Scorer
from kg.coref.events.default.partners import like_heads
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.rules import may_corefer, tell_one_story

_SCREENED_OUT = -3.0
"""Log-odds by the rough features, below which a pair gets no closer look."""


@dataclass(frozen=True, slots=True)
class Comparison:
    pairs: list[Pair]
    features: Array
    """A row for each pair."""


def compare(a: Profile, b: Profile, screen: Scorer) -> Iterator[Comparison]:
    """Yield a block of pairs at a time."""
    story = features.story_features(a, b)
    same_story = tell_one_story(a, b, likeness=story[0])
    for cells in like_heads(a, b):
        if not len(cells):
            continue
        rough = features.rough_features(a, b, cells, story)
        odds = screen.log_odds(rough)
        # Notes have too few words for the screen to go by.
        likely = np.flatnonzero((odds >= _SCREENED_OUT) | a.is_note | b.is_note)
        found = {
            place: pair
            for place, (row, column) in zip(likely.tolist(), cells[likely].tolist(), strict=True)
            if may_corefer(pair := Pair(a, b, a.mentions[row], b.mentions[column]), same_story)
        }
        if found:
            kept, pairs = list(found), list(found.values())
            rivalry = features.rivalry_features(a, b, cells, odds)
            fine = np.array(list(map(features.fine_features, pairs)), np.float32)
            yield Comparison(pairs, np.hstack([rough[kept], rivalry[kept], fine]))
