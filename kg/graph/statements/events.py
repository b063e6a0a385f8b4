"""Statements that make events of mentions, and read both back."""

from typing import Literal, TypedDict

from kg.graph.statements import Rows, Statement, Values
from kg.model import Basis, Factuality


class NeighboursRow(TypedDict):
    id: str
    document: str
    local_id: str
    event: str | None
    pairs: list[tuple[str, float, str, list[int]]]
    """The other mention, the score, the reason, and the fields of both mentions' `Days`."""
    links: list[tuple[str, float, str, str]]
    """The first three of those, and the method."""
    neighbours: list[str]


class EventRow(TypedDict):
    id: str
    name: str
    date: str | None
    earliest: str | None
    latest: str | None
    factuality: Factuality
    basis: Basis | None
    sources: int
    disputed: bool
    corrected: bool
    time: str | None
    fact: bool
    original: str | None
    added: bool
    accepted: bool
    note: str | None
    tags: list[str]
    entities: list[str]
    mentions: list[str]


class MentionRow(TypedDict):
    """The fields of `kg.model.Mention`."""

    id: str
    document: str
    title: str
    source: str
    text: str
    start: int
    end: int
    page: int | None
    published: str | None
    quote: str
    sentence: int
    quote_start: int
    factuality: Factuality
    according_to: str | None
    copy_of: str | None
    statement: str
    lemma: str
    pos: str
    event_class: str
    label: str | None
    scanned: bool
    exhibit: str | None
    origin: Literal["extracted", "selected", "written"]


class SuggestionRow(TypedDict):
    first: str
    second: str
    score: float
    reason: str


class FoundMention(TypedDict):
    mention: str
    event: str


MENTION_NEIGHBOURS = Rows[NeighboursRow]("events/mention_neighbours")
WRITE_EVENTS = Statement("events/write_events")
SINGLE_EVENTS = Values[list[str]]("events/single_events")
DESCRIBE_EVENTS = Statement("events/describe_events")
WEIGH_REPORTS = Statement("events/weigh_reports")
ORDER_FACTS = Statement("events/order_facts")
SUGGESTIONS = Rows[SuggestionRow]("events/suggestions")
DELETE_EVENTS = Values[str]("events/delete_events")
EVENTS = Values[list[EventRow]]("events/events")
MENTIONS = Values[list[MentionRow]]("events/mentions")
EVENTS_BY_PREFIX = Rows[FoundMention]("events/events_by_prefix")
