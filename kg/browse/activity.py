"""How a timeline's events are spread over time, without the cost of their quotes."""

from dataclasses import dataclass

from kg.graph import Transaction
from kg.graph.statements.timeline import ACTIVITY
from kg.model import Entity
from kg.timeline.selection import Filters, choose_events
from kg.timeline.targets import find_target


@dataclass(frozen=True)
class Period:
    """The days in which some events may have fallen. None is unbounded."""

    earliest: str | None
    latest: str | None
    events: int
    happened: int
    """The others are planned, possible or denied."""


@dataclass(frozen=True)
class Activity:
    entity: Entity | None
    periods: list[Period]


def read_activity(tx: Transaction, name: str | None, filters: Filters) -> Activity:
    target = None if name is None else find_target(tx, name)
    chosen = choose_events(tx, target, filters)["events"]
    rows = tx.rows(ACTIVITY, events=[row["id"] for row in chosen])
    return Activity(target.entity if target else None, [Period(**row) for row in rows])
