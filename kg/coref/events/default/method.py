"""Puts the parts together: profile, keys, scored pairs and clustering."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from math import exp
from pathlib import Path

from kg.coref.events.arrays import SHIPPED, Array, open_weights
from kg.coref.events.default import conflicts, dates, rules
from kg.coref.events.default.features import compare
from kg.coref.events.default.keys import keys_of
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.linkage import average_linkage
from kg.coref.events.default.network import Scorer
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.profiling import profile_of
from kg.coref.events.default.projection import Projection
from kg.coref.events.default.reasons import reason
from kg.coref.events.method import VETO, IncrementalMethod, Link
from kg.model import AnnotatedDocument

SHIPPED_WEIGHTS = SHIPPED / "default.npz"

_FLOOR = -1.4
"""This and the next are log-odds."""
_RESTATED = 2.2


class DefaultMethod(IncrementalMethod[Profile]):
    name = "default"

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._lexicon = Lexicon(arrays)
        self._projection = Projection(*(arrays[field.name] for field in fields(Projection)))
        self._scorer = Scorer(*(arrays[field.name] for field in fields(Scorer)))
        self._threshold = float(arrays["threshold"])

    @classmethod
    def load(cls, path: Path | None = None) -> "DefaultMethod":
        with open_weights(path or SHIPPED_WEIGHTS, "kg train coref") as arrays:
            return cls(arrays)

    def profile(self, document: AnnotatedDocument) -> Profile:
        return profile_of(document, self._lexicon, self._projection)

    def keys(self, profile: Profile) -> frozenset[str]:
        return keys_of(profile, self._lexicon)

    def pairs(self, a: Profile, b: Profile) -> list[Link]:
        if b.key < a.key:  # The same arithmetic, and so the same bits, in either order.
            a, b = b, a
        links: list[Link] = []
        for comparison in compare(a, b):
            odds = self._scorer.log_odds(comparison.features).tolist()
            links += filter(None, map(judge, comparison.pairs, odds))
        return sorted(links)

    def cluster(self, pairs: Sequence[Link]) -> list[Link]:
        return average_linkage(pairs, self._threshold)


def judge(pair: Pair, log_odds: float) -> Link | None:
    """Set the rules and the dates against the scorer's opinion."""
    keys = pair.one.key, pair.other.key
    if rules.is_restated(pair):
        log_odds = max(log_odds, _RESTATED)
    if log_odds < _FLOOR:
        return None
    if dates.are_apart(pair):
        return Link.between(*keys, VETO, "the dates differ")
    if conflicts.name_other_parties(pair):
        return Link.between(*keys, VETO, "the parties differ")
    log_odds -= dates.doubt(pair) + rules.doubt(pair)
    if log_odds < _FLOOR or conflicts.suggest_other_parties(pair):
        return None
    return Link.between(*keys, 1 / (1 + exp(-log_odds)), reason(pair))
