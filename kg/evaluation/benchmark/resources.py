"""Memory and disk use."""

import time
from contextlib import suppress
from threading import Event, Thread
from typing import Self

import psutil

from kg.graph import Store
from kg.runtime import local_neo4j

_MEGABYTE = 2**20
_CHECKPOINT_SECONDS = 35


class MemoryWatch:
    """Samples, in megabytes, this process and the largest of its annotating children."""

    def __init__(self) -> None:
        self.own: list[int] = []
        self.children: list[int] = []
        self._done = Event()
        self._thread = Thread(target=self._watch, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self) -> None:
        process = psutil.Process()
        while not self._done.wait(1):
            self.own.append(_megabytes(process))
            with suppress(psutil.Error):  # A child has just ended.
                children = (
                    c for c in process.children() if "kg.ingestion.running.child" in c.cmdline()
                )
                if sizes := [*map(_megabytes, children)]:
                    self.children.append(max(sizes))


class ServerUse:
    """What the local Neo4j takes. It fills freed space first, so disk use needs a fresh KG_HOME."""

    def __init__(self, store: Store) -> None:
        self._local = store.database.address.local
        self._disk_before = self._disk() if self._local else 0

    def megabytes(self) -> int | None:
        pid = local_neo4j.DAEMON.pid() if self._local else None
        return _megabytes(psutil.Process(pid)) if pid else None

    def kilobytes_each(self, documents: int, written_at: float) -> float | None:
        if not self._local:
            return None
        # Pages reach the files at a checkpoint, which Neo4j Community cannot be asked for.
        time.sleep(max(0, written_at + _CHECKPOINT_SECONDS - time.monotonic()))
        return round((self._disk() - self._disk_before) / 1024 / documents, 1)

    def _disk(self) -> int:
        folder = local_neo4j.DAEMON.folder / "data" / "databases" / local_neo4j.DATABASE
        return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


def _megabytes(process: psutil.Process) -> int:
    return int(process.memory_info().rss) // _MEGABYTE
