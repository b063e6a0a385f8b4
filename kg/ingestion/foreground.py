"""Runs jobs without Redis, on all cores, and links their documents meanwhile."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Thread

from kg.errors import ServerError
from kg.graph import Database, Store
from kg.graph.statements.jobs import JOB_LOAD
from kg.ingestion.link_batches import link_batch
from kg.ingestion.patience import COMMAND_PATIENCE, patiently
from kg.ingestion.processing import run_job
from kg.ingestion.progress import Progress, unreported
from kg.ingestion.running.leases import Holder, sign_off
from kg.ingestion.running.pool import Pool
from kg.ingestion.running.roster import BEAT_SECONDS, Heartbeat
from kg.ingestion.scans import read_scans
from kg.ingestion.submit import Item, Submission, submit
from kg.linking import Linker
from kg.linking.linker import BATCH
from kg.runtime.language_model import language_model_path
from kg.runtime.python import usable_cores

# Up to here, annotating takes less time than loading the models into other processes.
_FEW_DOCUMENTS = 40
_FEW_CHARACTERS = 100_000


def ingest(
    store: Store,
    linker: Linker,
    items: Iterable[Item],
    progress: Progress = unreported,
    processes: int | None = None,
) -> Submission:
    """Accept, annotate, store and link. `processes` overrules the choice of how many to start."""
    return complete(
        store, linker, lambda: submit(store, linker, items, progress), progress, processes
    )


def run_jobs(store: Store, linker: Linker, jobs: list[str]) -> None:
    complete(store, linker, lambda: Submission(jobs=jobs))


def complete(
    store: Store,
    linker: Linker,
    accept: Callable[[], Submission],
    progress: Progress = unreported,
    processes: int | None = None,
) -> Submission:
    """Run the jobs that `accept` makes."""
    with _on_roster(store) as heartbeat:
        submission = accept()
        _Run(store, linker, heartbeat, progress).complete(submission, processes)
    return submission


class _Run:
    def __init__(
        self, store: Store, linker: Linker, heartbeat: Heartbeat, progress: Progress
    ) -> None:
        self._store = store
        self._linker = linker
        self._heartbeat = heartbeat
        self._progress = progress
        self._total = self._annotated = self._linked = 0

    def complete(self, submission: Submission, processes: int | None) -> None:
        jobs = submission.jobs
        if scans := {job: submission.scans[job] for job in jobs if job in submission.scans}:
            holder = Holder(self._heartbeat.worker, foreground=True)
            run = partial(run_job, self._store, self._linker, holder)
            jobs = [job for job in jobs if job not in scans] + read_scans(
                scans, run, self._progress
            )
        jobs = list(dict.fromkeys(jobs))
        if jobs and (size := processes or self._processes_for(jobs)):
            language_model_path()  # Any download happens once, and in view.
            self._heartbeat.processes = size
            with Pool(self._store, self._heartbeat.worker, size) as pool:
                self._annotate(jobs, pool.put, pool.next_result)
        elif jobs:
            self._annotate_here(jobs)
        while self._link_batch():
            pass

    def _processes_for(self, jobs: list[str]) -> int:
        """Return 0 for this process alone. A job that was begun before may have crashed it."""
        if len(jobs) <= _FEW_DOCUMENTS:
            (load,) = self._store.read(lambda tx: tx.rows(JOB_LOAD, jobs=jobs))
            if load["characters"] <= _FEW_CHARACTERS and not load["begun"]:
                return 0
        return min(usable_cores(), len(jobs))

    def _annotate_here(self, jobs: list[str]) -> None:
        waiting: deque[str] = deque()
        holder = Holder(self._heartbeat.worker, foreground=True)
        self._annotate(
            jobs,
            waiting.append,
            lambda: run_job(self._store, self._linker, holder, waiting.popleft()),
        )

    def _annotate(
        self, jobs: list[str], put: Callable[[str], None], next_result: Callable[[], list[str]]
    ) -> None:
        while True:
            for job in jobs:
                put(job)
            self._total += len(jobs)
            self._progress("annotating", self._annotated, self._total)
            if self._annotated == self._total:
                return
            if self._annotated and self._annotated % BATCH == 0:
                self._link_batch()
            jobs = next_result()
            self._annotated += 1

    def _link_batch(self) -> int:
        if self._total and not self._linked:
            self._progress("linking", 0, self._total)
        if count := patiently(lambda: link_batch(self._store, self._linker), COMMAND_PATIENCE):
            self._linked += count
            self._progress("linking", self._linked, max(self._linked, self._total))
        return count


@contextmanager
def _on_roster(store: Store) -> Iterator[Heartbeat]:
    """Show in `kg status`, and have workers leave the collection to this command."""
    heartbeat, done = Heartbeat(processes=1, only=store.collection), Event()
    store.write(heartbeat.beat)
    beating = Thread(target=_keep_beating, args=(heartbeat, done), daemon=True)
    beating.start()
    try:
        yield heartbeat
    finally:
        done.set()
        beating.join()
        with suppress(ServerError):  # Then the lease runs out, to the same effect.
            store.write(lambda tx: sign_off(tx, heartbeat.worker))


def _keep_beating(heartbeat: Heartbeat, done: Event) -> None:
    database = Database()
    while not done.wait(BEAT_SECONDS):
        with suppress(ServerError):  # The work itself waits for the server, or reports it.
            patiently(lambda: database.write(heartbeat.beat), seconds=0)
    database.close()
