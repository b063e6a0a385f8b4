"""Takes the words of documents that are being removed out of the corrections."""

from collections.abc import Collection, Sequence
from textwrap import shorten

from kg.coref.entities import document_names
from kg.graph import Transaction
from kg.graph.statements.corrections import (
    AMEND_CORRECTION,
    CORRECTIONS,
    DELETE_CORRECTION,
    NAMES_ELSEWHERE,
    CorrectionRow,
)
from kg.graph.statements.documents import STORED_DOCUMENTS
from kg.linking.changes import Changes
from kg.linking.corrections.anchors import Anchor, anchors_of, as_properties
from kg.linking.corrections.names import name_corrections
from kg.linking.documents import load_documents
from kg.linking.linker import reconsider
from kg.model import stable_id

_MERGES = ("merge-events", "merge-entities", "add-quote")


def forget_documents(tx: Transaction, keys: Collection[str], changes: Changes) -> None:
    """A correction keeps what it says of other documents, and goes if that is nothing."""

    def key_of(document: str) -> str:
        return tx.scope + stable_id(document)

    corrections = tx.rows(CORRECTIONS)
    lost_names, lost_words = _names_only_in(tx, keys, corrections)
    released: set[str] = set()
    for row in corrections:
        anchors = [anchor for anchor in anchors_of(row) if key_of(anchor.document) not in keys]
        names = [name for name in row["names"] if name not in lost_names]
        affected = names != row["names"] or any(key_of(id) in keys for id in row["documents"])
        if affected:
            changes.names.update(row["names"])
        if affected and len(anchors or names) < (2 if row["kind"] in _MERGES else 1):
            tx.run(DELETE_CORRECTION, id=row["id"])
            released.update(key_of(anchor.document) for anchor in anchors)
        elif affected or _may_cite_others(row, lost_words):
            kept = {"name": _description(row, anchors, names), "names": names}
            tx.run(AMEND_CORRECTION, id=row["id"], changes=as_properties(anchors) | kept)
    reconsider(tx, tx.column(STORED_DOCUMENTS, ids=sorted(released)), changes)


def _may_cite_others(row: CorrectionRow, lost_words: Collection[str]) -> bool:
    if row["names"]:
        return any(words in row["description"] for words in lost_words)
    # In format 1, a split is named after the event that it left.
    return row["kind"] == "split-event" and not row["starts"]


def _description(row: CorrectionRow, anchors: Sequence[Anchor], names: Sequence[str]) -> str:
    quotes = [f"“{shorten(anchor.quote, 80, placeholder='…')}”" for anchor in anchors[:2]]
    value = f" → {row['value']}" if row["value"] else ""
    return f"{row['kind'].replace('-', ' ')}: {' and '.join(quotes or names)}{value}"


def _names_only_in(
    tx: Transaction, keys: Collection[str], corrections: Sequence[CorrectionRow]
) -> tuple[set[str], set[str]]:
    """Return the full names, and the ways to write a name, that no other document has."""
    if not (named := [row for row in corrections if row["names"]]):
        return set(), set()
    apart = name_corrections(named).apart
    aliases = {
        alias
        for document in load_documents(tx, tx.column(STORED_DOCUMENTS, ids=list(keys))).values()
        for alias in document_names(document.annotations.entities, apart)[0]
        if any(alias.full in row["names"] or alias.text in row["description"] for row in named)
    }
    forms = [{"text": alias.text, "key": alias.key, "full": alias.full} for alias in aliases]
    found = tx.rows(NAMES_ELSEWHERE, aliases=forms, documents=list(keys))
    return (
        {alias.full for alias in aliases} - {row["full"] for row in found if row["named"]},
        {row["text"] for row in found if not row["written"]},
    )
