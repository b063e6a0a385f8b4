"""Moves a collection between servers: what was put in is copied, and the rest is rebuilt."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from msgspec import convert

from kg.errors import NotFoundError, UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import (
    BACKUP_ENTRIES,
    BACKUP_HEAD,
    LOCK_COLLECTION,
    OCCUPIED,
    RESTORE_HEAD,
)
from kg.graph.statements.jobs import WRITE_JOB, Origin
from kg.ingestion.backup_file import Entry, Manifest, read_batches, read_manifest, write_archive
from kg.ingestion.processing import store_annotated, submitted_document
from kg.linking import Linker
from kg.model import Annotations
from kg.model.codec import decode

_BATCH = 25
_KEYS = ("kg_id", "content", "file")


def write_backup(store: Store, path: Path) -> None:
    (head,) = store.read(lambda tx: tx.rows(BACKUP_HEAD))
    ids = sorted(head["ids"])
    if not ids and not head["corrections"]:
        raise NotFoundError(
            f"the collection {store.collection!r} is empty; `kg collections` lists the others"
        )
    parts = [ids[start : start + _BATCH] for start in range(0, len(ids), _BATCH)]
    batches = (_entries(store, part) for part in parts)
    manifest = Manifest(
        head["method"], head["model"], head["corrections_made"], head["corrections"], len(parts)
    )
    write_archive(path, manifest, batches)


def restore_backup(store: Store, linker: Linker, path: Path) -> None:
    """Annotates nothing. Jobs that were unfinished are queued."""
    manifest = read_manifest(path)
    for _ in read_batches(path, manifest):  # Damage is found before anything is written.
        pass
    store.write(lambda tx: _begin(tx, manifest))
    for batch in read_batches(path, manifest):
        for entry in batch:
            _restore(store, entry)
    linker.link_waiting()


def _entries(store: Store, ids: list[str]) -> list[Entry]:
    def without_scope(key: str) -> str:
        return key.removeprefix(store.scope)

    rows = store.read(lambda tx: tx.rows(BACKUP_ENTRIES, ids=ids))
    return [_rekeyed(Entry(**row), without_scope) for row in rows]


def _rekeyed(entry: Entry, change: Callable[[str], str]) -> Entry:
    def changed(node: dict[str, Any] | None) -> dict[str, Any] | None:
        return node and node | {name: change(node[name]) for name in _KEYS if name in node}

    return Entry(changed(entry.job), changed(entry.document))


def _begin(tx: Transaction, manifest: Manifest) -> None:
    tx.rows(LOCK_COLLECTION)
    if tx.value(OCCUPIED):
        raise UsageError(
            f"the collection {tx.collection!r} is not empty; "
            "restore into another with --collection, or `kg drop` it first"
        )
    tx.run(RESTORE_HEAD, **asdict(manifest))


def _restore(store: Store, entry: Entry) -> None:
    entry = _rekeyed(entry, lambda key: store.scope + key)
    if stored := entry.document:
        annotations = decode(stored["annotations"], Annotations)
        origin = convert(stored, Origin)
        store_annotated(store, origin, submitted_document(origin), annotations)
    if job := entry.job:
        state = "queued" if job["state"] == "running" else job["state"]
        properties = job | {"collection": store.collection, "state": state}
        store.write(lambda tx: tx.run(WRITE_JOB, job=properties))
