"""The order in which the rules in cypher/infer/ run. docs/inference.md explains them."""

from collections.abc import Collection

from kg.graph.database import Transaction
from kg.graph.statements import Values
from kg.graph.statements.events import ORDER_FACTS
from kg.graph.statements.infer import (
    ANCHOR_BY_DISTANCE,
    ANCHOR_BY_USER,
    ANCHOR_SIMULTANEOUS,
    ANCHOR_TO_TIME,
    BOUNDS_FROM_ANCHORS,
    BOUNDS_FROM_EVENTS,
    CARRY_CLOCK,
    DATE_EVENTS,
    DENOTE_TIMES,
    FORGET_SHARED_CONTRADICTIONS,
    KEEP_LOCAL_BOUNDS,
    MARK_CYCLES,
    NARROW_BOUNDS,
    NARROWED_EVENTS,
    PRESUME_BY_MODEL,
    PRESUME_NEWS,
    SHARE_BOUNDS,
)
from kg.model.relations import LIKELY, MEANINGS, TRUSTED

_SURE_MERGE = 0.8
"""A coreference link needs this score to carry dates."""
_SETTINGS = {"likely": LIKELY, "trusted": TRUSTED, "meanings": MEANINGS}


def date_within_documents(tx: Transaction, documents: Collection[str]) -> None:
    """Give each event mention the anchor and bounds that follow from its own document."""
    if not documents:
        return
    tx.run(DENOTE_TIMES, documents=list(documents))
    _fire(tx, MARK_CYCLES, documents)
    _fire(tx, ANCHOR_BY_USER, documents)
    _fire(tx, ANCHOR_TO_TIME, documents)
    while _fire(tx, ANCHOR_BY_DISTANCE, documents) or _fire(tx, ANCHOR_SIMULTANEOUS, documents):
        pass
    _narrow(tx, documents, BOUNDS_FROM_ANCHORS, stage="document")
    tx.run(KEEP_LOCAL_BOUNDS, documents=list(documents))
    for rule in (PRESUME_BY_MODEL, PRESUME_NEWS, ANCHOR_BY_DISTANCE, CARRY_CLOCK):
        _fire(tx, rule, documents)


def date_across_documents(tx: Transaction, events: Collection[str]) -> set[str]:
    """Date changed events, and those whose bounds they narrow. Return the times that they leave."""
    touched = tx.value(SHARE_BOUNDS, events=list(events), sure=_SURE_MERGE)
    changed = {*events, *tx.value(NARROWED_EVENTS, documents=touched)}
    tx.run(FORGET_SHARED_CONTRADICTIONS, documents=touched)
    _narrow(tx, touched, BOUNDS_FROM_EVENTS, stage="sources")
    changed.update(tx.value(NARROWED_EVENTS, documents=touched))
    left = tx.value(DATE_EVENTS, events=sorted(changed))
    tx.run(ORDER_FACTS, events=sorted(changed))
    return set(left)


def _narrow(
    tx: Transaction, documents: Collection[str], start: Values[list[str]], stage: str
) -> None:
    """Narrow bounds to a fixed point.

    A document in which a contradiction turns up starts over with that mention fenced off, so that
    no bound stays that came through it.
    """
    while documents:
        mentions = tx.value(start, documents=list(documents), trusted=TRUSTED)
        contradicted: set[str] = set()
        while mentions:
            (row,) = tx.rows(NARROW_BOUNDS, mentions=mentions, stage=stage, **_SETTINGS)
            mentions = row["mentions"]
            contradicted.update(row["contradicted"])
        documents = contradicted


def _fire(tx: Transaction, rule: Values[int], documents: Collection[str]) -> bool:
    return bool(tx.value(rule, documents=list(documents), **_SETTINGS))
