"""Marks documents that are near copies of earlier ones."""

from collections.abc import Mapping

from kg.coref.copies import LEAST_OVERLAP, copy_keys, overlap, shingles
from kg.graph import Transaction
from kg.graph.statements.linking import WRITE_NEAR_COPIES
from kg.linking.candidates import file_and_pair
from kg.linking.documents import load_documents
from kg.model import AnnotatedDocument


def link_copies(tx: Transaction, documents: Mapping[str, AnnotatedDocument]) -> None:
    keys = {id: copy_keys(_runs(document)) for id, document in documents.items()}
    pairs = file_and_pair(tx, keys).new
    if not pairs:
        return
    paired = {id for pair in pairs for id in pair}
    known = {**documents, **load_documents(tx, paired - documents.keys())}
    runs = {id: _runs(known[id]) for id in paired}
    published = {id: (known[id].date or "~", known[id].key) for id in paired}
    copies = []
    for pair in sorted(pairs):
        original, copy = sorted(pair, key=published.__getitem__)
        shared = overlap(runs[original], runs[copy])
        if shared >= LEAST_OVERLAP:
            copies.append({"copy": copy, "original": original, "overlap": round(shared, 2)})
    tx.run(WRITE_NEAR_COPIES, copies=copies)


def _runs(document: AnnotatedDocument) -> frozenset[int]:
    """Leave out headers: two short mails to one long list of people are no copies."""
    spans = (s for s in document.annotations.sentences if s.kind != "dateline")
    return shingles(" ".join(document.text[span.start : span.end] for span in spans))
