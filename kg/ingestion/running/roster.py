"""Who is working. Each worker, and each ingesting command, keeps a heartbeat in the graph."""

import os
import socket
from contextlib import suppress
from functools import cache
from pathlib import Path
from uuid import uuid4

from kg.graph import Transaction
from kg.graph.statements.roster import HEARTBEAT, WORKERS, WorkerRow
from kg.runtime.fingerprint import fingerprint
from kg.runtime.processes import birth_of
from kg.runtime.services import WORKER

BEAT_SECONDS = 2.0
LEASE_SECONDS = 20.0
"""A worker that is silent for this long has lost its jobs."""


class Heartbeat:
    """This process on the roster. A command works on `only` one collection, a worker on all."""

    def __init__(self, processes: int, only: str | None = None) -> None:
        self.worker = uuid4().hex
        self.processes = processes
        self._only = only

    def beat(self, tx: Transaction) -> None:
        host, pid = socket.gethostname(), os.getpid()
        entry = {
            "kg_id": self.worker,
            "name": f"{host}:{pid}",
            "host": host,
            "machine": _this_machine(),
            "pid": pid,
            "birth": birth_of(pid),
            "processes": self.processes,
            "only": self._only,
            "fingerprint": fingerprint(),
        }
        tx.run(HEARTBEAT, worker=entry)


def live_workers(tx: Transaction) -> list[WorkerRow]:
    return list(filter(is_alive, tx.rows(WORKERS)))


def is_here(worker: WorkerRow) -> bool:
    return bool(worker["machine"] == _this_machine())


def is_local(worker: WorkerRow) -> bool:
    """Tell the worker that chronokg itself starts and stops."""
    return is_here(worker) and worker["pid"] == WORKER.pid()


def is_alive(worker: WorkerRow) -> bool:
    """On this machine there is no need to wait for a lease to run out."""
    if is_here(worker) and birth_of(worker["pid"]) != worker["birth"]:
        return False
    return bool(worker["silence"] < LEASE_SECONDS)


@cache
def _this_machine() -> str:
    """Names the space in which process ids mean something: containers may share a host name."""
    with suppress(OSError):
        boot = Path("/proc/sys/kernel/random/boot_id").read_text().strip()
        return f"{boot} {Path('/proc/self/ns/pid').readlink()}"
    return socket.gethostname()
