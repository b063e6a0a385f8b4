"""Writes an annotated document, in place of its earlier version if it has one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from msgspec import convert

from kg.graph import Store, Transaction
from kg.graph.document_rows import DocumentRows
from kg.graph.statements.documents import (
    EARLIER_READING,
    EARLIER_VERSIONS,
    STORED_DOCUMENTS,
    WRITE_DOCUMENT,
    WRITE_FORMER_IDS,
    FormerId,
)
from kg.graph.statements.jobs import Origin
from kg.ingestion.drafts import Draft
from kg.ingestion.intake import describe
from kg.linking import Linker
from kg.linking.corrections.names import note_heirs
from kg.linking.corrections.places import Reading
from kg.model import Annotations, Document
from kg.model.codec import decode, encode


def submitted_document(job: Origin) -> Document:
    """Return the document as it was read, with the date that the user may have set since."""
    document = decode(job["submission"], Document)
    return replace(document, date=job["date"], date_origin=job["date_origin"])


class StoredForm:
    """Made outside any transaction. `fingerprint` is that of the annotator, where it is known."""

    def __init__(
        self,
        scope: str,
        job: Origin,
        document: Document,
        annotations: Annotations,
        fingerprint: str | None,
    ) -> None:
        self._reading = Reading(document.text, annotations)
        self._properties: dict[str, Any] = describe(scope, document) | {
            "state": "stored",
            "text": document.text,
            "warnings": list(annotations.warnings) or None,
            "kg_file": job["file"],
            "checksum": job["checksum"],
            "submission": job["submission"],
            "annotations": encode(annotations),
            "fingerprint": fingerprint,
            "by_user": document.by_user or None,
        }
        self._parts = DocumentRows(scope, document, annotations).parameters()
        self._id: str = self._properties["kg_id"]
        self._draft: Draft | None = None

    def draft(self, store: Store, worker: str) -> None:
        """Write it ahead in parts, so that `write` has only to bring it into sight."""
        self._draft = Draft(store, self._id, worker)
        self._draft.write(self._parts)

    def write(self, tx: Transaction, former_ids: Sequence[FormerId] = ()) -> None:
        if tx.column(STORED_DOCUMENTS, ids=[self._id]):  # A commit may land unannounced.
            return
        if self._draft:
            whole = {key: self._parts[key] for key in ("lead", "is_news")}
            self._draft.publish(tx, self._properties | whole)
        else:
            tx.run(WRITE_DOCUMENT, rows={"document": self._properties, **self._parts})
        if former_ids:
            tx.run(WRITE_FORMER_IDS, document=self._id, ids=former_ids)

    def replace_earlier(self, tx: Transaction, linker: Linker) -> list[str]:
        """Return the contents that this frees. Ids and names follow the sentences that stay."""
        earlier = tx.column(EARLIER_VERSIONS, id=self._id, content=self._properties["kg_content"])
        readings = tx.rows(EARLIER_READING, id=self._id) if self._id in earlier else []
        freed = linker.delete_documents(tx, earlier) if earlier else []
        former_ids: list[FormerId] = []
        for row in readings:
            before = Reading(row["text"], decode(row["annotations"], Annotations))
            note_heirs(tx, before, self._reading)
            for id, start, end, occasion in row["ids"]:
                if span := self._reading.find_from(before, start, end):
                    former_ids.append((id, *span, occasion))
        self.write(tx, former_ids)
        return freed


def store_again(tx: Transaction, stored: Mapping[str, Any]) -> None:
    """Store a document from what a backup holds of it, with no annotation."""
    origin, annotations = convert(stored, Origin), decode(stored["annotations"], Annotations)
    document = submitted_document(origin)
    form = StoredForm(tx.scope, origin, document, annotations, stored.get("fingerprint"))
    form.write(tx, stored["former_ids"])
