"""Timelines, and the evidence behind their events."""

import re
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from kg import KnowledgeGraph
from kg.browse import Activity, read_activity
from kg.export import FORMATS
from kg.library.timeline import Timeline
from kg.model import Basis, Conflict, Entity, Event, Explanation, Factuality, Hit, Order, Suggestion
from kg.model.timeline import Review
from kg.model.words import fold
from kg.timeline.selection import Filters
from kg.web.api.paging import LARGEST, Page, Paged
from kg.web.collections import Graph, Reads

router = APIRouter(prefix="/collections/{collection}", tags=["events"])

Named = Annotated[
    str | None, Query(description="Any alias, or a phrase; with none, the whole collection.")
]
Together = Annotated[
    list[str] | None, Query(alias="with", description="Others that must take part too.")
]


@dataclass
class Choice:
    """The arguments of `kg timeline`."""

    entity: Named = None
    together: Together = None
    beside: Annotated[list[str] | None, Query(description="Others to add the events of.")] = None
    document: str | None = None
    about: str | None = None
    place: str | None = None
    start: Annotated[str | None, Query(alias="from")] = None
    end: Annotated[str | None, Query(alias="to")] = None
    word: str | None = None
    factuality: Annotated[list[Factuality] | None, Query()] = None
    basis: Annotated[list[Basis] | None, Query()] = None
    min_sources: Annotated[int, Query(ge=1, le=LARGEST)] = 1
    reported_by: str | None = None
    tag: str | None = None
    review: Review | None = None
    all: bool = False
    top: Annotated[int | None, Query(ge=1, le=LARGEST)] = None

    def read(self, graph: KnowledgeGraph, limit: int | None = None, offset: int = 0) -> Timeline:
        return graph.timeline(
            self.entity,
            *(self.together or ()),
            beside=self.beside or (),
            tag=self.tag,
            review=self.review,
            document=self.document,
            about=self.about,
            place=self.place,
            start=self.start,
            end=self.end,
            word=self.word,
            factuality=self.factuality or (),
            basis=self.basis or (),
            all=self.all,
            min_sources=self.min_sources,
            reported_by=self.reported_by,
            top=self.top,
            limit=limit,
            offset=offset,
        )


Chosen = Annotated[Choice, Depends()]


class TimelinePage(Page[Event]):
    entity: Entity | None
    total: int
    waiting: int
    namesakes: list[Entity]


@router.get("/timeline")
def timeline(graph: Graph, choice: Chosen, window: Paged) -> TimelinePage:
    """Events in order, undated ones last."""
    found = choice.read(graph, window.limit, window.offset)
    return TimelinePage(
        items=list(found.events),
        next_offset=window.next_offset(found.total),
        entity=found.entity,
        total=found.total,
        waiting=found.waiting,
        namesakes=list(found.namesakes),
    )


@router.get("/timeline/export", response_class=Response)
def export(graph: Graph, choice: Chosen, format: str) -> Response:
    """The whole timeline as a file, in one of the formats that /info lists."""
    choice.all |= format == "semeval"  # That task chooses among all events in its own way.
    found = choice.read(graph)
    content = found.export(format)
    subject = found.entity.name if found.entity else graph.collection
    name = "-".join([*re.findall("[a-z0-9]+", fold(subject))[:8], "timeline"])
    disposition = f'attachment; filename="{name}{FORMATS[format].suffix}"'
    return Response(content, 200, {"content-disposition": disposition}, FORMATS[format].media_type)


@router.get("/activity")
def activity(
    store: Reads, entity: Named = None, together: Together = None, all: bool = False
) -> Activity:
    """A whole timeline's events, counted by the days in which they may have fallen."""
    filters = Filters(together=together or (), all=all)
    return store.read_settled(lambda tx: read_activity(tx, entity, filters))


@router.get("/events/{event}")
def why(
    graph: Graph,
    event: str,
    entity: str | None = None,
    document: str | None = None,
    reported_by: str | None = None,
) -> Explanation:
    """An event with its quotes and reasons, told as in a timeline with these filters."""
    return graph.why(event, entity=entity, document=document, reported_by=reported_by)


@router.get("/events/{event}/order/{other}")
def order(graph: Graph, event: str, other: str) -> Order:
    """Whether one event is before, after or overlapping another."""
    return graph.order(event, other)


@router.get("/search")
def search(graph: Graph, window: Paged, text: str) -> Page[Hit]:
    """The sentences with all of the words, and the "phrases", in `text`."""
    return window.page_from(graph.search(text, limit=window.limit + 1, offset=window.offset))


@router.get("/conflicts")
def conflicts(graph: Graph, window: Paged, event: str | None = None) -> Page[Conflict]:
    """Where sources disagree; with `event`, a full id, only about that one."""
    return window.page([found for found in graph.conflicts() if not event or event in found.events])


@router.get("/suggestions")
def suggestions(graph: Graph, window: Paged) -> Page[Suggestion]:
    """Pairs of rows that may be one event, the likeliest first."""
    return window.page_from(graph.suggestions(limit=window.limit + 1, offset=window.offset))
