"""Runs jobs in child processes, one at a time in each, so that a crash names its document.

The children are plain programs. Those of `multiprocessing` would import the user's script again.
"""

import json
import subprocess
from contextlib import suppress
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Self

from kg import errors
from kg.graph import Store
from kg.graph.statements.jobs import HeldJob
from kg.ingestion.patience import COMMAND_PATIENCE, patiently
from kg.ingestion.running.leases import TRIES, release
from kg.runtime.python import python_launch


class Pool:
    def __init__(self, store: Store, worker: str, size: int) -> None:
        self._store = store
        self._worker = worker
        self._jobs: SimpleQueue[str | None] = SimpleQueue()
        self._results: SimpleQueue[list[str] | Exception] = SimpleQueue()
        self._feeders = [Thread(target=self._feed, daemon=True) for _ in range(size)]
        self._children: list[_Child] = []
        self._starting = Lock()
        self._closed = False

    def put(self, job: str) -> None:
        self._jobs.put(job)

    def next_result(self) -> list[str]:
        """Wait for any job to end, and return those that are to be run because of it."""
        result = self._results.get()
        if isinstance(result, Exception):
            raise result
        return result

    def __enter__(self) -> Self:
        for feeder in self._feeders:
            feeder.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._starting:
            self._closed = True
        for child in self._children:
            child.process.kill()  # Neo4j rolls back what it had not committed.
        for _feeder in self._feeders:
            self._jobs.put(None)
        for feeder in self._feeders:
            feeder.join()

    def _feed(self) -> None:
        try:
            false_starts = 0
            while child := self._start_child():
                with suppress(BrokenPipeError), child.process:
                    if child.answer() is None:
                        false_starts += 1
                    else:
                        self._keep_busy(child)
                if false_starts == TRIES:
                    raise errors.SetupError(
                        f"the annotator ends with status {child.process.returncode} while it "
                        "loads its models; each process needs about 1 GB of free memory"
                    )
        except Exception as error:  # noqa: BLE001 (`next_result` raises it)
            self._results.put(error)

    def _start_child(self) -> "_Child | None":
        with self._starting:
            if self._closed:
                return None
            self._children.append(_Child(self._store.collection, self._worker))
            return self._children[-1]

    def _keep_busy(self, child: "_Child") -> None:
        while (job := self._jobs.get()) is not None:
            following = child.run(job)
            if following is None:
                self._count_crash(job, child.process.pid)
                return
            self._results.put(following)

    def _count_crash(self, job: str, process: int) -> None:
        if self._closed:
            return
        held = [HeldJob(id=job, worker=self._worker, process=process)]
        write = self._store.write
        patiently(lambda: write(lambda tx: release(tx, held, crashed=True)), COMMAND_PATIENCE)
        self._jobs.put(job)  # Once it is quarantined, the next child cannot claim it.


class _Child:
    def __init__(self, collection: str, worker: str) -> None:
        launch = python_launch("kg.ingestion.running.child", collection, worker)
        self.process = subprocess.Popen(
            launch.command,
            env=launch.environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            start_new_session=True,  # Ctrl-C is for the parent, which then ends its children.
        )

    def run(self, job: str) -> list[str] | None:
        with suppress(BrokenPipeError):
            print(json.dumps(job), file=self.process.stdin, flush=True)
        return self.answer()

    def answer(self) -> list[str] | None:
        """Return None if the process has died."""
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line.endswith("\n"):
            return None
        answer = json.loads(line)
        if "error" in answer:
            kinds = (errors.ServerError, errors.DiskFullError, errors.SetupError)
            kind = next((k for k in kinds if k.__name__ == answer["kind"]), errors.KgError)
            raise kind(answer["error"])
        return list(answer["jobs"])
