"""Times foreground ingestion, from files to the linked graph."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import TypeVar

import numpy as np

from kg import KnowledgeGraph
from kg.evaluation.benchmark.report import Ingestion
from kg.evaluation.benchmark.resources import MemoryWatch
from kg.graph import Store, Transaction
from kg.graph.statements.jobs import JOBS_IN_STATE
from kg.ingestion.foreground import ingest
from kg.ingestion.progress import Progress
from kg.linking import Linker
from kg.linking.linker import BATCH
from kg.readers import read

T = TypeVar("T")


class _Clock:
    """Notes after each batch how many documents are linked, when, and how long linking took."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._started = self._last_report = perf_counter()
        self.linked, self.elapsed, self.linking = [0], [0.0], [0.0]

    def __call__(self, stage: str, done: int, total: int) -> None:
        now = perf_counter()
        if stage == "linking" and done:
            self.linked.append(done)
            self.elapsed.append(now - self._started)
            self.linking.append(self.linking[-1] + now - self._last_report)
        self._progress(stage, done, total)
        self._last_report = perf_counter()

    def last_tenth_ratio(self, seconds: Sequence[float]) -> float | None:
        total = self.linked[-1]
        if total < 3 * BATCH:
            return None
        marks = [BATCH, BATCH + total / 10, total * 9 / 10, total]
        first, _, last = np.diff(np.interp(marks, self.linked, seconds))
        return round(float(last / first), 2)


class LockClock(Store):
    """For a linker, all of whose writing is done under the collection's lock."""

    seconds = 0.0

    def write(self, work: Callable[[Transaction], T]) -> T:
        started = perf_counter()
        try:
            return super().write(work)
        finally:
            self.seconds += perf_counter() - started


def time_ingestion(
    store: Store, files: Sequence[Path], processes: int, progress: Progress
) -> Ingestion:
    with MemoryWatch() as memory:
        clock, started = _Clock(progress), perf_counter()
        lock = LockClock(store.collection, store.database)
        ingest(store, Linker(lock), read(files), clock, processes)
        seconds = perf_counter() - started
    failed = store.read(lambda tx: tx.rows(JOBS_IN_STATE, states=["failed"]))
    return Ingestion(
        seconds=round(seconds, 1),
        failed=len(failed),
        last_tenth_ratio=clock.last_tenth_ratio(clock.elapsed),
        last_tenth_linking_ratio=clock.last_tenth_ratio(clock.linking),
        linking_seconds=round(clock.linking[-1], 1),
        share_under_lock=round(lock.seconds / clock.linking[-1], 2),
        annotator_megabytes=max(memory.children, default=0),
        annotator_megabytes_halfway=max(memory.children[: len(memory.children) // 2], default=0),
        linker_megabytes=max(memory.own, default=0),
    )


def one_more_seconds(graph: KnowledgeGraph, files: Sequence[Path]) -> float:
    """Return the median time to ingest one file, each taken out first, with the models loaded."""

    def once(file: Path) -> float:
        graph.remove(file)
        started = perf_counter()
        graph.ingest(file)
        return perf_counter() - started

    once(files[0])
    return round(median(map(once, files)), 3)
