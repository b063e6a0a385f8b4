"""Turns what the readers found into jobs, and forgets what changed files no longer hold."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from kg.errors import InputError
from kg.graph import Store
from kg.graph.document_rows import content_key
from kg.graph.statements.documents import DOCUMENTS_OF_FILES
from kg.ingestion.intake import accept, file_of
from kg.ingestion.progress import Progress, unreported
from kg.ingestion.quotes import message_key
from kg.ingestion.records import containers, document_key
from kg.ingestion.removal import remove
from kg.ingestion.scans import CARRIED_BYTES, ready_for_jobs
from kg.linking import Linker
from kg.model import Document, DocumentRecord, stable_id

_BATCH = 100


@dataclass(frozen=True)
class Resubmitted:
    """A document from the graph, which says nothing of what else its file holds."""

    document: Document


Item = Document | Resubmitted | InputError


@dataclass
class Submission:
    ids: list[str] = field(default_factory=list)
    """Of every document and unreadable file, in the order of reading."""
    jobs: list[str] = field(default_factory=list)
    """To be run: not those of unchanged, duplicate or unreadable files."""
    scans: dict[str, int] = field(default_factory=dict)
    """By job, how many pages wait for OCR."""
    failures: list[DocumentRecord] = field(default_factory=list)
    """What could not be read. A path that leads to no file leaves nothing in the collection."""


def submit(
    store: Store,
    linker: Linker,
    items: Iterable[Item],
    progress: Progress = unreported,
) -> Submission:
    submission = Submission()
    whole_files: dict[str, bool] = {}
    found = _without_clashes(_with_carriers(ready_for_jobs(store, _unwrapped(items, whole_files))))
    checked = _without_wrong_paths(found, submission.failures)
    while batch := _next_batch(checked):
        submission.jobs += accept(store, linker, batch)
        for item in batch:
            file, readable = file_of(item.source), isinstance(item, Document)
            whole_files[file] = whole_files.get(file, True) and readable
            submission.ids.append(item.id if isinstance(item, Document) else item.source)
            if isinstance(item, Document) and item.scan:
                submission.scans[document_key(store.scope, item.id)] = item.scan.pages
        progress("reading", len(submission.ids), 0)

    # A file with an unreadable part keeps all that it held, and so does standard input.
    files = [stable_id(file) for file, whole in whole_files.items() if whole and file[0] == "/"]
    held = store.read(lambda tx: tx.column(DOCUMENTS_OF_FILES, files=files))
    gone = set(held) - {document_key(store.scope, id) for id in submission.ids}
    submission.jobs += remove(store, linker, sorted(gone))
    return submission


def _next_batch(items: Iterator[Document | InputError]) -> list[Document | InputError]:
    batch, carried = [], 0
    for item in islice(items, _BATCH):
        batch.append(item)
        carried += len(item.scan.data) if isinstance(item, Document) and item.scan else 0
        if carried > CARRIED_BYTES:
            break
    return batch


def _unwrapped(
    items: Iterable[Item], whole_files: dict[str, bool]
) -> Iterator[Document | InputError]:
    for item in items:
        if isinstance(item, Resubmitted):
            whole_files[file_of(item.document.source)] = False
            yield item.document
        else:
            yield item


def _with_carriers(items: Iterable[Document | InputError]) -> Iterator[Document | InputError]:
    """Tell each attachment the id of its message, which several files may hold."""
    ids: dict[str, str] = {}
    for item in items:
        if isinstance(item, InputError):
            yield item
            continue
        carrier = next((ids[outer] for outer in containers(item.source) if outer in ids), None)
        ids[item.source] = item.id
        yield replace(item, attached_to=item.attached_to or carrier)


def _without_wrong_paths(
    items: Iterable[Document | InputError], failures: list[DocumentRecord]
) -> Iterator[Document | InputError]:
    for item in items:
        if isinstance(item, InputError):
            path = item.source
            failures.append(
                DocumentRecord(path, Path(path).name, None, path, "failed", item.problem)
            )
            if _is_no_file(path):
                continue
        yield item


def _is_no_file(source: str) -> bool:
    return source.startswith("/") and not os.path.isfile(file_of(source))  # noqa: PTH113 (never raises)


def _without_clashes(items: Iterable[Document | InputError]) -> Iterator[Document | InputError]:
    """Two documents with one id in one go are no change of a file: one would vanish unseen."""
    seen: dict[str, tuple[str, str]] = {}
    for item in items:
        if isinstance(item, InputError):
            yield item
        elif item.id not in seen:
            seen[item.id] = item.source, _substance(item)
            yield item
        elif seen[item.id][1] != _substance(item):
            yield InputError(
                item.source,
                f"has the same id, {item.id!r}, as {seen[item.id][0]}; "
                "give it another id, or ingest it on its own to replace that document",
            )


def _substance(document: Document) -> str:
    """The sender's copy of a mail may name more recipients than theirs do."""
    header = document.turns[0].body if message_key(document) else 0
    return content_key(replace(document, text=document.text[header:]))
