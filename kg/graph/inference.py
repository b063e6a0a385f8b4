"""The order in which the rules in cypher/infer/ run. docs/inference.md explains them."""

from collections.abc import Collection

from kg.graph.database import Transaction

LIKELY = 0.5
"""A TLINK to a time needs this confidence to anchor its event."""
TRUSTED = 0.7
"""A TLINK needs this confidence to carry bounds and to prove an order."""

PRESUMPTIONS = (
    "infer/presume_nearby_time",
    "infer/find_occasion",
    "infer/presume_occasion",
    "infer/presume_news",
    "infer/presume_headline",
    "infer/presume_governed",
    "infer/presume_same_word",
)
"""From the surest to the boldest: each dates only what the earlier ones have left."""


def date_within_documents(tx: Transaction, documents: Collection[str]) -> None:
    """Give each event mention the anchor and bounds that follow from its own document."""
    if not documents:
        return
    tx.rows("write/times", documents=list(documents))
    _fire(tx, "infer/mark_cycles", documents)
    _fire(tx, "infer/anchor_by_user", documents)
    _fire(tx, "infer/anchor_to_time", documents)
    while _fire(tx, "infer/anchor_simultaneous", documents):
        pass
    _narrow(tx, documents, "infer/bounds_from_anchors", stage="document")
    _fire(tx, "infer/keep_local_bounds", documents)
    for rule in PRESUMPTIONS:
        _fire(tx, rule, documents)


def date_across_documents(tx: Transaction, events: Collection[str]) -> set[str]:
    """Date changed events, and those whose bounds they narrow. Return the times that they leave."""
    touched = tx.value("infer/share_bounds", events=list(events))
    changed = {*events, *tx.value("read/narrowed_events", documents=touched)}
    _fire(tx, "infer/forget_shared_contradictions", touched)
    _narrow(tx, touched, "infer/bounds_from_events", stage="sources")
    changed.update(tx.value("read/narrowed_events", documents=touched))
    return set(tx.value("infer/date_events", events=sorted(changed)))


def _narrow(tx: Transaction, documents: Collection[str], start: str, stage: str) -> None:
    """Narrow bounds to a fixed point.

    A document in which a contradiction turns up starts over with that mention fenced off, so that
    no bound stays that came through it.
    """
    while documents:
        mentions = tx.value(start, documents=list(documents), trusted=TRUSTED)
        contradicted: set[str] = set()
        while mentions:
            (row,) = tx.rows("infer/narrow_bounds", mentions=mentions, trusted=TRUSTED, stage=stage)
            mentions = row["mentions"]
            contradicted.update(row["contradicted"])
        documents = contradicted


def _fire(tx: Transaction, rule: str, documents: Collection[str]) -> bool:
    return bool(tx.value(rule, documents=list(documents), likely=LIKELY, trusted=TRUSTED))
