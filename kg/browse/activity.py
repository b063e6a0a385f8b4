"""How an entity's events are spread over time, without the cost of their quotes."""

from collections.abc import Sequence
from dataclasses import dataclass

from kg.graph import Transaction
from kg.graph.statements.timeline import ACTIVITY
from kg.model import Entity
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
    entity: Entity
    periods: list[Period]


def read_activity(tx: Transaction, name: str, together: Sequence[str] = ()) -> Activity:
    target = find_target(tx, name)
    others = [find_target(tx, other).parameter() for other in together]
    rows = tx.rows(ACTIVITY, target=target.parameter(), together=others)
    return Activity(target.entity, [Period(**row) for row in rows])
