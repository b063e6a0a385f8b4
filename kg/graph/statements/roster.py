"""Statements on the workers and commands that are at work."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement


class WorkerRow(TypedDict):
    id: str
    host: str
    machine: str
    pid: int
    birth: str | None
    processes: int
    only: str | None
    beats: list[int]
    documents: list[int]
    fingerprint: str | None
    silence: float
    error: str | None


WORKERS = Rows[WorkerRow]("roster/workers")
HEARTBEAT = Statement("roster/heartbeat")
WORKER_ERROR = Statement("roster/worker_error")
DELETE_WORKERS = Statement("roster/delete_workers")
