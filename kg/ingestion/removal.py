"""Takes documents, or a whole collection, out of the graph."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial

from kg.graph import Store, Transaction
from kg.graph.statements.collection import (
    DROP_COLLECTION,
    DROP_DOCUMENTS,
    DROP_SHARED,
    LOCK_COLLECTION,
    LOCK_INTAKE,
)
from kg.graph.statements.corrections import CORRECTIONS
from kg.graph.statements.documents import DELETE_DOCUMENTS, ORIGINS, STORED_DOCUMENTS, OriginRow
from kg.graph.statements.jobs import DELETE_JOBS
from kg.ingestion.drafts import delete_abandoned_drafts
from kg.ingestion.records import containers, document_key, find_documents, promote_duplicates
from kg.linking import Linker
from kg.linking.corrections.forgetting import forget_documents
from kg.linking.linker import BATCH


def remove_named(store: Store, linker: Linker, names: Iterable[str]) -> tuple[list[str], list[str]]:
    """Leave nothing of the documents. Return the ids that went, and the jobs queued instead."""
    names = list(names)
    named, records = store.read(
        lambda tx: (find_documents(tx, names), tx.rows(ORIGINS, source=None))
    )
    parts = _attachments(records, set(named))
    chosen = set(named) - parts
    originals = [row for row in records if row["id"] in chosen and row["state"] != "duplicate"]
    contents, sources = {r["content"] for r in originals}, {r["source"] for r in originals}
    copies = {r["id"] for r in records if r["state"] == "duplicate" and r["content"] in contents}
    failures = {r["id"] for r in records if r["state"] == "failed" and r["source"] in sources}
    others = sorted((parts | copies | _attachments(records, copies) | failures).difference(named))
    # The named ones go last, so that the same command finishes a removal that was interrupted.
    keys = [document_key(store.scope, id) for id in (*others, *named)]
    return named + others, remove(store, linker, keys, with_corrections=True)


def _attachments(records: Sequence[OriginRow], ids: set[str]) -> set[str]:
    """Return what came inside these documents, at any depth."""
    sources = {row["source"] for row in records if row["id"] in ids}

    def belongs(row: OriginRow) -> bool:
        if row["attached_to"]:
            return row["attached_to"] in ids
        return not sources.isdisjoint(containers(row["source"]))

    found = {row["id"] for row in records if belongs(row)}
    return found if found <= ids else _attachments(records, ids | found)


def remove(
    store: Store, linker: Linker, keys: list[str], *, with_corrections: bool = False
) -> list[str]:
    """Remove documents and their jobs. Return the duplicates that are queued in their place."""

    def remove_batch(tx: Transaction, batch: list[str]) -> list[str]:
        tx.run(LOCK_INTAKE)
        if with_corrections and tx.rows(CORRECTIONS):
            with linker.changing(tx) as changes:
                forget_documents(tx, batch, changes)
        freed = tx.column(DELETE_JOBS, jobs=batch) + delete_stored(tx, linker, batch)
        return promote_duplicates(tx, [content for content in freed if content])

    promoted = []
    for start in range(0, len(keys), BATCH):
        promoted += store.write(partial(remove_batch, batch=keys[start : start + BATCH]))
    delete_abandoned_drafts(store)
    return sorted(set(promoted).difference(keys))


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
    delete_abandoned_drafts(store)
