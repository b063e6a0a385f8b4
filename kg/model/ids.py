"""Ids that depend on content alone, so that any order of ingestion gives the same graph."""

from collections import Counter
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple, TypeVar

from kg.model.annotations import EntityMention, EventMention, TimeMention

T = TypeVar("T")
Layer = Sequence[EventMention | EntityMention | TimeMention]


def stable_id(*parts: object) -> str:
    """Return 16 hexadecimal digits that stand for the parts."""
    joined = "\x1f".join(map(str, parts))
    return blake2b(joined.encode(errors="surrogatepass"), digest_size=8).hexdigest()


class Place(NamedTuple):
    """Where a mention stands. Its `occasion` counts the earlier mentions of the very same words."""

    start: int
    end: int
    occasion: int

    def successors(self, others: Mapping[T, "Place"]) -> list[T]:
        """Return those at this place, or else of the same words, or else of some of the words."""
        return (
            [name for name, other in others.items() if other == self]
            or [name for name, other in others.items() if other[:2] == self[:2]]
            or [name for name, o in others.items() if o.start < self.end and self.start < o.end]
        )


def places_of(mentions: Layer) -> dict[str, Place]:
    seen: Counter[tuple[int, int]] = Counter()
    found = {}
    for mention in mentions:
        span = mention.start, mention.end
        found[mention.id] = Place(*span, seen[span])
        seen[span] += 1
    return found


def mention_ids(document_key: str, mentions: Layer, layer: str = "event") -> dict[str, str]:
    """Return, by each mention's id in its document, the id that any annotator would give it."""
    return {id: stable_id(document_key, layer, *place) for id, place in places_of(mentions).items()}
