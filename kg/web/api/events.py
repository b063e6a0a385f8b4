"""Timelines, and the evidence behind their events."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from kg import KnowledgeGraph
from kg.browse import Activity, read_activity
from kg.export import FORMATS
from kg.library.timeline import Timeline
from kg.model import Conflict, Entity, Event, Explanation, Factuality, Order
from kg.model.words import fold
from kg.web.api.paging import LARGEST, Page, Paged
from kg.web.collections import Graph, Reads

router = APIRouter(prefix="/collections/{collection}", tags=["events"])

Together = Annotated[
    list[str] | None, Query(alias="with", description="Others that must take part too.")
]


@dataclass
class Choice:
    """The arguments of `kg timeline`."""

    entity: Annotated[str, Query(description="Any alias, or a phrase.")]
    together: Together = None
    start: Annotated[str | None, Query(alias="from")] = None
    end: Annotated[str | None, Query(alias="to")] = None
    word: str | None = None
    factuality: Annotated[list[Factuality] | None, Query()] = None
    min_sources: Annotated[int, Query(ge=1, le=LARGEST)] = 1
    reported_by: str | None = None
    top: Annotated[int | None, Query(ge=1, le=LARGEST)] = None

    def read(self, graph: KnowledgeGraph, limit: int | None = None, offset: int = 0) -> Timeline:
        return graph.timeline(
            self.entity,
            *(self.together or ()),
            start=self.start,
            end=self.end,
            word=self.word,
            factuality=self.factuality or (),
            min_sources=self.min_sources,
            reported_by=self.reported_by,
            top=self.top,
            limit=limit,
            offset=offset,
        )


Chosen = Annotated[Choice, Depends()]


class TimelinePage(Page[Event]):
    entity: Entity
    total: int
    waiting: int


@router.get("/timeline")
def timeline(graph: Graph, choice: Chosen, window: Paged) -> TimelinePage:
    """An entity's events in order, undated ones last."""
    found = choice.read(graph, window.limit, window.offset)
    return TimelinePage(
        items=list(found.events),
        next_offset=window.next_offset(found.total),
        entity=found.entity,
        total=found.total,
        waiting=found.waiting,
    )


@router.get("/timeline/export", response_class=Response)
def export(graph: Graph, choice: Chosen, format: str) -> Response:
    """The whole timeline as a file, in one of the formats that /info lists."""
    found = choice.read(graph)
    content = found.export(format)
    name = "-".join([*re.findall("[a-z0-9]+", fold(found.entity.name))[:8], "timeline"])
    disposition = f'attachment; filename="{name}{FORMATS[format].suffix}"'
    return Response(content, 200, {"content-disposition": disposition}, FORMATS[format].media_type)


@router.get("/activity")
def activity(store: Reads, entity: str, together: Together = None) -> Activity:
    """All of an entity's events, counted by the days in which they may have fallen."""
    return store.read_settled(lambda tx: read_activity(tx, entity, together or ()))


@router.get("/events/{event}")
def why(graph: Graph, event: str) -> Explanation:
    """An event with its quotes, and the reasons for its date and its merges."""
    return graph.why(event)


@router.get("/events/{event}/order/{other}")
def order(graph: Graph, event: str, other: str) -> Order:
    """Whether one event is before, after or overlapping another."""
    return graph.order(event, other)


@router.get("/conflicts")
def conflicts(graph: Graph, window: Paged, event: str | None = None) -> Page[Conflict]:
    """Where sources disagree; with `event`, a full id, only about that one."""
    return window.page([found for found in graph.conflicts() if not event or event in found.events])
