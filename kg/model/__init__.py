"""The frozen values that the stages exchange."""

from kg.model.annotations import (
    DOCUMENT_TIME,
    Anchor,
    Annotations,
    EntityMention,
    EventMention,
    Factuality,
    Participant,
    Sentence,
    TimeMention,
    TLink,
    Token,
)
from kg.model.document import (
    AnnotatedDocument,
    DatedSpan,
    DateOrigin,
    Document,
    Label,
    Note,
    Passage,
    Scan,
)
from kg.model.evidence import Conflict, Evidence, Explanation, Order, Suggestion
from kg.model.ids import stable_id
from kg.model.interval import Interval
from kg.model.records import CollectionRecord, Correction, CorrectionKind, DocumentRecord
from kg.model.search import Hit
from kg.model.timeline import Basis, Entity, Event, Mention, Timeline

__all__ = [
    "DOCUMENT_TIME",
    "Anchor",
    "AnnotatedDocument",
    "Annotations",
    "Basis",
    "CollectionRecord",
    "Conflict",
    "Correction",
    "CorrectionKind",
    "DateOrigin",
    "DatedSpan",
    "Document",
    "DocumentRecord",
    "Entity",
    "EntityMention",
    "Event",
    "EventMention",
    "Evidence",
    "Explanation",
    "Factuality",
    "Hit",
    "Interval",
    "Label",
    "Mention",
    "Note",
    "Order",
    "Participant",
    "Passage",
    "Scan",
    "Sentence",
    "Suggestion",
    "TLink",
    "TimeMention",
    "Timeline",
    "Token",
    "stable_id",
]
