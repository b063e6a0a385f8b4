"""An entity's timeline: chosen and sorted by date in the database, then by TLINKs within a date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from kg.graph import Transaction
from kg.graph.inference import LIKELY
from kg.graph.statements.jobs import WAITING
from kg.graph.statements.timeline import EARLIER_EVENTS, TIMELINE
from kg.model import Event, Interval, Timeline
from kg.timeline.events import load_events
from kg.timeline.targets import find_target


@dataclass(frozen=True)
class Filters:
    """Dates are ISO text at any precision; `KnowledgeGraph.timeline` explains each."""

    together: Sequence[str] = ()
    start: str | None = None
    end: str | None = None
    word: str | None = None
    factuality: Sequence[str] = ()
    min_sources: int = 1
    reported_by: str | None = None
    top: int | None = None
    limit: int | None = None
    offset: int = 0


def read_timeline(tx: Transaction, name: str, filters: Filters) -> Timeline:
    target = find_target(tx, name)
    deadline = str(Interval.of(filters.reported_by).latest) if filters.reported_by else None
    (chosen,) = tx.rows(
        TIMELINE,
        target=target.parameter(),
        together=[find_target(tx, other).parameter() for other in filters.together],
        start=Interval.of(filters.start).earliest if filters.start else None,
        end=Interval.of(filters.end).latest if filters.end else None,
        word=filters.word.lower() if filters.word else None,
        factuality=list(filters.factuality) or None,
        min_sources=filters.min_sources,
        # A month or a year of publication counts once it is over; the statement pads it with 99s.
        reported_by=deadline and _padded(deadline),
        top=filters.top,
        limit=filters.limit,
        offset=filters.offset,
    )
    events = list(_in_order(tx, load_events(tx, chosen["events"]), chosen["events"]))
    if deadline:
        reported = (_as_reported(event, deadline) for event in events)
        events = [event for event in reported if event.sources >= filters.min_sources]
    return Timeline(target.entity, tuple(events), chosen["total"], tx.value(WAITING))


def _padded(day: str) -> str:
    for size in (4, 7):
        if str(Interval.of(day[:size]).latest) == day:
            return f"{day[:size]}-99-99"[:10]
    return day


def _in_order(tx: Transaction, events: Mapping[str, Event], ids: list[str]) -> Iterator[Event]:
    present = [id for id in ids if id in events]
    groups = [list(group) for _, group in groupby(present, key=lambda id: events[id].date)]
    crowded = [id for group in groups if len(group) > 1 for id in group]
    rows = tx.rows(EARLIER_EVENTS, events=crowded, likely=LIKELY)
    earlier = {row["id"]: row["earlier"] for row in rows}
    for group in groups:
        yield from (events[id] for id in after_predecessors(group, earlier))


def after_predecessors(ids: list[str], earlier: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """Keep the order, but move each event's predecessors before it. A cycle is cut where met."""
    places = {id: place for place, id in enumerate(ids)}
    unvisited = set(ids)
    stack = [(id, False) for id in reversed(ids)]
    while stack:
        id, ready = stack.pop()
        if ready:
            yield id
        elif id in unvisited:
            unvisited.remove(id)
            first = sorted(unvisited.intersection(earlier.get(id, ())), key=places.__getitem__)
            stack += [(id, True), *((other, False) for other in reversed(first))]


def _as_reported(event: Event, deadline: str) -> Event:
    """Keep the quotes that were published by then, and say of the event only what they did."""
    mentions = tuple(
        mention
        for mention in event.mentions
        if mention.published and str(Interval.of(mention.published).latest) <= deadline
    )
    if len(mentions) == len(event.mentions) or not mentions:
        return event
    telling = next((m for m in mentions if m.statement == event.name), mentions[-1])
    documents = {mention.document for mention in mentions}
    return replace(
        event,
        name=telling.statement,
        factuality=telling.factuality,
        mentions=mentions,
        sources=len({m.document for m in mentions if m.copy_of not in documents}),
    )
