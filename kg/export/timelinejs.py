"""The JSON of Knight Lab's TimelineJS, whose text fields are HTML."""

from datetime import date
from typing import Any

from kg.export import wording
from kg.export.html import escaped, remarks, stressed
from kg.export.timeline_json import dump
from kg.model import Event, Timeline


def render(timeline: Timeline) -> bytes:
    citations = wording.Citations(timeline)
    slides = []
    introduction = f"<p>{escaped(wording.preamble(timeline))}</p>"
    for event in timeline.events:
        if day := event.earliest or event.latest:
            slides.append(_slide(event, day, citations))
        else:
            # Every slide but the first must have a date, and we will not invent one.
            introduction += f"<p><b>Undated: {_headline(event)}</b></p>{_quotes(event, citations)}"
    title = {"headline": escaped(wording.entity_name(timeline)), "text": introduction}
    return dump({"title": {"text": title, "autolink": False}, "events": slides})


def _slide(event: Event, day: date, citations: wording.Citations) -> dict[str, Any]:
    is_exact = event.when.partition(" ")[0] == event.date
    slide: dict[str, Any] = {
        "unique_id": event.id,
        "start_date": _date(event.when if is_exact else day.isoformat()),
        "display_date": event.when,
        "text": {"headline": _headline(event), "text": _quotes(event, citations)},
        "autolink": False,
    }
    if is_exact and event.time:
        hour, minute = map(int, event.time.split(":"))
        slide["start_date"] |= {"hour": hour, "minute": minute}
    if not is_exact and event.earliest and event.latest:
        slide["end_date"] = _date(event.latest.isoformat())
    return slide


def _date(iso: str) -> dict[str, int]:
    return dict(zip(("year", "month", "day"), map(int, iso[:10].split("-")), strict=False))


def _headline(event: Event) -> str:
    return escaped(event.name) + "".join(f" ({mark})" for mark in event.marks)


def _quotes(event: Event, citations: wording.Citations) -> str:
    return remarks(event) + "".join(
        f"<p>“{stressed(pieces)}”<br><small>{escaped(citations.cite(mention))}</small></p>"
        for mention, pieces in wording.quotations(event)
    )
