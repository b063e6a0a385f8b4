"""Runs one job: annotates its document outside any transaction, then stores it in one."""

import logging
import math
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from kg.errors import InputError, KgError, SetupError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.jobs import FAIL_JOB, FINISH_JOB, Origin
from kg.ingestion.drafts import LONG, AbandonedError, delete_abandoned_drafts
from kg.ingestion.intake import accept_in
from kg.ingestion.patience import COMMAND_PATIENCE, cause_of, is_outage, patiently
from kg.ingestion.records import promote_duplicates
from kg.ingestion.running.leases import Holder
from kg.ingestion.storing import StoredForm, submitted_document
from kg.linking import Linker
from kg.model import Document
from kg.readers import Ocr, read_scan
from kg.runtime.fingerprint import fingerprint
from kg.runtime.neo4j_settings import heap_megabytes

if TYPE_CHECKING:
    from kg.annotate import Annotator

T = TypeVar("T")

_CHARACTERS_A_HEAP_GIGABYTE = 1_000_000
_ONE_CORE = Ocr(threads=1)

logger = logging.getLogger(__name__)
logger.addHandler(logging.NullHandler())  # A worker's log gets the traceback; a terminal does not.


def run_job(
    store: Store, linker: Linker, holder: Holder, job_id: str, ocr: Ocr = _ONE_CORE
) -> list[str]:
    """Return the duplicates that are queued because the document's earlier version is gone.

    A scan's job returns itself too, once it has the text.

    Whatever goes wrong with the document is recorded on its job.
    """

    patience = COMMAND_PATIENCE if holder.foreground else math.inf

    def write(work: Callable[[Transaction], T]) -> T:
        return patiently(lambda: store.write(work), patience)

    job = write(lambda tx: holder.claim(tx, job_id))
    if job is None:
        return []
    try:
        document = submitted_document(job)
        if document.scan:
            text = read_scan(document, ocr)
            return write(lambda tx: _go_on_with(tx, linker, job_id, job, text))
        _check_fits_heap(store, document)
        annotations = annotator().annotate(document)
        form = StoredForm(store.scope, job, document, annotations, fingerprint())
        if len(document.text) > LONG:
            patiently(lambda: form.draft(store, holder.worker), patience)
        return write(lambda tx: _finish(tx, linker, job_id, job, form))
    except AbandonedError:
        cause = None
    except Exception as error:
        if is_outage(error) or (holder.foreground and isinstance(error, SetupError)):
            raise
        logger.exception("job %s failed", job_id)
        cause = f"could not be ingested ({cause_of(error)}); `kg retry` tries again"
    if cause:
        write(lambda tx: tx.run(FAIL_JOB, id=job_id, checksum=job["checksum"], error=cause))
    patiently(lambda: delete_abandoned_drafts(store), patience)
    return []


def _check_fits_heap(store: Store, document: Document) -> None:
    """Removing a document is one transaction, and one that outgrows the heap ends the server."""
    needed = math.ceil(len(document.text) / _CHARACTERS_A_HEAP_GIGABYTE)
    if needed > 1 and store.database.address.local and needed * 1024 > heap_megabytes():
        raise KgError(
            f"its {len(document.text):,} characters need more memory in Neo4j; split the file, "
            f"or run `kg down` and set KG_NEO4J_HEAP={needed}g"
        )


def annotator() -> "Annotator":
    return _annotator(fingerprint())


@lru_cache(maxsize=1)
def _annotator(fingerprint: str) -> "Annotator":
    """A program may choose other weights while it runs."""
    from kg.annotate import Annotator

    return Annotator()


def _go_on_with(
    tx: Transaction, linker: Linker, id: str, job: Origin, text: Document | InputError
) -> list[str]:
    tx.run(LOCK_INTAKE)  # Before the job's own lock, as intake takes them.
    is_wanted = tx.column(FINISH_JOB, id=id, checksum=job["checksum"])
    return accept_in(tx, linker, [text]) if is_wanted else []


def _finish(tx: Transaction, linker: Linker, id: str, job: Origin, form: StoredForm) -> list[str]:
    if not tx.column(FINISH_JOB, id=id, checksum=job["checksum"]):
        return []
    return promote_duplicates(tx, form.replace_earlier(tx, linker))
