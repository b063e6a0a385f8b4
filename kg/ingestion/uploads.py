"""Decides what becomes of an upload whose name a different file already has."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from pathlib import PurePosixPath

from kg.errors import InputError
from kg.graph import Store, Transaction
from kg.graph.statements.documents import ORIGINS
from kg.graph.statements.jobs import SUBMISSIONS
from kg.ingestion.records import document_key
from kg.model import Document
from kg.model.codec import decode

Items = Sequence[Document | InputError]


def under_free_name(store: Store, name: str, items: Items, read: Callable[[str], Items]) -> Items:
    """Read the file as "report (2).pdf", or by the first such name that no other file has."""
    path, numbers, number = PurePosixPath(name), count(2), None
    while is_taken(store, name, items):
        number = next(numbers)
        name = f"{path.stem} ({number}){path.suffix}"
        items = read(name)
    if not number:
        return items
    held = store.read(lambda tx: _texts(tx, (item.id for item in _documents(items))))
    return [  # Ids that the file itself gives, as a table's, do not change with its name.
        replace(item, id=f"{item.id} ({number})")
        if isinstance(item, Document) and held.get(item.id, _substance(item)) != _substance(item)
        else item
        for item in items
    ]


def left_over(store: Store, name: str, items: Items) -> list[str]:
    """Return the keys of what the name held and this file does not, unless it has a fault."""
    if len(documents := _documents(items)) < len(items):
        return []
    held = {row["id"] for row in store.read(lambda tx: tx.rows(ORIGINS, source=name))}
    return [document_key(store.scope, id) for id in sorted(held - {d.id for d in documents})]


def is_taken(store: Store, name: str, items: Items) -> bool:
    """An unreadable file replaces nothing, and neither does one that only adds to what is held."""
    held = store.read(lambda tx: _texts(tx, (row["id"] for row in tx.rows(ORIGINS, source=name))))
    texts = set(map(_substance, _documents(items)))
    return bool(texts) and not texts.issuperset(held.values())


def _texts(tx: Transaction, ids: Iterable[str]) -> dict[str, str]:
    submissions = tx.column(SUBMISSIONS, ids=[document_key(tx.scope, id) for id in ids])
    return {d.id: _substance(d) for d in (decode(data, Document) for data in submissions)}


def _substance(document: Document) -> str:
    """A scan has no text until its job has run."""
    return document.scan_key or document.text


def _documents(items: Items) -> list[Document]:
    return [item for item in items if isinstance(item, Document)]
