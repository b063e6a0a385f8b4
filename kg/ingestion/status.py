"""How far ingestion has come, and who is at it."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from kg.errors import ServerError
from kg.graph import Store, Transaction
from kg.graph.statements.jobs import JOB_COUNTS
from kg.graph.statements.roster import WorkerRow
from kg.graph.statements.upgrade import COUNT_OUTDATED
from kg.ingestion.running.roster import live_workers
from kg.runtime import ServiceStatus, local_services, redis_url
from kg.runtime.fingerprint import fingerprint
from kg.runtime.neo4j_room import room_shortage
from kg.runtime.services import without_login

STATES = ("queued", "running", "done", "duplicate", "failed")


@dataclass(frozen=True, slots=True)
class WorkerStatus:
    host: str
    pid: int
    processes: int
    foreground: bool
    """True of a command that ingests by itself."""


@dataclass(frozen=True, slots=True)
class Status:
    collection: str
    services: tuple[ServiceStatus, ...]
    counts: Mapping[str, int] = field(default_factory=dict)
    """Documents in each of `STATES`. Empty while the local Neo4j is down."""
    waiting: int = 0
    """Queued or running: not yet in the timelines."""
    unlinked: int = 0
    """Those of the running documents that are stored, and wait only to be linked."""
    rate: float | None = None
    """Documents a second over the last minute, in all collections."""
    seconds_left: float | None = None
    workers: tuple[WorkerStatus, ...] = ()
    stalled: bool = False
    """Work waits and no worker runs."""
    error: str | None = None
    """Why the workers cannot link the collection."""
    outdated: int = 0
    """Documents that other models or rules have read; `reannotate` reads them again."""
    full_disk: str | None = None
    """Set while the local servers have no room to go on."""


def read_status(store: Store) -> Status:
    """Starts no server."""
    services = _services()
    if not any(service.name == "neo4j" and service.running for service in services):
        return Status(store.collection, services, full_disk=room_shortage())
    return store.read(lambda tx: _status(tx, services))


def _status(tx: Transaction, services: tuple[ServiceStatus, ...]) -> Status:
    workers = [row for row in live_workers(tx) if row["only"] in (None, tx.collection)]
    counts = Counter({row["state"]: row["count"] for row in tx.rows(JOB_COUNTS)})
    unlinked = counts["stored"] + counts["stale"]
    counts["running"] += unlinked
    waiting = counts["queued"] + counts["running"]
    rate = max(map(_rate, workers), default=0) if waiting else 0
    return Status(
        tx.collection,
        services,
        counts={state: counts[state] for state in STATES},
        waiting=waiting,
        unlinked=unlinked,
        rate=round(rate, 2) if rate else None,
        seconds_left=round((waiting - unlinked) / rate) if rate and waiting > unlinked else None,
        workers=tuple(
            WorkerStatus(row["host"], row["pid"], row["processes"], bool(row["only"]))
            for row in workers
        ),
        stalled=bool(waiting) and not workers,
        error=next((row["error"] for row in workers if row["error"] and unlinked), None),
        outdated=tx.value(COUNT_OUTDATED, fingerprint=fingerprint()),
        full_disk=room_shortage(),
    )


def _rate(worker: WorkerRow) -> float:
    beats: Sequence[int] = worker["beats"]
    documents: Sequence[int] = worker["documents"]
    start = len(documents) - 1 - documents[::-1].index(min(documents))  # Leaves idle time out.
    seconds = (beats[-1] - beats[start]) / 1000
    return (documents[-1] - documents[start]) / seconds if seconds else 0


def _services() -> tuple[ServiceStatus, ...]:
    services = {service.name: service for service in local_services()}
    if uri := os.environ.get("NEO4J_URI"):  # If it is not running, reading the counts says so.
        services["neo4j"] = ServiceStatus("neo4j", True, None, None, without_login(uri))
    if url := os.environ.get("REDIS_URL"):
        services["redis"] = ServiceStatus("redis", _answers(), None, None, without_login(url))
    return tuple(services.values())


def _answers() -> bool:
    from kg.ingestion.running.broker import Broker

    try:
        with closing(Broker(redis_url())) as broker:
            broker.check()
    except ServerError:
        return False
    return True
