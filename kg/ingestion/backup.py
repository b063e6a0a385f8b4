"""Moves a collection between servers: what was put in is copied, and the rest is rebuilt."""

import hashlib
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from kg.errors import NotFoundError, UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import (
    BACKUP_ENTRIES,
    BACKUP_HEAD,
    LOCK_COLLECTION,
    OCCUPIED,
    RESTORE_HEAD,
    RESTORED,
    RESTORING,
)
from kg.graph.statements.jobs import WRITE_JOB
from kg.ingestion.backup_file import Entry, Manifest, read_batches, read_manifest, write_archive
from kg.ingestion.storing import store_again
from kg.ingestion.upgrade import format_1
from kg.linking import Linker

_BATCH = 25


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
    """Annotates nothing. Unfinished jobs are queued. Interrupted, it goes on when repeated."""
    manifest = read_manifest(path)
    is_old = manifest.format == 1
    for _ in read_batches(path, manifest):  # Damage is found before anything is written.
        pass
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    store.write(lambda tx: _begin(tx, manifest, digest))
    for batch in read_batches(path, manifest):
        for entry in batch:
            store.write(partial(_restore, entry=_from_format_1(entry) if is_old else entry))
    if is_old:
        store.write(format_1.complete_corrections)
    linker.link_waiting()
    store.write(lambda tx: tx.run(RESTORED))


def _entries(store: Store, ids: list[str]) -> list[Entry]:
    def without_scope(key: str) -> str:
        return key.removeprefix(store.scope)

    rows = store.read(lambda tx: tx.rows(BACKUP_ENTRIES, ids=ids))
    return [_rekeyed(Entry(**row), without_scope) for row in rows]


def _rekeyed(entry: Entry, change: Callable[[str], str]) -> Entry:
    def changed(node: dict[str, Any] | None) -> dict[str, Any] | None:
        keys = (name for name in node or () if name.startswith("kg_") or name == "file")
        return node and node | {name: change(node[name]) for name in keys if node[name]}

    return Entry(changed(entry.job), changed(entry.document))


def _begin(tx: Transaction, manifest: Manifest, digest: str) -> None:
    tx.rows(LOCK_COLLECTION)
    if tx.value(RESTORING) == digest:
        return
    if tx.value(OCCUPIED):
        raise UsageError(
            f"the collection {tx.collection!r} is not empty; "
            "restore into another with --collection, or `kg drop` it first"
        )
    tx.run(RESTORE_HEAD, **asdict(manifest), digest=digest)


def _from_format_1(entry: Entry) -> Entry:
    job, document = entry.job, entry.document
    return Entry(job and format_1.job(job), document and format_1.document(document))


def _restore(tx: Transaction, entry: Entry) -> None:
    entry = _rekeyed(entry, lambda key: tx.scope + key)
    if entry.document:
        store_again(tx, entry.document)
    if job := entry.job:
        state = "queued" if job["state"] == "running" else job["state"]
        tx.run(WRITE_JOB, job=job | {"collection": tx.collection, "state": state})
