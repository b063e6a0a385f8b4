"""Answers that come with their reasons."""

from dataclasses import dataclass
from typing import Literal

from kg.model.timeline import Event, Mention


@dataclass(frozen=True, slots=True)
class Evidence:
    claim: str
    rule: str
    """The inference rule, TLINK or coreference method behind the claim."""
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why an event has its date, and why its mentions are one event."""

    event: Event
    dates: tuple[Evidence, ...]
    merges: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Order:
    """Where `first` stands to `second`."""

    first: Event
    second: Event
    relation: Literal["before", "after", "overlapping", "unknown"]
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Conflict:
    """Claims that cannot all be true."""

    kind: Literal["dates", "figures", "factuality", "cycle", "empty interval"]
    summary: str
    events: tuple[str, ...]
    claims: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """Two rows that may be one event. The user decides, by merging them or not."""

    first: Event
    second: Event
    score: float
    reason: str
