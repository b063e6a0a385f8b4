"""Times real Celery workers, which share nothing but the servers."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from kg import KnowledgeGraph
from kg.errors import SetupError
from kg.readers import read
from kg.runtime import neo4j_address, redis_url
from kg.runtime.python import python_launch

_WARM_UP = 10
_POLL_SECONDS = 5


def worker_seconds(graph: KnowledgeGraph, files: Sequence[Path], count: int) -> float:
    """Return the time from files to a linked graph, once the workers have loaded their models."""
    if graph.jobs.status().workers:
        raise SetupError("other workers would take the documents; run `kg down` first")
    with ExitStack() as stack:
        workers = [stack.enter_context(_worker()) for _ in range(count)]

        def ingest(some: Sequence[Path]) -> None:
            graph.jobs.submit(read(some), background=True, start_worker=False)
            while graph.jobs.wait(_POLL_SECONDS).waiting:
                if any(worker.poll() is not None for worker in workers):
                    raise SetupError("a worker ended early; check that memory is free")

        warm_up = min(_WARM_UP, len(files) // 2)
        ingest(files[:warm_up])
        started = perf_counter()
        ingest(files[warm_up:])
        return perf_counter() - started


@contextmanager
def _worker() -> Iterator[subprocess.Popen[bytes]]:
    launch, neo4j = python_launch("kg", "worker", "--concurrency", "1"), neo4j_address()
    with TemporaryDirectory(prefix="kg-worker-") as home:
        environment = {
            **(launch.environment or {}),
            "KG_HOME": home,
            "NEO4J_URI": neo4j.uri,
            "NEO4J_USERNAME": neo4j.username,
            "NEO4J_PASSWORD": neo4j.password,
            "NEO4J_DATABASE": neo4j.database,
            "REDIS_URL": redis_url(),
        }
        with subprocess.Popen(launch.command, env=environment) as process:
            try:
                yield process
            finally:
                process.terminate()
