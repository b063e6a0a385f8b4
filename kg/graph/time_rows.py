"""A document's times, TLINKs and anchors as parameters of documents/write_document."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from kg.model import (
    DOCUMENT_TIME,
    Anchor,
    Annotations,
    Document,
    EventMention,
    Interval,
    TimeMention,
    TLink,
)
from kg.model.relations import INVERSES, STORED, SYMMETRIC

Properties = dict[str, Any]


def link_row(source: int, target: int, /, **properties: object) -> Properties:
    return {"source": source, "target": target, "properties": properties}


class LinkRows:
    """Rows name their ends by place: among the events, then the times, then the days of writing."""

    def __init__(self, document: Document, annotations: Annotations, dates: list[str]) -> None:
        self._document = document
        self._annotations = annotations
        self._mentions: list[EventMention | TimeMention] = [*annotations.events, *annotations.times]
        self._places = {mention.id: place for place, mention in enumerate(self._mentions)}
        self._date_places = {date: len(self._mentions) + n for n, date in enumerate(dates)}

    def tlinks(self) -> list[Properties]:
        rows = {}
        for link in map(_canonical, self._annotations.tlinks):
            ends = self._ends(link.source, link.target)
            if ends and link.type in STORED:
                source, target = sorted(ends) if link.type in SYMMETRIC else ends
                rows[source, target, link.type] = link_row(
                    source,
                    target,
                    type=link.type,
                    confidence=round(link.confidence, 3),
                    origin=link.origin,
                )
        return list(rows.values())

    def anchors(self) -> Iterator[Properties]:
        times = self._annotations.times
        borrowed = (
            Anchor(time.id, time.counts_from, "story") for time in times if time.counts_from
        )
        for anchor in (*self._annotations.anchors, *borrowed):
            if ends := self._ends(anchor.event, anchor.target):
                said = {
                    "cue": anchor.cue,
                    "confidence": anchor.confidence,
                    "distance": anchor.distance,
                    "period": anchor.period,
                }
                yield link_row(*ends, **said)

    def _ends(self, one: str, other: str) -> tuple[int, int] | None:
        source, target = self._place(one, other), self._place(other, one)
        return None if source is None or target is None or source == target else (source, target)

    def _place(self, end: str, other: str) -> int | None:
        if end != DOCUMENT_TIME or other not in self._places:
            return self._places.get(end)
        written = self._document.date_at(self._mentions[self._places[other]].start)
        return self._date_places.get(written or "")


def creation_properties(date: str, *, is_news: bool | None) -> Properties:
    time = TimeMention(DOCUMENT_TIME, 0, 0, date, "DATE", date, bounds=Interval.of(date))
    own = {"name": date, "creation": True, "exact": False, "is_news": is_news}
    return time_properties(time) | own


def time_properties(time: TimeMention) -> Properties:
    bounds = time.bounds
    properties = {
        "type": time.type,
        "value": time.value,
        "mod": time.mod,
        "doubt": time.doubt,
        "earliest": bounds.earliest,
        "latest": bounds.latest,
    }
    if bounds.earliest is None or bounds.latest is None:
        return properties
    value, _, clock = time.value.partition("T")
    is_date = re.fullmatch(r"\d{4}(-\d\d){0,2}", value) is not None and not time.doubt
    plain = is_date and value == bounds.iso and Interval.of(value) == bounds
    label = value if re.match(r"\d", value) and not time.doubt else bounds.iso or time.value
    return properties | {
        "date": value if is_date else bounds.iso,
        "clock": clock[:5] if re.match(r"\d\d:\d\d", clock) else None,
        "exact": not time.mod and not time.doubt and time.type != "DURATION",
        # Names the Time node: "around 2004" is not the same time as "2004".
        "time": value if plain else f"{label} {bounds.earliest} {bounds.latest}",
    }


def _canonical(link: TLink) -> TLink:
    if link.type not in INVERSES:
        return link
    return replace(link, source=link.target, target=link.source, type=INVERSES[link.type])
