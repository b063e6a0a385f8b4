"""One run of the benchmark, in scratch collections."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from kg import KnowledgeGraph
from kg.evaluation.benchmark.copying import BatchTime, add_copies
from kg.evaluation.benchmark.corpus import spread, write_plain_texts
from kg.evaluation.benchmark.ingesting import one_more_seconds, time_ingestion
from kg.evaluation.benchmark.querying import time_queries
from kg.evaluation.benchmark.report import Collection, Copies, Report
from kg.evaluation.benchmark.resources import ServerUse
from kg.evaluation.benchmark.workers import worker_seconds
from kg.evaluation.benchmark.yardsticks import second_process_speedup, spacy_seconds
from kg.graph import Database, Store
from kg.ingestion.progress import Progress, unreported
from kg.ingestion.upgrade import open_store
from kg.runtime.progress import announce
from kg.runtime.python import usable_cores

_ONE_MORE_RUNS = 5
_FEW_FOR_DISK_USE = 200
_WORKERS_SAMPLE = 310


@contextmanager
def run_benchmark(
    source: Path,
    *,
    limit: int | None = None,
    copies: int = 1,
    keep: bool = False,
    workers: bool = False,
    progress: Progress = unreported,
) -> Iterator[Report]:
    """Give the report, and only then drop the scratch collections, which takes a while."""
    with TemporaryDirectory(prefix="kg-benchmark-") as folder:
        files = write_plain_texts(source, Path(folder), limit)
        with _scratch(keep) as small, _scratch(keep) as full:
            report = _Run(files, small, full, progress).report(copies)
            yield replace(report, second_worker_speedup=_speedup(files)) if workers else report


def _speedup(files: Sequence[Path]) -> float:
    announce("Timing one worker, then two...")
    seconds = []
    for count in (1, 2):
        with _scratch(keep=False) as scratch:
            seconds.append(worker_seconds(scratch.graph, spread(files, _WORKERS_SAMPLE), count))
    return round(seconds[0] / seconds[1], 2)


@dataclass(frozen=True)
class _Scratch:
    graph: KnowledgeGraph
    store: Store

    def documents(self) -> int:
        return self.graph.jobs.status().counts["done"]


@contextmanager
def _scratch(keep: bool) -> Iterator[_Scratch]:
    name = f"benchmark-{uuid4().hex[:8]}"
    with KnowledgeGraph(name) as graph, closing(Database()) as database:
        store = open_store(name, database)
        store.prepare()
        try:
            yield _Scratch(graph, store)
        finally:
            announce(f"{'Keeping' if keep else 'Dropping'} the collection {name}.")
            if not keep:
                graph.drop()


class _Run:
    def __init__(
        self, files: Sequence[Path], small: _Scratch, full: _Scratch, progress: Progress
    ) -> None:
        self._files = files
        self._tenth = spread(files, max(1, len(files) // 10))
        self._singles = spread(self._tenth, _ONE_MORE_RUNS)
        self._small, self._full = small, full
        self._progress = progress
        self._server = ServerUse(full.store)

    def report(self, copies: int) -> Report:
        processes = usable_cores()
        announce("Ingesting a tenth, which also warms the server up...")
        self._small.graph.ingest(*self._tenth)
        one_more = one_more_seconds(self._small.graph, self._singles)
        announce("Timing spaCy, then annotation alone...")
        spacy = spacy_seconds(self._files, processes)
        speedup = second_process_speedup(self._files)
        announce(f"Ingesting {len(self._files):,} documents in {processes} processes...")
        ingestion = time_ingestion(self._full.store, self._files, processes, self._progress)
        report = Report(
            processes=processes,
            spacy_seconds=round(spacy, 1),
            spacy_passes=round(ingestion.seconds / spacy, 2),
            second_process_speedup=round(speedup, 2),
            one_more_seconds_in_a_tenth=one_more,
            ingestion=ingestion,
            collection=self._measure_collection(),
        )
        return replace(report, copies=self._measure_copies(copies)) if copies > 1 else report

    def _measure_collection(self) -> Collection:
        announce("Timing queries, and one more document...")
        written_at, documents = time.monotonic(), self._full.documents()
        queries = time_queries(self._full.graph, self._full.store)
        one_more = one_more_seconds(self._full.graph, self._singles)
        disk = None
        if documents >= _FEW_FOR_DISK_USE:
            disk = self._server.kilobytes_each(documents + self._small.documents(), written_at)
        return Collection(documents, one_more, queries, self._server.megabytes(), disk)

    def _measure_copies(self, copies: int) -> Copies:
        announce("Storing and linking the copies. Ctrl-C reports on those that are in...")
        times = add_copies(self._full.store, copies, self._progress)
        first, last = ([b for b in times if b.copy == times[end].copy] for end in (0, -1))
        last_seconds = sum(batch.linking for batch in last)
        return Copies(
            stored_a_second=_rate(times, sum(batch.storing for batch in times)),
            linked_a_second=_rate(times, sum(batch.linking for batch in times)),
            linked_a_second_in_first_copy=_rate(first, sum(batch.linking for batch in first)),
            linked_a_second_in_last_copy=_rate(last, last_seconds),
            share_under_lock_in_last_copy=round(sum(b.locked for b in last) / last_seconds, 2),
            collection=self._measure_collection(),
        )


def _rate(batches: Sequence[BatchTime], seconds: float) -> float:
    return round(sum(batch.documents for batch in batches) / seconds, 1)
