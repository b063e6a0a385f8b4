"""Who holds a job, and what becomes of it when the holder is gone."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from kg.graph import Transaction
from kg.graph.statements.jobs import CLAIM_JOB, RELEASE_JOBS, RUNNING_JOBS, HeldJob, Origin
from kg.graph.statements.roster import DELETE_WORKERS, WORKERS
from kg.ingestion.running.roster import is_alive
from kg.runtime.processes import birth_of

TRIES = 3
QUARANTINED = (
    f"quarantined: its process crashed {TRIES} times, perhaps for lack of memory; "
    "split the file or free some memory, then run `kg retry`"
)


@dataclass(frozen=True)
class Holder:
    """A worker or a command on the roster. Its heartbeat is the lease on its processes' jobs."""

    worker: str
    foreground: bool

    def claim(self, tx: Transaction, job: str) -> Origin | None:
        rows = tx.rows(
            CLAIM_JOB,
            id=job,
            worker=self.worker,
            process=os.getpid(),
            foreground=self.foreground,
        )
        return rows[0] if rows else None


def release(tx: Transaction, held: Iterable[HeldJob], *, crashed: bool) -> list[str]:
    """Take jobs from their holders."""
    jobs = sorted(held, key=lambda job: job["id"])
    if not jobs:
        return []
    return tx.column(RELEASE_JOBS, jobs=jobs, crashes=int(crashed), tries=TRIES, error=QUARANTINED)


def sign_off(tx: Transaction, worker: str) -> None:
    """Leave the roster. An interruption does not count against the documents in hand."""
    held = (job for job in tx.rows(RUNNING_JOBS) if job["worker"] == worker)
    release(tx, held, crashed=False)
    gone = (row["id"] for row in tx.rows(WORKERS) if not is_alive(row))
    tx.run(DELETE_WORKERS, workers=[worker, *gone])


def recover(tx: Transaction, worker: str) -> list[str]:
    """Release the jobs of dead workers, and of this worker's dead processes. Return them."""
    running = tx.rows(RUNNING_JOBS)  # First: a worker is on the roster before it claims.
    alive = {row["id"]: is_alive(row) for row in tx.rows(WORKERS)}
    if gone := [id for id, lives in alive.items() if not lives]:
        tx.run(DELETE_WORKERS, workers=gone)
    lost = [
        job
        for job in running
        if not alive.get(job["worker"])
        or (job["worker"] == worker and not birth_of(job["process"]))
    ]
    # A command counts the crashes of its processes itself, so one that is gone was interrupted.
    interrupted = release(tx, (job for job in lost if job["foreground"]), crashed=False)
    return interrupted + release(tx, (job for job in lost if not job["foreground"]), crashed=True)
