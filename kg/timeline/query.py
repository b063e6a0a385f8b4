"""A timeline: chosen and sorted by date in the database, then by TLINKs within a date."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from kg.graph import Transaction
from kg.graph.statements.jobs import WAITING
from kg.graph.statements.timeline import EARLIER_EVENTS, TELLINGS, ChosenEvent, Telling
from kg.model import Event, Timeline
from kg.model.relations import LIKELY
from kg.timeline.events import find_event, load_events
from kg.timeline.selection import Filters, choose_events
from kg.timeline.targets import Target, find_target, side_by_side


def read_timeline(tx: Transaction, name: str | None, filters: Filters) -> Timeline:
    """Return the timeline of an entity or a phrase, or with no name that of the collection."""
    names = [*([] if name is None else [name]), *filters.beside]
    target = side_by_side([find_target(tx, each) for each in names]) if names else None
    chosen = choose_events(tx, target, filters)
    events = _as_told(tx, chosen["events"], target, filters)
    return Timeline(
        target.entity if target else None,
        tuple(_in_order(tx, events, [row["id"] for row in chosen["events"]])),
        chosen["total"],
        tx.value(WAITING),
        target.namesakes if target else (),
        filters.in_words(),
    )


def read_row(tx: Transaction, id: str, name: str | None, filters: Filters) -> Event:
    """Return an event as such a timeline tells it or, if the filters keep it out, as it is."""
    event = find_event(tx, id)
    if name is None and filters == Filters():
        return event
    key = tx.scope + event.id
    chosen = choose_events(
        tx, Target(events=[key]), Filters(reported_by=filters.reported_by, all=True)
    )
    target = None if name is None else find_target(tx, name)
    return _as_told(tx, chosen["events"], target, filters).get(key, event)


def _as_told(
    tx: Transaction, chosen: list[ChosenEvent], target: Target | None, filters: Filters
) -> dict[str, Event]:
    rows = {row["id"]: row for row in chosen}
    stored = load_events(tx, rows)
    entities = list(target.entities) if target else []
    return {
        id: _told(stored[id], rows[id], telling, tx.scope)
        for telling in tx.value(
            TELLINGS, rows=chosen, entities=entities, documents=filters.documents
        )
        if (id := telling["event"]) in stored
    }


def _told(event: Event, row: ChosenEvent, telling: Telling, scope: str) -> Event:
    """Keep the reports that count, with the one that tells the row first."""
    reports = [m for m in event.mentions if not row["reports"] or scope + m.id in row["reports"]]
    reports.sort(key=lambda m: (scope + m.id != telling["mention"], m.published or "~"))
    quotes = [mention for mention in reports if mention.origin != "written"]
    return replace(
        event,
        name=telling["name"],
        factuality=telling["factuality"],
        mentions=tuple(quotes or reports),
        sources=max(row["sources"], 1),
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
