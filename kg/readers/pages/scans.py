"""Reads pictures of pages by OCR, several at once, or leaves that to the document's job."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b

from kg.model import Document, Scan, stable_id
from kg.readers.confinement import refusal
from kg.readers.documents import title_from_name, warned
from kg.readers.pages.ocr import Picture, Recognised, recognise
from kg.readers.pages.printed import listed
from kg.readers.source import Source
from kg.runtime.python import usable_cores
from kg.runtime.tesseract import find_tesseract

_DOUBTFUL = 80
"""Tesseract's confidence in a page, out of 100, below which many words are wrong."""


def check_pages(count: int, limit: int) -> None:
    if count > limit:
        raise refusal(f"has more than the limit of {limit:,} pages; split it")


def awaiting_ocr(source: Source, pages: int) -> Document:
    """Return a stand-in, with all that `read_scan` needs to find the text."""
    options = source.options
    scan = Scan(source.data, pages, source.filename, options.date, source.sent)
    dating = source.filename, options.date, options.day_first, source.sent
    key = stable_id(blake2b(source.data).hexdigest(), repr(dating))
    return Document(
        f"stdin-{key}" if source.is_piped else source.name,
        f"Waiting for OCR: {stable_id(key, source.name)}",
        source.name,
        title_from_name(source, "scan"),
        day_first=options.day_first,
        scan=scan,
        scan_key=key,
    )


def recognised(source: Source, pictures: Iterable[Picture], count: int) -> Iterator[Recognised]:
    program, watcher = find_tesseract(), source.ocr
    size = watcher.threads or usable_cores()
    watcher.report(0, count)
    with ThreadPoolExecutor(size) as threads:
        futures = (threads.submit(recognise, program, picture) for picture in pictures)
        for done, future in enumerate(_ahead(futures, size), 1):
            yield future.result()
            watcher.report(done, count)


def with_doubts(document: Document, pages: Mapping[int, Recognised]) -> Document:
    """Warn of the pages, counted from 0, that OCR read badly or not at all."""
    if doubtful := [n + 1 for n, p in pages.items() if p.page.lines and p.confidence < _DOUBTFUL]:
        document = warned(
            document, f"OCR is unsure of {listed(doubtful)}; check quotes against the original"
        )
    if unread := [n + 1 for n, page in pages.items() if not page.page.lines]:
        document = warned(
            document, f"OCR found no text on {listed(unread)}; check for handwriting or faint print"
        )
    return document


def _ahead(futures: Iterable[Future[Recognised]], count: int) -> Iterator[Future[Recognised]]:
    """Keep only a few pictures in memory."""
    waiting: deque[Future[Recognised]] = deque()
    for future in futures:
        waiting.append(future)
        if len(waiting) > count:
            yield waiting.popleft()
    yield from waiting
