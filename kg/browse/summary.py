"""The size of a collection, and how much of it is still to come."""

from dataclasses import dataclass

from kg.graph import Transaction
from kg.graph.statements.collection import SUMMARY
from kg.graph.statements.jobs import WAITING
from kg.graph.statements.upgrade import COUNT_OUTDATED
from kg.runtime.fingerprint import fingerprint


@dataclass(frozen=True)
class Summary:
    documents: int
    undated: int
    failed: int
    entities: int
    events: int
    waiting: int
    """Documents that are accepted but not yet in the timelines."""
    outdated: int
    """Documents that other models or rules have read."""


def read_summary(tx: Transaction) -> Summary:
    (counts,) = tx.rows(SUMMARY)
    outdated = tx.value(COUNT_OUTDATED, fingerprint=fingerprint())
    return Summary(**counts, waiting=tx.value(WAITING), outdated=outdated)
