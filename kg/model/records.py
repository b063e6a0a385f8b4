"""Rows of the lists that users ask for."""

from dataclasses import dataclass
from typing import Literal

from kg.model.document import DateOrigin

CorrectionKind = Literal[
    "document-date",
    "event-date",
    "merge-events",
    "split-event",
    "hide-event",
    "merge-entities",
    "split-entity",
    "rename-entity",
    "add-event",
    "add-quote",
    "import-events",
    "edit-event",
    "tag-event",
    "accept-events",
    "label-document",
]


@dataclass(frozen=True, slots=True)
class DocumentRecord:
    id: str
    title: str
    date: str | None
    source: str
    state: Literal["queued", "running", "done", "duplicate", "failed"]
    error: str | None = None
    """Why it failed, with the remedy."""
    date_origin: DateOrigin | None = None
    duplicate_of: str | None = None
    warnings: tuple[str, ...] = ()
    outdated: bool = False
    """Whether other models or rules than this release's have read it."""
    exhibit: str | None = None
    """The label by which the user cites it."""


@dataclass(frozen=True, slots=True)
class CollectionRecord:
    name: str
    documents: int
    method: str


@dataclass(frozen=True, slots=True)
class Correction:
    number: int
    kind: CorrectionKind
    description: str
    attached: bool = True
    """False while it needs attention: its mention, name or text is in no document."""
