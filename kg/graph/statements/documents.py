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


class TextRow(TypedDict):
    id: str
    text: str
    published: str


class SpanRow(TypedDict):
    kind: Literal["event", "time", "entity"]
    start: int
    end: int
    label: str
    event: str | None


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
PARTIES = Rows[Party]("documents/parties")
NAMED_DAYS = Values[str]("documents/named_days")
SPANS = Rows[SpanRow]("documents/spans")
