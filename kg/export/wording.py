"""The phrases that every export for people shares. All of them are plain, single lines."""

import os.path
from datetime import date
from itertools import groupby
from typing import NamedTuple

from kg.export.safe_text import one_line
from kg.model import Event, Mention, Timeline

MARKS = {
    "planned": "The sources say that it was to happen, not that it did.",
    "possible": "The sources present it as uncertain or conditional.",
    "denied": "The sources say that it did not happen.",
    "date presumed": "No words date it; the date is presumed from the document that reports it.",
    "disputed": "The sources disagree about it.",
    "corrected by user": "A user has corrected what was extracted.",
    "added by user": "A user wrote it.",
    "edited by user": "A user has changed its words, its parties or whether it happened.",
    "as other party": "The entity is its recipient, a companion or a counterparty.",
    "as place": "The entity is where it happened.",
}
CAUTION = "Events and dates were extracted automatically. Check each against its quote."


class Citations:
    """Names each file by its path from the folder that holds all of a timeline's files."""

    def __init__(self, timeline: Timeline) -> None:
        mentions = [mention for event in timeline.events for mention in event.mentions]
        self._by_document = {mention.document: mention for mention in mentions}
        folders = {os.path.split(mention.source.partition("!")[0])[0] for mention in mentions}
        absolute = [folder for folder in folders if folder.startswith(os.sep)]
        self._root = os.path.commonpath(absolute).rstrip(os.sep) + os.sep if absolute else ""

    def documents(self) -> list[Mention]:
        """Return a mention from each document, in the order in which they are first cited."""
        return list(self._by_document.values())

    def file(self, mention: Mention) -> str:
        source = "" if mention.source == "-" else mention.source.removeprefix(self._root)
        return one_line(source or mention.document)

    def place(self, mention: Mention) -> str:
        """Return "report.pdf, p. 3", or in place of the page what the document calls it."""
        spot = mention.label or (mention.page and f"p. {mention.page}")
        name = (
            f"{one_line(mention.exhibit)} ({self.file(mention)})"
            if mention.exhibit
            else self.file(mention)
        )
        return name + (f", {one_line(spot)}" if spot else "")

    def remarks(self, mention: Mention) -> list[str]:
        remarks = ["the user's" if mention.origin == "written" else mention.published or "undated"]
        if mention.according_to:
            remarks.append(f"according to {one_line(mention.according_to)}")
        if mention.factuality != "happened":
            remarks.append(mention.factuality)
        if mention.scanned:
            remarks.append("read by OCR")
        if mention.copy_of:
            original = self._by_document.get(mention.copy_of)
            name = self.file(original) if original else mention.copy_of.removeprefix(self._root)
            remarks.append(f"near copy of {one_line(name)}")
        return remarks

    def cite(self, mention: Mention) -> str:
        """Return "report.pdf, p. 3 (2021-04-08; near copy of wire.txt)"."""
        return f"{self.place(mention)} ({'; '.join(self.remarks(mention))})"


class Quotation(NamedTuple):
    """A sentence is quoted once, though it may mention its event twice, as "made a bid" does."""

    mention: Mention
    pieces: list[tuple[str, bool]]
    """Its text in order, and whether each piece names the event."""


def quotations(event: Event) -> list[Quotation]:
    return [Quotation(mentions[0], _pieces(mentions)) for mentions in _by_sentence(event)]


def _by_sentence(event: Event) -> list[list[Mention]]:
    """Mentions stay apart if their citations would differ, as a claim and its denial do."""
    sentences: dict[tuple[object, ...], list[Mention]] = {}
    for m in event.mentions:
        sentences.setdefault((m.document, m.page, m.label, m.quote, m.factuality), []).append(m)
    return list(sentences.values())


def _pieces(mentions: list[Mention]) -> list[tuple[str, bool]]:
    quote = mentions[0].quote
    named = {at - m.quote_start for m in mentions for at in range(m.start, m.end)}
    stretch = range(len(quote) - len(quote.lstrip()), len(quote.rstrip()))
    return [
        (one_line("".join(quote[at] for at in run)), names)
        for names, run in groupby(stretch, named.__contains__)
    ]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def attribution(event: Event) -> str:
    """Return "according to Mara Lund", unless the statement itself tells who says so."""
    speaker = event.according_to
    return f"according to {one_line(speaker)}" if speaker and speaker not in event.name else ""


def notes(event: Event) -> str:
    """Return all that is to be read with its statement."""
    return "; ".join(filter(None, (attribution(event), *event.marks, support(event))))


def annotations(event: Event) -> list[str]:
    """Return what the user has put beside it."""
    parts = {"Note": event.note, "Tags": ", ".join(event.tags), "Originally": event.original}
    return [one_line(f"{name}: {text}") for name, text in parts.items() if text]


def provenance(timeline: Timeline) -> str:
    """Return "Filters: from 2019; tagged fraud. Exported on 2024-05-06"."""
    return f"Filters: {filters(timeline)}. Exported on {date.today()}"


def filters(timeline: Timeline) -> str:
    return one_line("; ".join(timeline.filters)) or "none"


def preamble(timeline: Timeline) -> str:
    parts = filter(None, (summary(timeline), other_names(timeline), provenance(timeline)))
    return " ".join(f"{part.removesuffix('.')}." for part in parts)


def support(event: Event) -> str:
    """Return "2 independent sources", or nothing where there is a single report."""
    return count(event.sources, "independent source") if len(_by_sentence(event)) > 1 else ""


def summary(timeline: Timeline) -> str:
    """Return "20 of 53 events from 12 documents"."""
    shown = len(timeline.events)
    documents = {mention.document for event in timeline.events for mention in event.mentions}
    events = count(max(shown, timeline.total), "event")
    part = f"{shown:,} of " if timeline.total > shown else ""
    sources = f" from {count(len(documents), 'document')}" if documents else ""
    waiting = (
        f"; {count(timeline.waiting, 'document')} still being read" if timeline.waiting else ""
    )
    return part + events + sources + waiting


def other_names(timeline: Timeline) -> str:
    """Return "Also called A, B", or nothing."""
    entity = timeline.entity
    names = [name for name in entity.aliases if name != entity.name] if entity else []
    return one_line(f"Also called {', '.join(names)}") if names else ""


def entity_name(timeline: Timeline) -> str:
    if not (entity := timeline.entity):
        return "All parties"
    return one_line(entity.name) + (" (corrected by user)" if entity.corrected else "")


def used_marks(timeline: Timeline) -> dict[str, str]:
    """Return the meaning of each mark that the timeline shows."""
    used = {mark for event in timeline.events for mark in event.marks}
    return {mark: meaning for mark, meaning in MARKS.items() if mark in used}
