"""Statements that read the reasons behind dates and orders."""

from typing import TypedDict

from kg.graph.statements import Rows, Values
from kg.model import Basis


class Bounds(TypedDict):
    earliest: str | None
    latest: str | None


class AnchorRow(Bounds):
    rule: str
    basis: Basis
    evidence: str | None
    value: str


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


class LinkRow(LinkEnd, Bounds):
    in_cycle: bool | None
    time: bool


class DatesRow(Bounds):
    id: str
    event: str
    text: str
    contradiction: str | None
    local_earliest: str | None
    local_latest: str | None
    anchor: AnchorRow | None
    same: list[str]
    merges: list[MergeRow]
    links: list[LinkRow]


class OrderingLink(Claim):
    source: str
    target: str
    first: str
    second: str


class DisputedEvent(TypedDict):
    id: str
    dates: bool
    factuality: bool


MENTION_DATES = Rows[DatesRow]("evidence/mention_dates")
ORDERING_LINKS = Rows[OrderingLink]("evidence/ordering_links")
DISPUTED_EVENTS = Rows[DisputedEvent]("evidence/disputed_events")
CONTRADICTED_MENTIONS = Values[str]("evidence/contradicted_mentions")
