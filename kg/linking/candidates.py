"""Finds, through an index, the documents with which new ones must be compared."""

from collections.abc import Iterable, Mapping

from kg.graph import Transaction
from kg.graph.statements.linking import CANDIDATES, WRITE_LINK_KEYS


def file_and_pair(tx: Transaction, keys: Mapping[str, Iterable[str]]) -> set[tuple[str, str]]:
    """File documents under their keys; return each with each other one that shares a key, once."""
    rows = [
        {"id": document, "keys": [tx.scope + key[:200] for key in sorted(own)]}
        for document, own in keys.items()
    ]
    tx.run(WRITE_LINK_KEYS, documents=rows)
    return {
        (min(row["id"], other), max(row["id"], other))
        for row in tx.rows(CANDIDATES, documents=rows)
        for other in row["candidates"]
        if other != row["id"]
    }
