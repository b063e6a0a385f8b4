"""The size of a collection, and how much of it is still to come."""

from dataclasses import dataclass

from kg.graph import Transaction
from kg.graph.statements.collection import SUMMARY
from kg.graph.statements.jobs import WAITING


@dataclass(frozen=True)
class Summary:
    documents: int
    undated: int
    failed: int
    entities: int
    events: int
    waiting: int
    """Documents that are accepted but not yet in the timelines."""


def read_summary(tx: Transaction) -> Summary:
    (counts,) = tx.rows(SUMMARY)
    return Summary(**counts, waiting=tx.value(WAITING))
