"""Looks documents and jobs up, by the ids that users know."""

from collections.abc import Iterable, Iterator

import msgspec

from kg.graph import Store, Transaction
from kg.graph.statements.documents import DOCUMENT_IDS, DOCUMENTS, TEXTS
from kg.graph.statements.jobs import PROMOTE_DUPLICATES
from kg.model import DocumentRecord, stable_id


def document_key(scope: str, document_id: str) -> str:
    """Return the id in the graph that a document and its job share."""
    return scope + stable_id(document_id)


def list_documents(tx: Transaction, ids: Iterable[str] | None = None) -> list[DocumentRecord]:
    keys = None if ids is None else [document_key(tx.scope, id) for id in ids]
    return msgspec.convert(tx.rows(DOCUMENTS, ids=keys), list[DocumentRecord])


def stored_texts(store: Store) -> Iterator[str]:
    def text(id: str) -> list[str]:
        return [row["text"] for row in store.read(lambda tx: tx.rows(TEXTS, documents=[id]))]

    for id in store.read(lambda tx: tx.column(DOCUMENT_IDS)):
        yield from text(id)


def promote_duplicates(tx: Transaction, contents: list[str]) -> list[str]:
    """Queue a duplicate in place of each original that is gone; return those jobs."""
    return tx.column(PROMOTE_DUPLICATES, contents=contents) if contents else []
