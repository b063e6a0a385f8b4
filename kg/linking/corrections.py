"""Applies the user's stored corrections to what is being linked."""

from collections.abc import Iterable, Mapping

from kg.coref.entities import NameCorrections
from kg.graph import Transaction
from kg.graph.statements.corrections import ATTACH_CORRECTIONS, CorrectionRow
from kg.linking.pairs import mention_id
from kg.model import AnnotatedDocument, stable_id


def name_corrections(corrections: Iterable[CorrectionRow]) -> NameCorrections:
    merged: list[tuple[str, str]] = []
    apart: set[str] = set()
    renamed: dict[str, str] = {}
    for row in corrections:
        names = row["names"]
        if row["kind"] == "merge-entities":
            merged += [(names[0], other) for other in names[1:]]
        elif row["kind"] == "split-entity":
            apart.update(names)
            merged = [pair for pair in merged if not set(pair) & set(names)]
        elif row["kind"] == "rename-entity" and row["value"]:
            renamed.pop(names[0], None)  # The latest name must come last.
            renamed[names[0]] = row["value"]
    return NameCorrections(tuple(merged), frozenset(apart), renamed)


def attach_corrections(
    tx: Transaction,
    corrections: Iterable[CorrectionRow],
    documents: Mapping[str, AnnotatedDocument],
) -> set[str]:
    """Find each correction's quotes, wherever they now stand; return those mentions."""
    targets = []
    for row in corrections:
        quotes = zip(row["documents"], row["quotes"], row["words"], row["offsets"], strict=False)
        for document_id, quote, words, offset in quotes:
            document = documents.get(tx.scope + stable_id(document_id))
            if document and (event := _find_event(document, quote, words, offset)):
                mention = mention_id(tx, (document.key, event))
                targets.append({"correction": row["id"], "mention": mention})
    if targets:
        tx.run(ATTACH_CORRECTIONS, targets=targets)
    return {target["mention"] for target in targets}


def _find_event(document: AnnotatedDocument, quote: str, words: str, offset: int) -> str | None:
    candidates = [
        (abs(event.start - sentence.start - offset), event.start, event.id)
        for sentence in document.annotations.sentences
        if document.text[sentence.start : sentence.end].split() == quote.split()
        for event in document.annotations.events
        if sentence.start <= event.start < sentence.end and event.text.split() == words.split()
    ]
    return min(candidates)[2] if candidates else None
