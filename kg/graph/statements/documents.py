"""Statements that store, find and delete documents."""

from typing import Literal, TypedDict

from kg.graph.statements import Rows, Statement, Values
from kg.model import DateOrigin


class DocumentRow(TypedDict):
    id: str
    title: str
    date: str | None
    source: str
    state: Literal["queued", "running", "done", "duplicate", "failed"]
    error: str | None
    date_origin: DateOrigin | None
    duplicate_of: str | None
    warnings: list[str]
    outdated: bool
    exhibit: str | None


class OriginRow(TypedDict):
    id: str
    source: str
    attached_to: str | None
    content: str | None
    state: str


FormerId = tuple[str, int, int, int]
"""The id of an event mention, and its place."""


class EarlierReading(TypedDict):
    text: str
    annotations: bytes
    ids: list[FormerId]


class TextRow(TypedDict):
    id: str
    text: str


class SpanRow(TypedDict):
    kind: Literal["event", "time", "entity"]
    start: int
    end: int
    label: str
    event: str | None


class HitRow(TypedDict):
    document: str
    source: str
    title: str
    date: str | None
    exhibit: str | None
    page: int | None
    label: str | None
    quote: str
    start: int
    end: int


class Party(TypedDict):
    aliases: list[str]
    spans: list[tuple[int, int]]


WRITE_DOCUMENT = Statement("documents/write_document")
DELETE_DOCUMENTS = Values[str]("documents/delete_documents")
DOCUMENTS = Rows[DocumentRow]("documents/documents")
DOCUMENT_IDS = Values[str]("documents/document_ids")
DOCUMENTS_OF_FILES = Values[str]("documents/documents_of_files")
EARLIER_VERSIONS = Values[str]("documents/earlier_versions")
STORED_DOCUMENTS = Values[str]("documents/stored_documents")
TEXTS = Rows[TextRow]("documents/texts")
SEARCH = Rows[HitRow]("documents/search")
PARTIES = Rows[Party]("documents/parties")
NAMED_DAYS = Values[str]("documents/named_days")
SPANS = Rows[SpanRow]("documents/spans")
ORIGINS = Rows[OriginRow]("documents/origins")
EARLIER_READING = Rows[EarlierReading]("documents/earlier_reading")
WRITE_FORMER_IDS = Statement("documents/write_former_ids")
FORMER_IDS = Values[str | None]("documents/former_ids")
