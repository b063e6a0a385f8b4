"""Puts the parts together: profile, keys, scored pairs and clustering."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from math import exp
from pathlib import Path
from zlib import crc32

from kg.coref.events.arrays import SHIPPED, Array, open_weights
from kg.coref.events.default import conflicts, dates, rules
from kg.coref.events.default.comparison import compare
from kg.coref.events.default.keys import keys_of
from kg.coref.events.default.lexicon import Lexicon
from kg.coref.events.default.linkage import average_linkage
from kg.coref.events.default.network import Scorer
from kg.coref.events.default.packing import FORMAT, Packer
from kg.coref.events.default.profile import Pair, Profile
from kg.coref.events.default.profiling import profile_of
from kg.coref.events.default.projection import Projection
from kg.coref.events.default.reasons import reason
from kg.coref.events.method import CERTAIN, VETO, IncrementalMethod, Link
from kg.errors import InputError
from kg.model import AnnotatedDocument, stable_id

SHIPPED_WEIGHTS = SHIPPED / "default.npz"

_FLOOR = -1.4
"""This and the next two are log-odds."""
_RESTATED = 2.2
_MOST_IN_DOUBT = 3.0
_HIGHEST = 0.9999
"""A score, so that none is taken for CERTAIN."""


class DefaultMethod(IncrementalMethod[Profile]):
    name = "default"

    def __init__(self, arrays: Mapping[str, Array]) -> None:
        self._lexicon = Lexicon(arrays)
        self._projection = Projection(*(arrays[field.name] for field in fields(Projection)))
        self._screen, self._scorer = (Scorer.read(arrays, name) for name in ("screen", "scorer"))
        self._threshold = float(arrays["threshold"])
        self._packer = Packer(self._lexicon, self._projection)
        weights = (crc32(arrays[name].tobytes()) for name in ("weights", "vectors", "rarities"))
        self.edition = stable_id(FORMAT, *weights)

    @classmethod
    def load(cls, path: Path | None = None) -> "DefaultMethod":
        with open_weights(path or SHIPPED_WEIGHTS, "kg train coref") as arrays:
            if "hidden" in arrays:
                remedy = "run `kg train coref` again, or `kg link --method default` to do without"
                raise InputError(str(path), f"was trained by an earlier release; {remedy}")
            return cls(arrays)

    def profile(self, document: AnnotatedDocument) -> Profile:
        return profile_of(document, self._lexicon, self._projection)

    def pack(self, profile: Profile) -> bytes:
        return self._packer.pack(profile)

    def unpack(self, packed: bytes, vectors: Mapping[str, bytes]) -> Profile:
        return self._packer.unpack(packed, vectors)

    def keys(self, profile: Profile) -> frozenset[str]:
        return keys_of(profile, self._lexicon)

    def pairs(self, a: Profile, b: Profile) -> list[Link]:
        if b.key < a.key:  # The same arithmetic, and so the same bits, in either order.
            a, b = b, a
        links: list[Link] = []
        for comparison in compare(a, b, self._screen):
            odds = self._scorer.log_odds(comparison.features).tolist()
            links += filter(None, map(judge, comparison.pairs, odds))
        if a.key == b.key:
            for noun, event in a.retellings:
                why = f"'{noun.word.lemma}' recalls '{event.word.lemma}'; same document"
                links.append(_link(Pair(a, a, noun, event), CERTAIN, why))
        return sorted({(link.source, link.target): link for link in links}.values())

    def cluster(self, pairs: Sequence[Link]) -> list[Link]:
        return average_linkage(pairs, self._threshold)


def judge(pair: Pair, log_odds: float) -> Link | None:
    """Set the rules and the dates against the scorer's opinion."""
    if rules.is_restated(pair):
        log_odds = max(log_odds, _RESTATED)
    if log_odds < _FLOOR or not dates.may_coincide(pair):
        return None
    if objection := conflicts.veto(pair):
        return _link(pair, VETO, objection)
    if doubt := dates.doubt(pair) + conflicts.doubt(pair):
        log_odds = min(log_odds, _MOST_IN_DOUBT) - doubt
    if log_odds < _FLOOR:
        return None
    return _link(pair, min(1 / (1 + exp(-log_odds)), _HIGHEST), reason(pair))


def _link(pair: Pair, score: float, why: str) -> Link:
    a, b, one, other = pair
    ends = sorted([(one.key, dates.days_of(one, a)), (other.key, dates.days_of(other, b))])
    return Link(ends[0][0], ends[1][0], round(score, 4), why, (ends[0][1], ends[1][1]))
