"""Statements that choose the events of a timeline, or of a view of the graph."""

from typing import Any, TypedDict

from kg.graph.statements import Rows, Values


class Chosen(TypedDict):
    total: int
    events: list[str]


class PeriodRow(TypedDict):
    earliest: str | None
    latest: str | None
    events: int
    happened: int


class EarlierRow(TypedDict):
    id: str
    earlier: list[str]


class NeighbourhoodRow(TypedDict):
    centre: Any
    paths: list[list[Any]]
    total: int


TIMELINE = Rows[Chosen]("timeline/timeline")
ACTIVITY = Rows[PeriodRow]("timeline/activity")
EARLIER_EVENTS = Rows[EarlierRow]("timeline/earlier_events")
PHRASE_EVENTS = Values[str]("timeline/phrase_events")
NEIGHBOURHOOD = Rows[NeighbourhoodRow]("timeline/neighbourhood")
