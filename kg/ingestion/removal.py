"""Takes documents, or a whole collection, out of the graph."""

import os
from collections.abc import Collection, Iterable

from kg.errors import NotFoundError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import (
    DROP_COLLECTION,
    DROP_DOCUMENTS,
    DROP_SHARED,
    LOCK_COLLECTION,
    LOCK_INTAKE,
)
from kg.graph.statements.documents import DELETE_DOCUMENTS, STORED_DOCUMENTS
from kg.graph.statements.jobs import DELETE_JOBS
from kg.ingestion.records import document_key, list_documents, promote_duplicates
from kg.linking import Linker
from kg.linking.linker import BATCH


def find_documents(tx: Transaction, names: Iterable[str]) -> list[str]:
    """Return the ids of the documents with these ids, or from these files or folders."""
    found: list[str] = []
    for name in names:
        path = os.path.realpath(name)
        records = list_documents(tx, [name]) or [
            record
            for record in list_documents(tx)
            if record.source == path
            or record.source.startswith((f"{path}/", f"{path}!", f"{path}#"))
        ]
        if not records or not name:
            raise NotFoundError(
                f"{name}: no such document in the collection {tx.collection!r}; "
                "`kg documents` lists their ids and paths"
            )
        found += (record.id for record in records)
    return list(dict.fromkeys(found))


def remove(store: Store, linker: Linker, keys: list[str]) -> list[str]:
    """Remove documents and their jobs. Return the duplicates that are queued in their place."""

    def remove_batch(tx: Transaction) -> list[str]:
        tx.run(LOCK_INTAKE)
        freed = tx.column(DELETE_JOBS, jobs=batch) + delete_stored(tx, linker, batch)
        return promote_duplicates(tx, [content for content in freed if content])

    promoted = []
    for start in range(0, len(keys), BATCH):
        batch = keys[start : start + BATCH]
        promoted += store.write(remove_batch)
    return [job for job in promoted if job not in keys]


def remove_named(store: Store, linker: Linker, names: Iterable[str]) -> tuple[list[str], list[str]]:
    """Return the ids that were removed, and the jobs that are queued in their place."""
    names = list(names)
    ids = store.read(lambda tx: find_documents(tx, names))
    return ids, remove(store, linker, [document_key(store.scope, id) for id in ids])


def delete_stored(tx: Transaction, linker: Linker, keys: Collection[str]) -> list[str]:
    """Delete those of the documents that are stored; return the contents that they free."""
    stored = tx.column(STORED_DOCUMENTS, ids=list(keys))
    return linker.delete_documents(tx, stored) if stored else []


def drop_collection(store: Store) -> None:
    """Delete it in small steps. Interrupted, it is still listed, and can be dropped again."""

    def drop_some(tx: Transaction) -> bool:
        tx.rows(LOCK_COLLECTION)
        if tx.value(DROP_SHARED, limit=100 * BATCH):
            return True
        if documents := tx.column(DROP_DOCUMENTS, limit=BATCH):
            tx.column(DELETE_DOCUMENTS, documents=documents)
            return True
        tx.run(DROP_COLLECTION)
        return False

    while store.write(drop_some):
        pass
