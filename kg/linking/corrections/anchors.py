"""How a correction finds its event mentions again: by their place in a quote."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from kg.graph import Transaction
from kg.graph.statements.corrections import ANCHORS, ATTACH_CORRECTIONS, CorrectionRow
from kg.model import AnnotatedDocument, stable_id
from kg.model.ids import Place, mention_ids, places_of

_UNKNOWN = -1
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
    for row in corrections:
        for anchor in anchors_of(row):
            if document := documents.get(tx.scope + stable_id(anchor.document)):
                found = _mentions_at(anchor, document)
                targets += ({"correction": row["id"], "mention": tx.scope + id} for id in found)
    if targets:
        tx.run(ATTACH_CORRECTIONS, targets=targets)
    return {target["mention"] for target in targets}


def _mentions_at(anchor: Anchor, document: AnnotatedDocument) -> list[str]:
    if not (span := locate(anchor, document)):
        return []
    events = document.annotations.events
    ids = mention_ids(document.key, events)
    return [ids[event] for event in Place(*span, anchor.occasion).successors(places_of(events))]


def locate(anchor: Anchor, document: AnnotatedDocument) -> tuple[int, int] | None:
    """Return where the words now stand, however the text around their quote has changed."""
    before, after = anchor.quote[: anchor.offset], anchor.quote[anchor.offset + len(anchor.words) :]
    pattern = rf"{_loosely(before)}\s*({_loosely(anchor.words)})\s*{_loosely(after)}"
    sentence_starts = {sentence.start for sentence in document.annotations.sentences}

    def unlikeliness(match: re.Match[str]) -> tuple[bool, bool, int]:
        distance = abs(match.start(1) - anchor.start)
        start = match.start() if before.strip() else match.start(1)
        return distance > 0, start not in sentence_starts, distance

    best = min(re.finditer(pattern, document.text), key=unlikeliness, default=None)
    return best.span(1) if best else None


def _loosely(text: str) -> str:
    return r"\s+".join(map(re.escape, text.split()))
