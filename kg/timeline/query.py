"""A timeline: the rows that are chosen, each as its best report tells it."""

from dataclasses import replace

from kg.graph import Transaction
from kg.graph.statements.jobs import WAITING
from kg.graph.statements.timeline import TELLINGS, ChosenEvent, Telling
from kg.model import Event, Timeline
from kg.timeline.events import find_event, load_events
from kg.timeline.selection import Filters, choose_events
from kg.timeline.sequence import by_links, choose_page, storyteller
from kg.timeline.targets import Target, find_target, side_by_side


def read_timeline(tx: Transaction, name: str | None, filters: Filters) -> Timeline:
    """Return the timeline of an entity or a phrase, or with no name that of the collection."""
    names = [*([] if name is None else [name]), *filters.beside]
    target = side_by_side([find_target(tx, each) for each in names]) if names else None
    document = storyteller(tx, target, filters)
    chosen = choose_page(tx, target, filters, document)
    events = _as_told(tx, chosen["events"], target, filters)
    ids = [row["id"] for row in chosen["events"] if row["id"] in events]
    return Timeline(
        target.entity if target else None,
        tuple(events[id] for id in (ids if document else by_links(tx, events, ids))),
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
