"""Ingestion as jobs: in this process or by workers."""

from collections.abc import Callable, Iterable

from kg.errors import InputError
from kg.graph import Store
from kg.ingestion.foreground import run_jobs
from kg.ingestion.records import list_documents
from kg.ingestion.submit import submit
from kg.linking import Linker
from kg.model import Document, DocumentRecord

Progress = Callable[[str, int, int], object]
"""Called with a stage's name, how many documents are through it, and how many there are."""


class Jobs:
    def __init__(self, store: Store, linker: Linker) -> None:
        self._store = store
        self._linker = linker

    def submit(
        self,
        items: Iterable[Document | InputError],
        *,
        background: bool = False,
        start_worker: bool = True,
        progress: Progress | None = None,
    ) -> list[DocumentRecord]:
        submission = submit(self._store, self._linker, items)
        run_jobs(self._store, self._linker, submission.jobs)
        return self._store.read(lambda tx: list_documents(tx, dict.fromkeys(submission.ids)))
