"""Which events a timeline holds: the user's filters, as the database takes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath

from kg.graph import Transaction
from kg.graph.statements.timeline import (
    COLLECTION_PAGE,
    DOCUMENT_EVENTS,
    ENTITY_PAGE,
    PLACE_EVENTS,
    TIMELINE,
    Chosen,
)
from kg.model import Interval
from kg.model.timeline import Review
from kg.timeline.targets import Target, find_target


@dataclass(frozen=True, kw_only=True)
class Filters:
    """Dates are ISO text at any precision; `KnowledgeGraph.timeline` explains each."""

    together: Sequence[str] = ()
    beside: Sequence[str] = ()
    document: str | None = None
    documents: Sequence[str] | None = None
    """The ids in the graph of those that `document` names."""
    about: str | None = None
    place: str | None = None
    start: str | None = None
    end: str | None = None
    word: str | None = None
    factuality: Sequence[str] = ()
    basis: Sequence[str] = ()
    min_sources: int = 1
    reported_by: str | None = None
    tag: str | None = None
    review: Review | None = None
    all: bool = False
    top: int | None = None
    limit: int | None = None
    offset: int = 0

    def lets_every_fact_pass(self) -> bool:
        return not self.in_words() and self.documents is None and self.top is None

    def in_words(self) -> tuple[str, ...]:
        phrases = {
            "together with {}": " and ".join(self.together),
            "in {}": self.document and PurePath(self.document).name,
            "about “{}”": self.about,
            "at {}": self.place,
            "from {}": self.start,
            "to {}": self.end,
            "with “{}” in a quote": self.word,
            "only {}": " or ".join(self.factuality),
            "only {} dates": " or ".join(self.basis),
            "at least {} independent sources": self.min_sources > 1 and self.min_sources,
            "as reported by {}": self.reported_by,
            "tagged {}": self.tag,
            "only {} rows": self.review,
            "every event, and not only facts": self.all,
            "the {} that matter most": self.top,
        }
        return tuple(phrase.format(value) for phrase, value in phrases.items() if value)


def choose_events(tx: Transaction, target: Target | None, filters: Filters) -> Chosen:
    """Return how many events pass, and the page of them that is asked for."""
    if filters.lets_every_fact_pass() and (page := _unfiltered_page(tx, target, filters)):
        return page
    parts = [part.parameter() for part in [target, *_narrowings(tx, filters)] if part]
    (chosen,) = tx.rows(
        TIMELINE,
        target=parts[0] if parts else None,
        also=parts[1:],
        all=filters.all,
        tag=" ".join(filters.tag.split()) if filters.tag else None,
        accepted=filters.review and filters.review == "accepted",
        start=Interval.of(filters.start).earliest if filters.start else None,
        end=Interval.of(filters.end).latest if filters.end else None,
        word=filters.word.lower() if filters.word else None,
        factuality=list(filters.factuality) or None,
        basis=[*filters.basis, "user"] if filters.basis else None,
        min_sources=filters.min_sources,
        reported_by=_last_day(filters.reported_by) if filters.reported_by else None,
        limit=filters.limit if filters.top is None else None,
        offset=filters.offset if filters.top is None else 0,
    )
    if filters.top is None:
        return chosen

    from kg.timeline.importance import most_important

    ids = [row["id"] for row in chosen["events"]]
    best = most_important(tx, ids, target.entities if target else (), filters.top)
    rows = [row for row in chosen["events"] if row["id"] in best]
    return {"total": len(rows), "events": rows[filters.offset :][: filters.limit]}


def _unfiltered_page(tx: Transaction, target: Target | None, filters: Filters) -> Chosen | None:
    """Return None for a target that has no index of its own."""
    if target is None:
        return tx.rows(COLLECTION_PAGE, offset=filters.offset, limit=filters.limit)[0]
    if len(target.entities) == 1 and not target.events:
        (entity,) = target.entities
        return tx.rows(ENTITY_PAGE, entity=entity, offset=filters.offset, limit=filters.limit)[0]
    return None


def _narrowings(tx: Transaction, filters: Filters) -> list[Target]:
    targets = [find_target(tx, name) for name in filters.together]
    if filters.documents is not None:
        told = tx.column(DOCUMENT_EVENTS, documents=list(filters.documents), all=filters.all)
        targets.append(Target(events=told))
    if filters.place:
        place = find_target(tx, filters.place)
        there = tx.column(PLACE_EVENTS, entities=list(place.entities))
        targets.append(Target(events=[*there, *place.events]))
    if filters.about:
        from kg.timeline.subjects import events_about

        targets.append(Target(events=events_about(tx, filters.about)))
    return targets


def _last_day(period: str) -> str:
    """A month or a year of publication counts once it is over; the statement pads it with 99s."""
    day = str(Interval.of(period).latest)
    for size in (4, 7):
        if str(Interval.of(day[:size]).latest) == day:
            return f"{day[:size]}-99-99"[:10]
    return day
