"""Looks documents and jobs up, by the ids that users know."""

from collections.abc import Iterable, Iterator

from kg.graph import Store, Transaction
from kg.model import DocumentRecord, stable_id


def document_key(scope: str, document_id: str) -> str:
    """Return the id in the graph that a document and its job share."""
    return scope + stable_id(document_id)


def list_documents(tx: Transaction, ids: Iterable[str] | None = None) -> list[DocumentRecord]:
    keys = None if ids is None else [document_key(tx.scope, id) for id in ids]
    rows = tx.rows("read/documents", ids=keys)
    return [DocumentRecord(**{**row, "warnings": tuple(row["warnings"])}) for row in rows]


def stored_texts(store: Store) -> Iterator[str]:
    def text(id: str) -> list[str]:
        return [row["text"] for row in store.read(lambda tx: tx.rows("read/texts", documents=[id]))]

    for id in store.read(lambda tx: tx.column("read/document_ids")):
        yield from text(id)


def promote_duplicates(tx: Transaction, contents: list[str]) -> list[str]:
    """Queue a duplicate in place of each original that is gone; return those jobs."""
    return tx.column("write/promote_duplicates", contents=contents) if contents else []
