"""The graph's nodes and relationships, as docs/graph.md promises them. Tests hold both to this.

Neo4j stores no null, so a property that may be None is absent then.
"""

import datetime
from typing import Any, Literal, NamedTuple, TypedDict

from kg.model import Basis, DateOrigin, Factuality


class _Span(TypedDict):
    text: str
    start: int
    end: int


class _Bounds(TypedDict):
    earliest: datetime.date | None
    latest: datetime.date | None


class DocumentNode(TypedDict):
    id: str
    collection: str
    title: str
    date: str | None
    date_origin: DateOrigin | None
    source: str
    text: str
    fingerprint: str | None
    exhibit: str | None
    by_user: bool | None


class SentenceNode(_Span):
    index: int
    kind: Literal["headline", "dateline", "body"]


_TimeML = TypedDict(
    "_TimeML", {"class": str, "pos": str, "tense": str, "aspect": str, "polarity": str}
)


class Report(_TimeML):
    """What its document says of an event mention, besides where it stands."""

    page: int | None
    label: str | None
    published: str | None
    statement: str
    lemma: str
    factuality: Factuality
    fact: bool


class EventMentionNode(_Span, Report, _Bounds):
    figures: list[str] | None


class Reference(TypedDict):
    type: str
    form: Literal["name", "description", "pronoun"]
    chain: int


class EntityMentionNode(_Span, Reference):
    pass


class TimeMentionNode(_Bounds):
    text: str | None
    """This and the offsets are None for the day of writing."""
    start: int | None
    end: int | None
    type: str
    value: str
    mod: str | None
    doubt: Literal["ambiguous", "invalid", "unresolved"] | None


class EventNode(_Bounds):
    id: str
    collection: str
    name: str
    date: str | None
    time: str | None
    basis: Basis | None
    factuality: Factuality
    fact: bool
    sources: int
    position: str
    disputed: bool | None
    disputes: list[Literal["dates", "figures", "factuality"]] | None
    corrected: bool | None
    hidden: bool | None


class EntityNode(TypedDict):
    id: str
    collection: str
    name: str
    type: str
    aliases: list[str]
    corrected: bool | None


class TimeNode(_Bounds):
    collection: str
    value: str


NODES: dict[str, Any] = {
    "Document": DocumentNode,
    "Sentence": SentenceNode,
    "EventMention": EventMentionNode,
    "EntityMention": EntityMentionNode,
    "TimeMention": TimeMentionNode,
    "Event": EventNode,
    "Entity": EntityNode,
    "Time": TimeNode,
}


class Relationship(NamedTuple):
    sources: tuple[str, ...]
    targets: tuple[str, ...]
    properties: tuple[str, ...] = ()


_MENTIONS = ("EventMention", "EntityMention", "TimeMention")
_TEMPORAL = ("EventMention", "TimeMention")

RELATIONSHIPS = {
    "IN_DOCUMENT": Relationship(("Sentence",), ("Document",)),
    "NEXT": Relationship(("Sentence",), ("Sentence",)),
    "IN_SENTENCE": Relationship(_MENTIONS, ("Sentence",)),
    "DATE_OF": Relationship(("TimeMention",), ("Document",)),
    "HAS_PARTICIPANT": Relationship(("EventMention",), ("EntityMention",), ("role",)),
    "GOVERNED_BY": Relationship(("EventMention",), ("EventMention",)),
    "TLINK": Relationship(_TEMPORAL, _TEMPORAL, ("type", "confidence", "origin")),
    "REFERS_TO": Relationship(("EntityMention",), ("Entity",)),
    "ANCHORED_AT": Relationship(("EventMention",), ("Time",), ("rule", "basis")),
    "COREFERS_WITH": Relationship(
        ("EventMention",), ("EventMention",), ("method", "score", "reason")
    ),
    "MENTION_OF": Relationship(("EventMention",), ("Event",)),
    "INVOLVES": Relationship(("Event",), ("Entity",), ("role",)),
    "OCCURRED_AT": Relationship(("Event",), ("Time",)),
    "DENOTES": Relationship(("TimeMention",), ("Time",)),
    "NEAR_COPY_OF": Relationship(("Document",), ("Document",), ("overlap",)),
}

BOOKKEEPING = (
    *("Chronokg", "Collection", "Job", "KgWorker", "Correction", "CORRECTS"),
    *("FormerId", "FORMERLY_IN", "Alias", "ALIAS_OF", "USED_IN", "ShortForm", "SHORT_FOR"),
    *("LinkKey", "KEY_OF", "LinkProfile", "PROFILE_OF", "RESEMBLES", "HANGS_ON", "REPORTS_ON"),
    "DraftDocument",
)
"""Labels and types that are chronokg's own affair, and may change."""
