"""How a correction finds its event mentions again: by their place in a quote."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from kg.graph import Transaction
from kg.graph.statements.corrections import (
    ANCHORS,
    ATTACH_CORRECTIONS,
    WRITE_PASSAGES,
    CorrectionRow,
)
from kg.linking.corrections.places import Reading
from kg.model import AnnotatedDocument, stable_id
from kg.model.ids import Place, mention_ids, places_of

_UNKNOWN = -1
PASSAGE = -2
"""The `occasion` of an anchor that is a passage of the user's choice, and no extracted mention."""
_PLAIN = str.maketrans("‘’“”–—‐", "''\"\"---")
_COLUMNS = ("documents", "quotes", "words", "offsets", "starts", "occasions")


class Anchor(NamedTuple):
    document: str
    quote: str
    words: str
    offset: int
    """Of the words in the quote."""
    start: int = _UNKNOWN
    """Of the words in the document. It decides between equal quotes."""
    occasion: int = _UNKNOWN
    """Which of several mentions of the same words; if there was only one, all that there are."""


def anchor_mentions(tx: Transaction, ids: Iterable[str]) -> list[Anchor]:
    return [Anchor(**row) for row in tx.rows(ANCHORS, mentions=list(ids))]


def as_properties(anchors: Sequence[Anchor]) -> dict[str, Any]:
    """A node cannot hold maps, so it holds a list for each field."""
    return {name: [anchor[place] for anchor in anchors] for place, name in enumerate(_COLUMNS)}


def anchors_of(row: CorrectionRow) -> list[Anchor]:
    if not row["quotes"]:
        return []
    quoted = zip(row["documents"], row["quotes"], row["words"], row["offsets"], strict=True)
    placed = zip(row["starts"], row["occasions"], strict=True)
    return [Anchor(*quote, *place) for quote, place in zip_longest(quoted, placed, fillvalue=())]


def attach_corrections(
    tx: Transaction,
    corrections: Iterable[CorrectionRow],
    documents: Mapping[str, AnnotatedDocument],
) -> set[str]:
    """Tie corrections to the mentions that stand where their anchors do; return those mentions."""
    targets: list[dict[str, str]] = []
    passages: list[dict[str, Any]] = []
    readings = {key: Reading(each.text, each.annotations) for key, each in documents.items()}
    for row in corrections:
        for anchor in anchors_of(row):
            key = tx.scope + stable_id(anchor.document)
            if not (document := documents.get(key)):
                continue
            within = anchor.offset, anchor.offset + len(anchor.words)
            if not (span := readings[key].find(anchor.quote, within, near=anchor.start)):
                continue
            if anchor.occasion == PASSAGE:
                found = [stable_id(document.key, "passage", row["number"])]
                properties = _passage(document, span, row["number"]) | {
                    "kg_id": tx.scope + found[0]
                }
                passages.append({"document": key, "start": span[0], "properties": properties})
            else:
                found = _mentions_at(Place(*span, anchor.occasion), document)
            targets += ({"correction": row["id"], "mention": tx.scope + id} for id in found)
    if passages:
        tx.run(WRITE_PASSAGES, passages=passages)
    if targets:
        tx.run(ATTACH_CORRECTIONS, targets=targets)
    return {target["mention"] for target in targets}


def _passage(document: AnnotatedDocument, span: tuple[int, int], number: int) -> dict[str, Any]:
    start, end = span
    words = " ".join(document.text[start:end].split())
    return dict.fromkeys(("lemma", "pos", "class", "tense", "aspect"), "") | {
        "document_key": document.key,
        "local_id": f"passage {number}",
        "name": words[:60],
        "text": document.text[start:end],
        "start": start,
        "end": end,
        "statement": words,
        "clause": "passage",
        "factuality": "happened",
        "fact": False,
        "clarity": 0,
        "published": document.date,
        "position": f"{document.date or '~'} {document.key[:8]} {start:08}",
    }


def _mentions_at(place: Place, document: AnnotatedDocument) -> list[str]:
    events = document.annotations.events
    ids = mention_ids(document.key, events)
    return [ids[event] for event in place.successors(places_of(events))]


def find_passage(document: str, text: str, typed: str, near: int) -> Anchor | None:
    """Find words as people type them: in any case, with straight quotes and plain hyphens."""
    pattern = r"\s+".join(map(re.escape, typed.translate(_PLAIN).split()))
    found = re.finditer(f"(?i){pattern}", text.translate(_PLAIN))
    if not (best := min(found, key=lambda match: abs(match.start() - near), default=None)):
        return None
    words = text[best.start() : best.end()]
    return Anchor(document, words, words, 0, best.start(), PASSAGE)
