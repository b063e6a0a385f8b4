"""The size of a collection, and how much of it is still to come."""

from dataclasses import dataclass

from kg.graph import Transaction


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
    (counts,) = tx.rows("read/summary")
    return Summary(**counts, waiting=tx.value("read/waiting"))
