"""Statements that choose the events of a timeline, or of a view of the graph."""

from typing import Any, TypedDict

from kg.graph.statements import Rows, Values
from kg.model import Basis, Factuality


class ChosenEvent(TypedDict):
    """An event as the reports that count tell it."""

    id: str
    sources: int
    factuality: Factuality
    reports: list[str] | None
    """Their ids, or None if all count."""


class Chosen(TypedDict):
    total: int
    events: list[ChosenEvent]


class Telling(TypedDict):
    event: str
    mention: str
    role: str | None
    name: str
    factuality: Factuality


class Standing(TypedDict):
    id: str
    name: str
    date: str | None
    basis: Basis | None
    factuality: Factuality
    sources: int
    weight: float
    published: list[str]
    documents: list[str]
    central: bool


class DayCount(TypedDict):
    day: str
    naming: int
    written: int


class PeriodRow(TypedDict):
    earliest: str | None
    latest: str | None
    events: int
    happened: int


class EarlierRow(TypedDict):
    id: str
    earlier: list[str]


class StoryPlace(TypedDict):
    id: str
    position: str
    earliest: str | None
    latest: str | None
    story: str


class NeighbourhoodRow(TypedDict):
    centre: Any
    paths: list[list[Any]]
    total: int


TIMELINE = Rows[Chosen]("timeline/timeline")
COLLECTION_PAGE = Rows[Chosen]("timeline/collection_page")
ENTITY_PAGE = Rows[Chosen]("timeline/entity_page")
TELLINGS = Values[list[Telling]]("timeline/tellings")
STANDINGS = Values[list[Standing]]("timeline/standings")
DAY_COUNTS = Rows[DayCount]("timeline/day_counts")
DOCUMENT_EVENTS = Values[str]("timeline/document_events")
PLACE_EVENTS = Values[str]("timeline/place_events")
SUBJECT_EVENTS = Values[str]("timeline/subject_events")
ACTIVITY = Rows[PeriodRow]("timeline/activity")
EARLIER_EVENTS = Rows[EarlierRow]("timeline/earlier_events")
FIRST_DOCUMENTS = Values[str]("timeline/first_documents")
STORY_PLACES = Rows[StoryPlace]("timeline/story_places")
PHRASE_EVENTS = Values[str]("timeline/phrase_events")
NEIGHBOURHOOD = Rows[NeighbourhoodRow]("timeline/neighbourhood")
