"""Runs one job: annotates its document outside any transaction, then stores it in one."""

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from kg.errors import KgError, SetupError
from kg.graph import Store, Transaction
from kg.graph.document_rows import DocumentRows
from kg.graph.statements.documents import EARLIER_VERSIONS, STORED_DOCUMENTS, WRITE_DOCUMENT
from kg.graph.statements.jobs import FAIL_JOB, FINISH_JOB, Origin
from kg.ingestion.intake import describe
from kg.ingestion.leases import Holder
from kg.ingestion.patience import COMMAND_PATIENCE, cause_of, is_outage, patiently
from kg.ingestion.records import promote_duplicates
from kg.linking import Linker
from kg.model import Annotations, Document
from kg.model.codec import decode, encode
from kg.runtime.neo4j_settings import heap_megabytes

if TYPE_CHECKING:
    from kg.annotate import Annotator

T = TypeVar("T")

_CHARACTERS_A_HEAP_GIGABYTE = 1_000_000

logger = logging.getLogger(__name__)
logger.addHandler(logging.NullHandler())  # A worker's log gets the traceback; a terminal does not.


def run_job(store: Store, linker: Linker, holder: Holder, job_id: str) -> list[str]:
    """Return the duplicates that are queued because the document's earlier version is gone.

    Whatever goes wrong with the document is recorded on its job.
    """

    def write(work: Callable[[Transaction], T]) -> T:
        patience = COMMAND_PATIENCE if holder.foreground else math.inf
        return patiently(lambda: store.write(work), patience)

    job = write(lambda tx: holder.claim(tx, job_id))
    if job is None:
        return []
    try:
        document = submitted_document(job)
        _check_fits_heap(store, document)
        rows = _stored_form(store.scope, job, document, annotator().annotate(document))
        return write(lambda tx: _finish(tx, linker, rows))
    except Exception as error:
        if is_outage(error) or (holder.foreground and isinstance(error, SetupError)):
            raise
        logger.exception("job %s failed", job_id)
        cause = f"could not be ingested ({cause_of(error)}); `kg retry` tries again"
    write(lambda tx: tx.run(FAIL_JOB, id=job_id, checksum=job["checksum"], error=cause))
    return []


def _check_fits_heap(store: Store, document: Document) -> None:
    """A document is one transaction, and one that outgrows the heap takes the server down."""
    needed = math.ceil(len(document.text) / _CHARACTERS_A_HEAP_GIGABYTE)
    if needed > 1 and store.database.address.local and needed * 1024 > heap_megabytes():
        raise KgError(
            f"its {len(document.text):,} characters need more memory in Neo4j; split the file, "
            f"or run `kg down` and set KG_NEO4J_HEAP={needed}g"
        )


def submitted_document(job: Origin) -> Document:
    """Return the document as it was read, with the date that the user may have set since."""
    document = decode(job["submission"], Document)
    return replace(document, date=job["date"], date_origin=job["date_origin"])


def store_annotated(
    store: Store, job: Origin, document: Document, annotations: Annotations
) -> None:
    """Store a document that has no Job node and no earlier version; `job` describes its origin."""
    rows = _stored_form(store.scope, job, document, annotations)
    id = rows["document"]["kg_id"]

    def write(tx: Transaction) -> None:
        if not tx.column(STORED_DOCUMENTS, ids=[id]):  # A commit may land unannounced.
            tx.run(WRITE_DOCUMENT, rows=rows)

    store.write(write)


def _stored_form(
    scope: str, job: Origin, document: Document, annotations: Annotations
) -> dict[str, Any]:
    """Return the rows for documents/write_document."""
    properties = describe(scope, document) | {
        "state": "stored",
        "text": document.text,
        "warnings": list(annotations.warnings) or None,
        "file": job["file"],
        "checksum": job["checksum"],
        "submission": job["submission"],
        "annotations": encode(annotations),
    }
    return {"document": properties, **DocumentRows(scope, document, annotations).parameters()}


@cache
def annotator() -> "Annotator":
    from kg.annotate import Annotator

    return Annotator()


def _finish(tx: Transaction, linker: Linker, rows: dict[str, Any]) -> list[str]:
    id, checksum, content = (rows["document"][key] for key in ("kg_id", "checksum", "content"))
    if not tx.column(FINISH_JOB, id=id, checksum=checksum):
        return []
    earlier = tx.column(EARLIER_VERSIONS, id=id, content=content)
    freed = linker.delete_documents(tx, earlier) if earlier else []
    tx.run(WRITE_DOCUMENT, rows=rows)
    return promote_duplicates(tx, freed)
