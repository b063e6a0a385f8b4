"""The order of rows: by date, and in one document's timeline as its story goes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import groupby

from kg.graph import Transaction
from kg.graph.statements.timeline import (
    EARLIER_EVENTS,
    FIRST_DOCUMENTS,
    STORY_PLACES,
    Chosen,
    StoryPlace,
)
from kg.model import Event
from kg.model.relations import LIKELY, after_predecessors
from kg.timeline.selection import Filters, choose_events
from kg.timeline.targets import Target

_LAST = "~"
"""Sorts after any date or time of day."""


def storyteller(tx: Transaction, target: Target | None, filters: Filters) -> str | None:
    """Return the one document that is asked for, or of which every event is."""
    documents = filters.documents
    if documents is None and target is None and filters.all:
        documents = tx.column(FIRST_DOCUMENTS)
    return documents[0] if documents and len(documents) == 1 else None


def choose_page(
    tx: Transaction, target: Target | None, filters: Filters, document: str | None
) -> Chosen:
    """A document's story is put in order as a whole, and only then cut into pages."""
    if document is None:
        return choose_events(tx, target, filters)
    whole = choose_events(tx, target, replace(filters, offset=0, limit=None))
    rows = {row["id"]: row for row in whole["events"]}
    ids = in_story_order(tx.rows(STORY_PLACES, events=list(rows), document=document))
    page = ids[filters.offset :][: filters.limit]
    return {"total": whole["total"], "events": [rows[id] for id in page]}


def by_links(tx: Transaction, events: Mapping[str, Event], ids: list[str]) -> list[str]:
    """Where several documents tell of one date, the TLINKs of each have their say."""
    moments = groupby(ids, key=lambda id: (events[id].date, events[id].time))
    groups = [list(group) for _, group in moments]
    crowded = [id for group in groups if len(group) > 1 for id in group]
    rows = tx.rows(EARLIER_EVENTS, events=crowded, likely=LIKELY)
    earlier = {row["id"]: row["earlier"] for row in rows}
    return [id for group in groups for id in after_predecessors(group, earlier)]


def in_story_order(rows: Sequence[StoryPlace]) -> list[str]:
    """No row comes before one whose days are all earlier. The story decides the rest."""
    places = {row["id"]: row["story"] for row in rows}
    dated = [row for row in rows if not row["position"].startswith(_LAST)]
    # A row that other sources or the user date differently must not drag the undated along.
    taken = sorted(places[row["id"]] for row in dated)
    places |= dict(zip(list(_within_bounds(dated, places)), taken, strict=True))
    return list(_within_bounds(rows, places))


def _within_bounds(rows: Sequence[StoryPlace], places: Mapping[str, str]) -> Iterator[str]:
    """Of the rows that no other has to precede, always take the one with the first place."""
    bounds = {row["id"]: _bounds(row) for row in rows}
    waiting = sorted(bounds, key=lambda id: bounds[id][0], reverse=True)
    free: list[tuple[str, str]] = []
    done = set()
    for due in sorted(bounds, key=lambda id: bounds[id][1]):
        while waiting and bounds[waiting[-1]][0] <= bounds[due][1]:
            heappush(free, (places[waiting[-1]], waiting.pop()))
        while due not in done:
            _, id = heappop(free)
            done.add(id)
            yield id


def _bounds(row: StoryPlace) -> tuple[str, str]:
    moment = row["position"].partition(" ")[0]
    if _LAST in moment[1:] and not moment.startswith(_LAST):  # A day, and any time of day.
        return moment, moment
    return row["earliest"] or "", (row["latest"] or "") + 2 * _LAST
