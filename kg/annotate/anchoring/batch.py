"""What the ranker is asked at one go."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from kg.annotate.anchoring.dates import Date
from kg.annotate.parse.words import Word
from kg.model import EventMention


@dataclass(slots=True)
class Batch:
    """Events and their options. Those that share a bag of features name it by its place."""

    events: list[EventMention] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)
    """Where each event's options start. The first is no date; the second, the day of writing."""
    dates: list[Date | None] = field(default_factory=list)
    bags: list[list[str]] = field(default_factory=lambda: [[], ["undated"], ["writing"]])
    rows: list[tuple[int, int, int, int]] = field(default_factory=list)
    """For each option, the bags of its event, its date, their sentences, and the pair."""

    def add_bag(self, features: list[str]) -> int:
        self.bags.append(features)
        return len(self.bags) - 1

    def spans(self) -> Iterator[slice]:
        return (slice(*ends) for ends in pairwise([*self.starts, len(self.rows)]))
