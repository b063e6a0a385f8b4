"""Reads who wrote to whom, when and about what from the text of a message's header."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from kg.model.speech import Party, Sending, Span, Turn
from kg.readers.dates import MONTH, date_or_none
from kg.readers.messages.headings import FIELD, MOMENT, label_of
from kg.readers.messages.parties import parties_in, party_in

_TIME = re.compile(r"(?<![\d+:-])(\d\d?):([0-5]\d)(?::\d\d)?\s*(?:([ap])\.?m\b)?", re.IGNORECASE)
_YEAR_LAST = re.compile(rf"({MONTH} +\d\d?) \d\d:[\d:]+(?: [A-Z]+)? (\d{{4}})", re.IGNORECASE)
_AROUND_NAME = re.compile(
    r"[\s>,-]*(?:(?:On|At|In a message dated)\b|[A-Z][a-z]+ (?:Standard|Daylight) Time)?[\s,]*"
    r"(?P<name>.*?)(?:[\s,]+(?:on|wrote|writes)\b)*[\s:>,]*",
    re.DOTALL,
)
_SENDERS = ("from", "sent by")
_RECENT = timedelta(days=14)


@dataclass(frozen=True, slots=True)
class Calendar:
    """What tells whether 05/01/2015 in a quoted header is in January or in May."""

    day_first: bool | None = None
    """The user's word."""
    latest: str | None = None
    """The date of the message that quotes it."""
    usual: bool | None = None
    """Whether the other dates in that message have the day first."""

    def read(self, written: str) -> str | None:
        readings = {order: date_or_none(written, order) for order in (True, False)}
        if self.day_first is not None or readings[True] == readings[False]:
            return readings[bool(self.day_first)]
        possible = sorted(day for day in readings.values() if day and day <= (self.latest or "~"))
        named = [day for day in possible if f"{date.fromisoformat(day):%a}" in written]
        if len(fitting := named or possible) == 1:
            return fitting[0]
        if self.usual is not None:
            return readings[self.usual]
        if possible and self.latest and len(self.latest) == 10:
            age = date.fromisoformat(self.latest) - date.fromisoformat(possible[-1])
            return possible[-1] if age <= _RECENT else None
        return None


def read_header(text: str, start: int, body: int, end: int, day: str | None = None) -> Turn:
    """Return the turn of a message whose header runs from `start` to `body`."""
    labels = list(FIELD.finditer(text, start, body))
    edges = [*(label.start() for label in labels), body]
    fields = {
        label_of(label): _trimmed(text, label.end(), last)
        for label, (_, last) in zip(labels, pairwise(edges), strict=True)
    }
    opening = fields.get("from") or _trimmed(text, start, edges[0])
    top = next((label.start() for label in labels if label_of(label) not in _SENDERS), body)
    moment = opening and MOMENT.search(text, opening[0], max(top, opening[1]))
    when = fields.get("sent") or fields.get("date") or (moment.span() if moment else None)
    to, cc, bcc = (
        parties_in(text, *span) if (span := fields.get(label)) else []
        for label in ("to", "cc", "bcc")
    )
    time = _time_of_day(text[slice(*when)]) if when else None
    sending = Sending((*cc, *bcc), fields.get("subject"), when, time, day)
    sender = _sender(text, opening, moment or None) if opening else None
    return Turn(start, body, end, sender, tuple(to), sending)


def day_of(text: str, turn: Turn, calendar: Calendar) -> str | None:
    if not turn.sending or not turn.sending.date:
        return None
    written = _YEAR_LAST.sub(r"\1 \2", " ".join(text[slice(*turn.sending.date)].split()))
    moment = MOMENT.search(written)
    return calendar.read(moment["day"]) if moment else None


def title_of(text: str, turn: Turn) -> str:
    if turn.sending and turn.sending.subject:
        return " ".join(text[slice(*turn.sending.subject)].split())
    return f"Message from {turn.speaker.name}" if turn.speaker else "Message"


def _trimmed(text: str, start: int, end: int) -> Span | None:
    value = text[start:end]
    first = start + len(value) - len(value.lstrip())
    return (first, start + len(value.rstrip())) if value.strip() else None


def _sender(text: str, opening: Span, moment: re.Match[str] | None) -> Party | None:
    """The name stands before the date, or else after it."""
    start, end = opening
    sides = [(start, min(moment.start(), end)), (moment.end(), end)] if moment else [opening]
    for first, last in sides:
        found = _AROUND_NAME.fullmatch(text, first, min(last, first + 300))
        if found and found["name"].lower() != "you":
            line = found["name"].partition("\nPlease respond")[0]
            if party := party_in(text, found.start("name"), found.start("name") + len(line)):
                return party
    return None


def _time_of_day(written: str) -> str | None:
    if not (clock := _TIME.search(written)):
        return None
    hour = int(clock[1])
    if clock[3] and hour <= 12:
        hour = hour % 12 + (12 if clock[3] in "pP" else 0)
    return f"{hour:02}:{clock[2]}" if hour < 24 else None
