"""Exhibit labels, which follow a document's id."""

from collections.abc import Collection, Iterable

from kg.graph import Transaction
from kg.graph.statements.corrections import LABEL_DOCUMENTS, CorrectionRow
from kg.model import stable_id


def label_documents(
    tx: Transaction, corrections: Iterable[CorrectionRow], documents: Collection[str]
) -> None:
    labels = {
        tx.scope + stable_id(row["documents"][0]): row["value"]
        for row in corrections
        if row["kind"] == "label-document"
    }
    tx.run(LABEL_DOCUMENTS, labels=[{"document": id, "label": labels.get(id)} for id in documents])
