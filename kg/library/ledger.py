"""Stores, lists and undoes corrections, and has the linker apply them."""

from collections.abc import Sequence
from typing import Any

from kg.errors import NotFoundError, UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.corrections import (
    CORRECTED_EVENTS,
    CORRECTIONS,
    DELETE_CORRECTION,
    WRITE_CORRECTION,
    CorrectionRow,
)
from kg.graph.statements.documents import STORED_DOCUMENTS
from kg.graph.statements.entities import DOCUMENTS_WITH_NAME
from kg.graph.statements.jobs import SUBMISSIONS
from kg.ingestion.foreground import run_jobs
from kg.ingestion.intake import accept_in
from kg.ingestion.own_facts import store_own
from kg.ingestion.records import document_key
from kg.ingestion.removal import delete_stored
from kg.linking import Linker
from kg.linking.changes import Changes
from kg.linking.corrections.anchors import (
    Anchor,
    anchor_mentions,
    as_properties,
    attach_corrections,
)
from kg.linking.corrections.labels import label_documents
from kg.linking.documents import load_documents
from kg.linking.linker import reconsider
from kg.model import Correction, CorrectionKind, Document, Mention
from kg.model.codec import decode

_ON_THE_ROW = ("hide-event", "edit-event", "tag-event", "accept-events")
"""These change no date and no link, so their documents need not be linked again."""


class Ledger:
    def __init__(self, store: Store, linker: Linker) -> None:
        self._store = store
        self._linker = linker

    def list(self) -> Sequence[Correction]:
        return [_correction(row) for row in self._store.read(_stored)]

    def undo(self, number: int) -> Correction:
        def undo(tx: Transaction) -> tuple[CorrectionRow, Sequence[str]]:
            tx.run(LOCK_INTAKE)
            with self._linker.changing(tx) as changes:
                row = _numbered(tx, number)
                changes.events.update(tx.column(CORRECTED_EVENTS, id=row["id"]))
                tx.run(DELETE_CORRECTION, id=row["id"])
                jobs = self._apply(tx, row, changes)
            if row["holder"]:
                delete_stored(tx, self._linker, [document_key(tx.scope, row["holder"])])
            return row, jobs

        return self._finish(*self._store.write(undo))

    def _add(
        self,
        kind: CorrectionKind,
        description: str,
        mentions: Sequence[Mention] = (),
        *,
        anchors: Sequence[Anchor] = (),
        holder: Document | None = None,
        **details: Any,
    ) -> Correction:
        """Store a correction of these `mentions`, or of the entities whose keys are in `names`.

        `anchors` are further places to which it applies; `holder` has the facts that it adds.
        """
        # A passage is made anew by its own correction, and only ever goes with another mention.
        ids = [mention.id for mention in mentions if mention.origin != "selected"]
        if mentions and not ids:
            raise UsageError("that is a quote that you added; `kg undo` takes it away")

        def add(tx: Transaction) -> tuple[CorrectionRow, Sequence[str]]:
            tx.run(LOCK_INTAKE)
            found = anchor_mentions(tx, ids)
            if len(found) < len(ids):
                raise NotFoundError("its document has just been read anew; try again")
            properties = as_properties([*found, *anchors]) | {"holder": holder and holder.id}
            properties.update({"kind": kind, "name": description, "names": [], **details})
            with self._linker.changing(tx) as changes:
                if holder:
                    _refuse_repeat(tx, holder)
                row = _numbered(tx, tx.value(WRITE_CORRECTION, correction=properties))
                jobs = self._apply(tx, row, changes)
                if holder:
                    changes.documents.add(store_own(tx, holder))
            return _numbered(tx, row["number"]), jobs

        return self._finish(*self._store.write(add))

    def _apply(self, tx: Transaction, correction: CorrectionRow, changes: Changes) -> Sequence[str]:
        """Redo what a correction bears on, now that it has come or gone. Return the jobs to run."""
        ids = [document_key(tx.scope, id) for id in dict.fromkeys(correction["documents"])]
        if correction["kind"] == "document-date":
            submissions = tx.column(SUBMISSIONS, ids=ids)
            return accept_in(tx, self._linker, [decode(data, Document) for data in submissions])
        if correction["kind"] == "label-document":
            label_documents(tx, _stored(tx), ids)
            return []
        if correction["kind"] in _ON_THE_ROW:
            attach_corrections(tx, [correction], load_documents(tx, ids))
            changes.events.update(tx.column(CORRECTED_EVENTS, id=correction["id"]))
            return []
        if correction["kind"] == "split-entity":
            ids = tx.column(DOCUMENTS_WITH_NAME, names=correction["names"])
            # It may end, or bring back, an earlier merge.
            changes.names.update(name for row in _stored(tx) for name in row["names"])
        changes.names.update(correction["names"])
        reconsider(tx, tx.column(STORED_DOCUMENTS, ids=ids), changes)
        return []

    def _finish(self, correction: CorrectionRow, jobs: Sequence[str]) -> Correction:
        if jobs:
            run_jobs(self._store, self._linker, [*jobs])
        return _correction(correction)


def _refuse_repeat(tx: Transaction, holder: Document) -> None:
    for row in _stored(tx):
        if row["holder"] == holder.id:
            raise UsageError(f"correction {row['number']} has added the very same already")


def _stored(tx: Transaction) -> list[CorrectionRow]:
    return tx.rows(CORRECTIONS)


def _numbered(tx: Transaction, number: int) -> CorrectionRow:
    for row in _stored(tx):
        if row["number"] == number:
            return row
    raise NotFoundError(f"there is no correction {number}; `kg corrections` lists them")


def _correction(row: CorrectionRow) -> Correction:
    return Correction(row["number"], row["kind"], row["description"], row["attached"])
