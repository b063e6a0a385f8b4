"""What every method offers, and what one offers that can link a document at a time."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from kg.coref.buckets import Filed, all_pairs
from kg.model import AnnotatedDocument

MentionKey = tuple[str, str]
"""The key of a document, and the id of an event in it."""

VETO = 0.0
"""The score of two mentions that look alike but must never share a chain."""

CERTAIN = 1.0
"""The score of a mention and the one that it recalls, which clustering counts as one."""

P = TypeVar("P")


class Days(NamedTuple):
    """When a mention's event can have been, as ordinals."""

    first: int = date.min.toordinal()
    last: int = date.max.toordinal()
    slack: int = 0
    """By how many days its document may be wrong."""

    def loosened(self) -> "Days":
        return Days(self.first - self.slack, self.last + self.slack)

    def meets(self, other: "Days") -> bool:
        return self.first <= other.last and other.first <= self.last

    def __and__(self, other: "Days") -> "Days":
        return Days(max(self.first, other.first), min(self.last, other.last))


@dataclass(frozen=True, slots=True, order=True)
class Link:
    """Two mentions of one event; `source < target`."""

    source: MentionKey
    target: MentionKey
    score: float
    reason: str
    """One short line for people."""
    days: tuple[Days, Days] = (Days(), Days())
    """Of the source and the target, so that clustering can keep a whole chain to one time."""

    @classmethod
    def between(cls, one: MentionKey, other: MentionKey, score: float, reason: str) -> "Link":
        return cls(min(one, other), max(one, other), round(float(score), 4), reason)


class Method(ABC):
    name: str

    @abstractmethod
    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        """Return a spanning forest of the chains, sorted; the same in any order of documents."""


class IncrementalMethod(Method, Generic[P]):
    """A method whose chains can be kept up to date without rereading the collection."""

    edition: str
    """Differs between two methods if one cannot use the other's profiles."""

    @abstractmethod
    def profile(self, document: AnnotatedDocument) -> P:
        """Return all that `keys` and `pairs` need to know of the document."""

    @abstractmethod
    def pack(self, profile: P) -> bytes: ...

    @abstractmethod
    def unpack(self, packed: bytes, vectors: Mapping[str, bytes]) -> P:
        """`vectors` are those of the document's events, by id."""

    @abstractmethod
    def keys(self, profile: P) -> frozenset[str]:
        """Return its entries. It is compared with itself, and with the others in their buckets."""

    @abstractmethod
    def pairs(self, a: P, b: P) -> list[Link]:
        """Return the pairs of mentions that clustering must know of; the same for (b, a).

        These are the pairs that score above a floor, and the few look-alikes that score VETO.
        Store both kinds, and count both as joining a component.
        """

    @abstractmethod
    def cluster(self, pairs: Sequence[Link]) -> list[Link]:
        """Return the pairs that span the chains. Components do not affect each other."""

    def link(self, documents: Sequence[AnnotatedDocument]) -> list[Link]:
        profiles = [self.profile(document) for document in documents]
        return self.cluster(
            [pair for a, b in self.candidates(profiles) for pair in self.pairs(a, b)]
        )

    def candidates(self, profiles: Sequence[P]) -> Iterator[tuple[P, P]]:
        """Yield each two documents that are to be compared, once."""
        numbered = {f"{number:09}": profile for number, profile in enumerate(profiles)}
        filed = (Filed(entry, id) for id, own in numbered.items() for entry in self.keys(own))
        for one, other in sorted(all_pairs(filed) | {(id, id) for id in numbered}):
            yield numbered[one], numbered[other]
