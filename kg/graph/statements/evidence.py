"""Statements that read the reasons behind dates and orders."""

from typing import TypedDict

from kg.graph.statements import Rows, Values
from kg.model import Basis


class BoundRow(TypedDict):
    day: str | None
    via: list[str] | None
    """The mention or time that gave it, and by which relation. None if the anchor did."""
    local_day: str | None
    local_via: list[str] | None


class AnchorRow(TypedDict):
    rule: str
    basis: Basis
    evidence: str | None
    counted_from: str | None
    distance: str | None
    confidence: float | None
    value: str
    is_events: bool
    """Whether its time is the one that the event shows."""
    earliest: str | None
    latest: str | None


class MergeRow(TypedDict):
    other: str
    method: str
    score: float
    reason: str


class Claim(TypedDict):
    """What a TLINK says."""

    type: str
    origin: str
    confidence: float


class LinkEnd(Claim):
    """A TLINK as one of its ends sees it."""

    outgoing: bool
    other: str
    text: str
    creation: bool | None


class DatesRow(TypedDict):
    id: str
    event: str
    text: str
    contradiction: str | None
    earliest: BoundRow
    latest: BoundRow
    anchor: AnchorRow | None
    same: list[str]
    merges: list[MergeRow]
    links: list[LinkEnd]


class OrderingLink(Claim):
    source: str
    target: str
    first: str
    second: str


class DisputedEvent(TypedDict):
    id: str
    dates: bool
    factuality: bool
    figures: list[tuple[str, list[str]]]
    """Where figures are disputed, each mention that gives any, with them."""


MENTION_DATES = Rows[DatesRow]("evidence/mention_dates")
ORDERING_LINKS = Rows[OrderingLink]("evidence/ordering_links")
DISPUTED_EVENTS = Rows[DisputedEvent]("evidence/disputed_events")
CONTRADICTED_MENTIONS = Values[str]("evidence/contradicted_mentions")
