"""Runs one job: annotates its document outside any transaction, then stores it in one."""

from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from kg.graph import Row, Store, Transaction
from kg.graph.document_rows import DocumentRows
from kg.ingestion.intake import describe
from kg.ingestion.records import promote_duplicates
from kg.linking import Linker
from kg.model import Annotations, Document
from kg.model.codec import decode, encode

if TYPE_CHECKING:
    from kg.annotate import Annotator


def run_job(store: Store, linker: Linker, job_id: str) -> list[str]:
    """Return the duplicates that are queued because the document's earlier version is gone."""
    for job in store.write(lambda tx: tx.rows("write/claim_job", id=job_id)):
        document = decode(job["submission"], Document)
        document = replace(document, date=job["date"], date_origin=job["date_origin"])
        return store_document(store, linker, job, document, _annotator().annotate(document))
    return []


def store_document(
    store: Store, linker: Linker, job: Row, document: Document, annotations: Annotations
) -> list[str]:
    parameters = DocumentRows(store.scope, document, annotations).parameters()
    properties = describe(store.scope, document) | {
        "state": "stored",
        "text": document.text,
        "warnings": list(annotations.warnings) or None,
        "file": job["file"],
        "checksum": job["checksum"],
        "submission": job["submission"],
        "annotations": encode(annotations),
    }
    id = properties["kg_id"]

    def write(tx: Transaction) -> list[str]:
        if not tx.rows("write/finish_job", id=id, checksum=job["checksum"]):
            return []
        earlier = tx.column("read/earlier_versions", id=id, content=properties["content"])
        freed = linker.delete_documents(tx, earlier) if earlier else []
        tx.rows("write/document", document=properties, **parameters)
        return promote_duplicates(tx, freed)

    return store.write(write)


@cache
def _annotator() -> "Annotator":
    from kg.annotate import Annotator

    return Annotator()
