"""A timeline as flat rows, for spreadsheets and data frames."""

from datetime import date

from kg.export.wording import Citations, filters, quotations
from kg.model import Event, Mention, Timeline

Cell = str | int | date | None

EVENT_COLUMNS = (
    "date",
    "earliest",
    "latest",
    "event",
    "factuality",
    "marks",
    "quote",
    "file",
    "page",
    "published",
    "sources",
    "also_in",
    "entities",
    "id",
    "time",
    "according_to",
    "cited_as",
    "note",
    "tags",
    "original",
    "accepted",
    "filters",
    "exported",
)
MENTION_COLUMNS = (
    "date",
    "event",
    "quote",
    "file",
    "page",
    "title",
    "published",
    "factuality",
    "according_to",
    "near_copy_of",
    "id",
)


def event_rows(timeline: Timeline) -> list[tuple[Cell, ...]]:
    """Return a row for each event, quoting its first report."""
    citations = Citations(timeline)
    provenance = filters(timeline), date.today()  # A table has no other place for them.
    return [(*_event_row(event, citations), *provenance) for event in timeline.events]


def mention_rows(timeline: Timeline) -> list[tuple[Cell, ...]]:
    """Return a row for each report of each event."""
    return [_mention_row(event, m) for event in timeline.events for m in event.mentions]


def _event_row(event: Event, citations: Citations) -> tuple[Cell, ...]:
    first, *others = (mention for mention, _ in quotations(event))
    return (
        event.date,
        event.earliest,
        event.latest,
        event.name,
        event.factuality,
        "; ".join(event.marks),
        first.quote,
        first.source or first.document,
        first.page,
        first.published,
        event.sources,
        " | ".join(dict.fromkeys(map(citations.cite, others))),
        "; ".join(event.entities),
        event.id,
        event.time,
        event.according_to,
        citations.place(first),
        event.note,
        "; ".join(event.tags),
        event.original,
        "yes" if event.accepted else None,
    )


def _mention_row(event: Event, mention: Mention) -> tuple[Cell, ...]:
    return (
        event.when,
        event.name,
        mention.quote,
        mention.source or mention.document,
        mention.page,
        mention.title,
        mention.published,
        mention.factuality,
        mention.according_to,
        mention.copy_of,
        event.id,
    )
