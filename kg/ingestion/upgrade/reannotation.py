"""Makes jobs of stored documents, so that this release's models read them."""

from collections.abc import Sequence
from functools import partial

from kg.errors import UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.documents import STORED_DOCUMENTS
from kg.graph.statements.upgrade import OUTDATED_DOCUMENTS, QUEUE_AGAIN
from kg.ingestion.progress import Progress
from kg.ingestion.records import document_key, find_documents
from kg.ingestion.submit import Submission
from kg.linking.linker import BATCH
from kg.runtime.fingerprint import fingerprint


def queue_again(store: Store, names: Sequence[str], progress: Progress) -> Submission:
    """Queue the named documents, or else those that are out of date or are being read again.

    Each stays in the graph as it is, until the transaction that stores its new reading.
    """
    keys = store.read(lambda tx: _chosen(tx, names))
    submission = Submission()
    for start in range(0, len(keys), BATCH):
        ids = store.write(partial(_queue, keys=keys[start : start + BATCH]))
        submission.ids += ids
        submission.jobs += (document_key(store.scope, id) for id in ids)
        progress("reading", len(submission.ids), len(keys))
    return submission


def _chosen(tx: Transaction, names: Sequence[str]) -> list[str]:
    if not names:
        return tx.column(OUTDATED_DOCUMENTS, fingerprint=fingerprint())
    keys = [document_key(tx.scope, id) for id in find_documents(tx, names)]
    if stored := tx.column(STORED_DOCUMENTS, ids=keys):
        return stored
    raise UsageError(f"{', '.join(names)}: no text is stored; `kg documents` shows why")


def _queue(tx: Transaction, keys: list[str]) -> list[str]:
    tx.run(LOCK_INTAKE)
    return tx.column(QUEUE_AGAIN, documents=keys)
