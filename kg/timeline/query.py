"""A timeline: chosen and sorted by date in the database, then by TLINKs within a date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from kg.graph import Transaction
from kg.graph.statements.jobs import WAITING
from kg.graph.statements.timeline import EARLIER_EVENTS, TELLINGS, ChosenEvent, Telling
from kg.model import Event, Timeline
from kg.model.relations import LIKELY
from kg.timeline.events import load_events
from kg.timeline.selection import Filters, choose_events
from kg.timeline.targets import find_target


def read_timeline(tx: Transaction, name: str | None, filters: Filters) -> Timeline:
    """Return the timeline of an entity or a phrase, or with no name that of the collection."""
    target = None if name is None else find_target(tx, name)
    chosen = choose_events(tx, target, filters)
    rows = {row["id"]: row for row in chosen["events"]}
    stored = load_events(tx, rows)
    tellings = tx.value(
        TELLINGS,
        rows=chosen["events"],
        entities=list(target.entities) if target else [],
        documents=filters.documents,
    )
    events = {
        id: _as_told(stored[id], rows[id], telling, tx.scope)
        for telling in tellings
        if (id := telling["event"]) in stored
    }
    return Timeline(
        target.entity if target else None,
        tuple(_in_order(tx, events, list(rows))),
        chosen["total"],
        tx.value(WAITING),
        target.namesakes if target else (),
    )


def _as_told(event: Event, row: ChosenEvent, telling: Telling, scope: str) -> Event:
    """Keep the reports that count, and say of the event what the first of them does."""
    reports = [m for m in event.mentions if not row["reports"] or scope + m.id in row["reports"]]
    reports.sort(key=lambda m: (scope + m.id != telling["mention"], m.published or "~"))
    if not reports:  # A linker has just changed the event, so the read will be repeated.
        return event
    return replace(
        event,
        name=reports[0].statement,
        factuality=reports[0].factuality,
        mentions=tuple(reports),
        sources=row["sources"],
        role=telling["role"],
    )


def _in_order(tx: Transaction, events: Mapping[str, Event], ids: list[str]) -> Iterator[Event]:
    present = [id for id in ids if id in events]
    moments = groupby(present, key=lambda id: (events[id].date, events[id].time))
    groups = [list(group) for _, group in moments]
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
