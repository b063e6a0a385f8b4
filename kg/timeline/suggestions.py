"""Rows that may tell of one event, but not surely enough to be merged."""

from kg.graph import Transaction
from kg.graph.statements.events import SUGGESTIONS
from kg.model import Suggestion
from kg.timeline.events import load_events

_LIKELY = 0.4
_ALL = 2**31 - 1


def find_suggestions(tx: Transaction, limit: int | None, offset: int) -> list[Suggestion]:
    rows = tx.rows(
        SUGGESTIONS, likely=_LIKELY, offset=offset, limit=_ALL if limit is None else limit
    )
    events = load_events(tx, {id for row in rows for id in (row["first"], row["second"])})
    return [
        Suggestion(events[row["first"]], events[row["second"]], row["score"], row["reason"])
        for row in rows
    ]
