"""Annotated documents as linking sees them: dated by the graph's own rules."""

from collections.abc import Iterable
from functools import partial
from uuid import uuid4

from kg import KnowledgeGraph
from kg.graph import Store, Transaction
from kg.graph.document_rows import DocumentRows
from kg.graph.inference import date_within_documents
from kg.graph.statements.documents import WRITE_DOCUMENT
from kg.linking.documents import load_documents
from kg.linking.linker import BATCH
from kg.model import AnnotatedDocument, Annotations, Document
from kg.model.codec import encode

Keyed = tuple[str, Document, Annotations]


def date_in_graph(documents: Iterable[Keyed]) -> list[AnnotatedDocument]:
    """Store the documents in a scratch collection, run the rules on each alone, and drop it."""
    keyed = list(documents)
    with KnowledgeGraph(f"evaluation-{uuid4().hex[:8]}") as graph:
        store = Store(graph.collection)
        try:
            batches = (keyed[start : start + BATCH] for start in range(0, len(keyed), BATCH))
            return [each for batch in batches for each in store.write(partial(_dated, batch))]
        finally:
            store.database.close()
            graph.drop()


def _dated(batch: list[Keyed], tx: Transaction) -> list[AnnotatedDocument]:
    ids = []
    for key, document, annotations in batch:
        # A corpus may hold one text twice, and the ids of mentions come from the text.
        ids.append(f"{tx.scope}{uuid4().hex}")
        properties = {
            "kg_id": ids[-1],
            "collection": tx.scope.removesuffix("/"),
            "kg_content": tx.scope + key,
            "text": document.text,
            "date": document.date,
            "annotations": encode(annotations),
        }
        rows = DocumentRows(ids[-1], document, annotations).parameters()
        tx.run(WRITE_DOCUMENT, rows={"document": properties, **rows})
    date_within_documents(tx, ids)
    dated = load_documents(tx, ids)
    return [dated[id] for id in ids]
