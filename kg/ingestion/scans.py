"""A scan's job runs twice: first OCR puts the text in place of the file, then that is annotated."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from kg.errors import InputError
from kg.graph import Store
from kg.graph.statements.jobs import SUBMISSIONS
from kg.ingestion.progress import Progress
from kg.ingestion.records import document_key
from kg.model import Document
from kg.model.codec import decode
from kg.runtime.python import usable_cores
from kg.runtime.tesseract import find_tesseract

if TYPE_CHECKING:
    from kg.readers import Ocr

CARRIED_BYTES = 32 * 2**20
"""How much of scanned files one transaction may hold."""


def ready_for_jobs(
    store: Store, items: Iterable[Document | InputError]
) -> Iterator[Document | InputError]:
    """Give a scan that was read before its text. Keep large files out of the graph."""
    for item in items:
        if isinstance(item, InputError) or not item.scan:
            yield item
        elif known := _read_before(store, item):
            yield known
        elif len(item.scan.data) <= CARRIED_BYTES:
            yield item
        elif Path(item.source).is_absolute() and Path(item.source).is_file():
            yield replace(item, scan=replace(item.scan, data=b""))
        else:
            from kg.readers import Ocr, read_scan

            yield read_scan(item, Ocr())


def read_scans(
    pages: Mapping[str, int], run: Callable[[str, "Ocr"], list[str]], progress: Progress
) -> list[str]:
    """Run the jobs, which have so many pages, on all cores. Return the jobs that come of them."""
    from kg.readers import Ocr

    find_tesseract()  # Any download happens once, and in view.
    cores, total, done = usable_cores(), sum(pages.values()), dict.fromkeys(pages, 0)

    def read(job: str) -> list[str]:
        def report(count: int, _: int) -> None:
            done[job] = count
            progress("recognising pages", sum(done.values()), total)

        return run(job, Ocr(cores if pages[job] >= cores else 1, report))

    threads = ThreadPoolExecutor(cores)
    try:
        results = list(threads.map(read, (job for job in pages if pages[job] < cores)))
    finally:
        threads.shutdown(cancel_futures=True)
    results += map(read, (job for job in pages if pages[job] >= cores))
    return [job for jobs in results for job in jobs]


def _read_before(store: Store, waiting: Document) -> Document | None:
    key = document_key(store.scope, waiting.id)
    held = (
        decode(data, Document) for data in store.read(lambda tx: tx.column(SUBMISSIONS, ids=[key]))
    )
    return next((d for d in held if not d.scan and d.scan_key == waiting.scan_key), None)
