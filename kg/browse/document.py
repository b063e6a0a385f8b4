"""A document's text with its events, times and entities, a part at a time."""

from dataclasses import dataclass
from typing import Literal

from kg.errors import NotFoundError
from kg.graph import Transaction
from kg.graph.statements.documents import SPANS, TEXTS
from kg.ingestion.records import document_key, list_documents
from kg.model import DocumentRecord

PART = 40_000
"""Characters in a part, roughly: parts meet at a line break where there is one nearby."""


@dataclass(frozen=True)
class Span:
    kind: Literal["event", "time", "entity"]
    start: int
    end: int
    label: str
    """The event's statement, the time's value or the entity's name."""
    event: str | None


@dataclass(frozen=True)
class DocumentText:
    """Offsets count code points of the whole document; `text` runs from `start` to `end`."""

    document: DocumentRecord
    text: str
    start: int
    end: int
    length: int
    spans: list[Span]


def read_document(tx: Transaction, id: str, at: int = 0) -> DocumentText:
    """Return the part that holds the offset `at`. A document that is not stored has no text."""
    records = list_documents(tx, [id])
    if not records:
        raise NotFoundError(f"{id}: no such document in the collection {tx.collection!r}")
    key = document_key(tx.scope, id)
    text = next((row["text"] for row in tx.rows(TEXTS, documents=[key])), "")
    start, end = part_around(text, at)
    rows = tx.rows(SPANS, document=key, start=start, end=end)
    spans = [Span(**row) for row in rows]
    record = min(records, key=lambda each: each.state == "failed")
    return DocumentText(record, text[start:end], start, end, len(text), spans)


def part_around(text: str, at: int, size: int = PART) -> tuple[int, int]:
    def border(number: int) -> int:
        offset = number * size
        if not 0 < offset < len(text):
            return min(offset, len(text))
        return text.find("\n", offset, offset + size // 2) + 1 or offset

    at = max(min(at, len(text) - 1), 0)
    number = at // size - (border(at // size) > at)
    return border(number), border(number + 1)
