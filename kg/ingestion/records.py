"""Looks documents and jobs up, by the ids that users know."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache

import msgspec

from kg.errors import NotFoundError
from kg.graph import Store, Transaction
from kg.graph.statements.documents import DOCUMENT_IDS, DOCUMENTS, ORIGINS, TEXTS
from kg.graph.statements.jobs import PROMOTE_DUPLICATES
from kg.ingestion.quotes import release_quotes
from kg.model import DocumentRecord, stable_id
from kg.runtime.fingerprint import fingerprint


def document_key(scope: str, document_id: str) -> str:
    """Return the id in the graph that a document and its job share."""
    return scope + stable_id(document_id)


def list_documents(tx: Transaction, ids: Iterable[str] | None = None) -> list[DocumentRecord]:
    """An id has two records if a new version has failed and an earlier one is stored."""
    keys = None if ids is None else [document_key(tx.scope, id) for id in ids]
    rows = tx.rows(DOCUMENTS, ids=keys, fingerprint=fingerprint())
    return msgspec.convert(rows, list[DocumentRecord])


def find_documents(tx: Transaction, names: Iterable[str]) -> list[str]:
    """Return the ids of the documents with these ids, or from these files or folders."""
    found: list[str] = []
    origins = cache(lambda: tx.rows(ORIGINS, source=None))
    for name in names:
        path = os.path.realpath(name)
        ids = [record.id for record in list_documents(tx, [name])] or sorted(
            row["id"]
            for row in origins()
            if row["source"] == path
            or row["source"].startswith((f"{path}/", f"{path}!", f"{path}#"))
        )
        if not ids or not name:
            raise NotFoundError(
                f"{name}: no such document in the collection {tx.collection!r}; "
                "`kg documents` lists their ids and paths"
            )
        found += ids
    return list(dict.fromkeys(found))


def containers(source: str) -> list[str]:
    """Return what may hold a source such as `mail.zip!a.eml!report.pdf`, the innermost first."""
    return [source[: mark.start()] for mark in re.finditer("!", source)][::-1]


def stored_texts(store: Store) -> Iterator[str]:
    def text(id: str) -> list[str]:
        return [row["text"] for row in store.read(lambda tx: tx.rows(TEXTS, documents=[id]))]

    for id in store.read(lambda tx: tx.column(DOCUMENT_IDS)):
        yield from text(id)


def promote_duplicates(tx: Transaction, contents: list[str]) -> list[str]:
    """Queue a duplicate, or else a quote, for each original that is gone; return those jobs."""
    if not contents:
        return []
    return tx.column(PROMOTE_DUPLICATES, contents=contents) + release_quotes(tx, contents)
