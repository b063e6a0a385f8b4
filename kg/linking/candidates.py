"""Finds, through an index, the documents with which new ones must be compared."""

from collections.abc import Iterable, Mapping

from kg.graph import Transaction


def file_and_pair(tx: Transaction, keys: Mapping[str, Iterable[str]]) -> set[tuple[str, str]]:
    """File documents under their keys; return each with each other one that shares a key, once."""
    rows = [
        {"id": document, "keys": [tx.scope + key[:200] for key in sorted(own)]}
        for document, own in keys.items()
    ]
    tx.rows("write/link_keys", documents=rows)
    return {
        (min(row["id"], other), max(row["id"], other))
        for row in tx.rows("read/candidates", documents=rows)
        for other in row["candidates"]
        if other != row["id"]
    }
