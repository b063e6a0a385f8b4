"""Who holds a job, and what becomes of it when the holder is gone."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from kg.graph import Row, Transaction
from kg.ingestion.roster import is_alive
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

    def claim(self, tx: Transaction, job: str) -> Row | None:
        rows = tx.rows(
            "write/claim_job",
            id=job,
            worker=self.worker,
            process=os.getpid(),
            foreground=self.foreground,
        )
        return rows[0] if rows else None


def release(tx: Transaction, held: Iterable[Row], *, crashed: bool) -> list[str]:
    """Take jobs, each an `id`, a `worker` and a `process`, from their holders."""
    jobs = sorted(map(dict, held), key=lambda job: job["id"])
    if not jobs:
        return []
    return tx.column(
        "write/release_jobs", jobs=jobs, crashes=int(crashed), tries=TRIES, error=QUARANTINED
    )


def sign_off(tx: Transaction, worker: str) -> None:
    """Leave the roster. An interruption does not count against the documents in hand."""
    held = (job for job in tx.rows("read/running_jobs") if job["worker"] == worker)
    release(tx, held, crashed=False)
    gone = (row["id"] for row in tx.rows("read/workers") if not is_alive(row))
    tx.rows("write/delete_workers", workers=[worker, *gone])


def recover(tx: Transaction, worker: str) -> list[str]:
    """Release the jobs of dead workers, and of this worker's dead processes. Return them."""
    running = tx.rows("read/running_jobs")  # First: a worker is on the roster before it claims.
    alive = {row["id"]: is_alive(row) for row in tx.rows("read/workers")}
    if gone := [id for id, lives in alive.items() if not lives]:
        tx.rows("write/delete_workers", workers=gone)
    lost = [
        job
        for job in running
        if not alive.get(job["worker"])
        or (job["worker"] == worker and not birth_of(job["process"]))
    ]
    # A command counts the crashes of its processes itself, so one that is gone was interrupted.
    interrupted = release(tx, (job for job in lost if job["foreground"]), crashed=False)
    return interrupted + release(tx, (job for job in lost if not job["foreground"]), crashed=True)
