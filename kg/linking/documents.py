"""Stored documents, read back as event coreference sees them."""

from collections.abc import Iterable
from datetime import date

from kg.graph import Transaction
from kg.graph.statements.linking import ANNOTATED_DOCUMENTS, AnnotatedRow
from kg.model import AnnotatedDocument, Annotations, Interval
from kg.model.codec import decode


def load_documents(tx: Transaction, ids: Iterable[str]) -> dict[str, AnnotatedDocument]:
    rows = tx.rows(ANNOTATED_DOCUMENTS, documents=list(ids))
    return {row["id"]: _document(row, tx.scope) for row in rows}


def _document(row: AnnotatedRow, scope: str) -> AnnotatedDocument:
    stated, presumed = {}, {}
    for event, earliest, latest, presumed_earliest, presumed_latest in row["dates"]:
        if earliest or latest:
            stated[event] = _interval(earliest, latest)
        if presumed_earliest:
            presumed[event] = _interval(presumed_earliest, presumed_latest)
    annotations = decode(row["annotations"], Annotations)
    key = row["content"].removeprefix(scope)
    return AnnotatedDocument(key, row["text"], row["date"], annotations, stated, presumed)


def _interval(*bounds: str | None) -> Interval:
    return Interval(*(date.fromisoformat(bound) if bound else None for bound in bounds))
