"""Marks documents that are near copies of earlier ones."""

from collections.abc import Mapping

from kg.coref.copies import LEAST_OVERLAP, copy_keys, overlap, shingles
from kg.graph import Transaction
from kg.graph.statements.documents import TEXTS
from kg.graph.statements.linking import WRITE_NEAR_COPIES
from kg.linking.candidates import file_and_pair
from kg.model import AnnotatedDocument


def link_copies(tx: Transaction, documents: Mapping[str, AnnotatedDocument]) -> None:
    keys = {id: copy_keys(shingles(document.text)) for id, document in documents.items()}
    pairs = file_and_pair(tx, keys)
    if not pairs:
        return
    rows = tx.rows(TEXTS, documents=list({id for pair in pairs for id in pair}))
    runs = {row["id"]: shingles(row["text"]) for row in rows}
    published = {row["id"]: row["published"] for row in rows}
    copies = []
    for pair in sorted(pairs):
        original, copy = sorted(pair, key=published.__getitem__)
        shared = overlap(runs[original], runs[copy])
        if shared >= LEAST_OVERLAP:
            copies.append({"copy": copy, "original": original, "overlap": round(shared, 2)})
    tx.run(WRITE_NEAR_COPIES, copies=copies)
