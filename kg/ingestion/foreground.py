"""Runs jobs in this process, and links their documents."""

from kg.graph import Store
from kg.ingestion.processing import run_job
from kg.linking import Linker


def run_jobs(store: Store, linker: Linker, jobs: list[str]) -> None:
    waiting = list(jobs)
    while waiting:
        waiting += run_job(store, linker, waiting.pop(0))
    linker.link_waiting()
