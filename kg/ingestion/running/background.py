"""Hands documents to workers."""

from collections.abc import Callable
from contextlib import closing

from kg.graph import Store
from kg.graph.statements.jobs import WAITING
from kg.ingestion.running.broker import Broker
from kg.ingestion.running.roster import is_local, live_workers
from kg.ingestion.submit import Submission
from kg.runtime import redis_url
from kg.runtime.fingerprint import fingerprint
from kg.runtime.python import python_launch
from kg.runtime.services import WORKER, uses_local_servers


def hand_over(accept: Callable[[], Submission]) -> Submission:
    """Return when the documents are in the graph as jobs."""
    with closing(Broker(redis_url())) as broker:
        broker.check()  # Before anything is accepted that no worker could be told of.
        submission = accept()
        broker.send_jobs(submission.jobs)
    return submission


def stop_other_version(store: Store) -> None:
    """A local worker that began before an upgrade would read with the models of its own day."""
    for worker in store.read(live_workers):
        if is_local(worker) and worker["fingerprint"] != fingerprint():
            WORKER.stop()


def start_local_worker(store: Store) -> None:
    """Start a worker if work waits, none runs, and the servers are our own."""

    def any_worker() -> bool:
        return any(not worker["only"] for worker in store.read(live_workers))

    if uses_local_servers() and store.read(lambda tx: tx.value(WAITING)) and not any_worker():
        WORKER.ensure(lambda: python_launch("kg", "worker"), any_worker)
