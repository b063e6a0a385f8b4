"""Grows a collection by varied copies of its documents, with no annotation."""

from collections.abc import Sequence
from dataclasses import dataclass
from time import perf_counter

from msgspec import convert

from kg.evaluation.benchmark.ingesting import LockClock
from kg.evaluation.benchmark.variation import vary
from kg.graph import Store
from kg.graph.statements.collection import BACKUP_ENTRIES
from kg.graph.statements.documents import DOCUMENT_IDS
from kg.graph.statements.jobs import Origin
from kg.ingestion.progress import Progress
from kg.ingestion.storing import StoredForm, submitted_document
from kg.linking import Linker
from kg.linking.linker import BATCH
from kg.model import Annotations
from kg.model.codec import decode, encode
from kg.runtime.fingerprint import fingerprint


@dataclass(frozen=True)
class BatchTime:
    copy: int
    documents: int
    storing: float
    linking: float
    locked: float


def add_copies(store: Store, copies: int, progress: Progress) -> list[BatchTime]:
    """Store and link until there are `copies` of each document, or until Ctrl-C."""
    ids = store.read(lambda tx: tx.column(DOCUMENT_IDS))
    lock = LockClock(store.collection, store.database)
    linker = Linker(lock)
    times: list[BatchTime] = []
    try:
        for copy in range(1, copies):
            for start in range(0, len(ids), BATCH):
                times.append(_add_batch(store, linker, lock, ids[start : start + BATCH], copy))
                progress("copying", sum(t.documents for t in times), len(ids) * (copies - 1))
    except KeyboardInterrupt:
        if not times:
            raise
        linker.link_waiting()
    return times


def _add_batch(
    store: Store, linker: Linker, lock: LockClock, ids: Sequence[str], copy: int
) -> BatchTime:
    rows = store.read(lambda tx: tx.rows(BACKUP_ENTRIES, ids=ids))
    originals = [node for row in rows if (node := row["document"])]
    varied = [
        vary(
            submitted_document(convert(stored, Origin)),
            decode(stored["annotations"], Annotations),
            copy,
        )
        for stored in originals
    ]
    started = perf_counter()
    for document, annotations in varied:
        origin = Origin(
            file=None,
            checksum=document.id,
            submission=encode(document),
            date=document.date,
            date_origin=document.date_origin,
        )
        store.write(StoredForm(store.scope, origin, document, annotations, fingerprint()).write)
    stored, lock.seconds = perf_counter(), 0
    linker.link_waiting()
    return BatchTime(copy, len(varied), stored - started, perf_counter() - stored, lock.seconds)
