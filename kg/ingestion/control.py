"""Retries and cancels jobs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kg.errors import UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.jobs import DELETE_JOBS, JOBS_IN_STATE, SUBMISSIONS, JobRow
from kg.ingestion.records import find_documents, promote_duplicates
from kg.ingestion.submit import Item, Resubmitted
from kg.model import Document
from kg.model.codec import decode
from kg.readers import read

_UNFINISHED = ("queued", "running")
_CANCEL_BATCH = 1000


def failed_jobs(store: Store, names: Sequence[str]) -> list[JobRow]:
    """Return the failed jobs with these ids or paths, or all of them."""
    return store.read(lambda tx: _chosen(tx, names, ["failed"]))


def read_again(store: Store, jobs: Sequence[JobRow]) -> Iterator[Item]:
    """Yield what is to be submitted anew. A file that could not be read is read again.

    A bad row or member is not: its neighbours would lose the options they were read with.
    """

    def submissions(key: str) -> list[bytes]:
        return store.read(lambda tx: tx.column(SUBMISSIONS, ids=[key]))

    for job in jobs:
        source = Path(job["source"])
        if job["readable"]:
            yield from (Resubmitted(decode(data, Document)) for data in submissions(job["key"]))
        elif source.is_absolute() and source.is_file():
            yield from read([source])


def cancel(store: Store, names: Sequence[str]) -> list[str]:
    """Forget unfinished jobs, and failed ones that are named. Any stored version stays."""
    states = [*_UNFINISHED, "failed"] if names else _UNFINISHED
    jobs = store.read(lambda tx: _chosen(tx, names, states))
    cancelled: list[str] = []
    while jobs:
        batch, jobs = jobs[:_CANCEL_BATCH], jobs[_CANCEL_BATCH:]
        cancelled += (job["id"] for job in batch)
        _delete(store, [job["key"] for job in batch])
        if not jobs and not names:  # Duplicates have been queued in their originals' place.
            jobs = store.read(lambda tx: _chosen(tx, names, states))
    return cancelled


def _delete(store: Store, keys: list[str]) -> None:
    def delete(tx: Transaction) -> None:
        tx.run(LOCK_INTAKE)
        promote_duplicates(tx, list(filter(None, tx.column(DELETE_JOBS, jobs=keys))))

    store.write(delete)


def _chosen(tx: Transaction, names: Sequence[str], states: Sequence[str]) -> list[JobRow]:
    jobs = tx.rows(JOBS_IN_STATE, states=list(states))
    if not names:
        return jobs
    ids = set(find_documents(tx, names))
    if chosen := [job for job in jobs if job["id"] in ids]:
        return chosen
    raise UsageError(
        f"{', '.join(names)}: not {' or '.join(states)}; `kg documents` shows each one's state"
    )
