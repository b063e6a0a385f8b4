"""A document as read from a file, and as linking sees it."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Literal, TypeVar

from kg.model.annotations import Annotations
from kg.model.interval import Interval
from kg.model.speech import Span, Turn

DateOrigin = Literal["user", "metadata", "dateline", "filename"]


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch that was written at another time than its document, such as a quoted reply."""

    start: int
    end: int
    date: str | None


@dataclass(frozen=True, slots=True)
class Label:
    """How to cite the text from `start` to the next label: "ACME-000412", "p. iv", "14:22"."""

    start: int
    text: str
    """Empty where a stretch has none."""


@dataclass(frozen=True, slots=True)
class Note:
    """A footnote. It follows the main text, so as not to cut a sentence, but keeps its page."""

    start: int
    end: int
    page: int | None = None


@dataclass(frozen=True, slots=True)
class DatedSpan:
    """A table's row, a list's item or a section, whose own cell or heading says when it was."""

    start: int
    end: int
    date_start: int
    """This and `date_end` are where the date is written; that may lie before `start`."""
    date_end: int


@dataclass(frozen=True, slots=True)
class Scan:
    """A file whose pages wait for OCR, and what else may date it."""

    data: bytes = field(repr=False)
    """Empty for a large file, which its job opens again."""
    pages: int
    filename: str
    date: str | None
    """The user's date for files that give none."""
    sent: str | None


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    """The id that the file gives, else its path."""
    text: str
    source: str = ""
    """The path of the file."""
    title: str = ""
    date: str | None = None
    """`2019`, `2019-07` or `2019-07-04`."""
    date_origin: DateOrigin | None = None
    pages: tuple[int, ...] = ()
    """The offset at which each page starts."""
    passages: tuple[Passage, ...] = ()
    """In order, and not overlapping."""
    given: Annotations = field(default_factory=Annotations)
    """The layers that the file brings; an empty layer is the annotator's to fill."""
    day_first: bool | None = None
    """How to read 03/04/2020, where the user has said."""
    labels: tuple[Label, ...] = ()
    """In order. Only where the pages or lines bear other marks than their place in the file."""
    notes: tuple[Note, ...] = ()
    """In order, and not overlapping."""
    dated_spans: tuple[DatedSpan, ...] = ()
    """In order, and not overlapping."""
    scanned_pages: tuple[int, ...] = ()
    """The pages whose text comes from OCR."""
    turns: tuple[Turn, ...] = ()
    """In order, and not overlapping."""
    boilerplate: tuple[Span, ...] = ()
    """Signatures, disclaimers and notices of a program: kept, but not read for events or names."""
    quoted_in: str | None = None
    """For a message that was cut out of a later one, the id of that one."""
    attached_to: str | None = None
    """The id of the document inside which it came. Ingestion fills it in."""
    scan: Scan | None = None
    """Only until its job has read it; till then `text` only stands in for the words."""
    scan_key: str | None = None
    """Of the file and of what dates it, so that OCR reads an unchanged file only once."""
    by_user: bool = False
    """It holds facts that the user has added, and belongs to the correction that added them."""

    def page_at(self, offset: int) -> int | None:
        note = self.note_at(offset)
        return note.page if note else bisect_right(self.pages, offset) or None

    def label_at(self, offset: int) -> str | None:
        place = bisect_right(self.labels, offset, key=attrgetter("start"))
        return self.labels[place - 1].text or None if place else None

    def note_at(self, offset: int) -> Note | None:
        return _covering(self.notes, offset)

    def dated_span_at(self, offset: int) -> DatedSpan | None:
        return _covering(self.dated_spans, offset)

    def is_scanned_at(self, offset: int) -> bool:
        return self.page_at(offset) in self.scanned_pages

    def turn_at(self, offset: int) -> Turn | None:
        return _covering(self.turns, offset)

    def passage_at(self, offset: int) -> Passage | None:
        return _covering(self.passages, offset)

    def date_at(self, offset: int) -> str | None:
        """Return the date on which the text at the offset was written."""
        passage = self.passage_at(offset)
        return passage.date if passage else self.date


_Span = TypeVar("_Span", Passage, Note, DatedSpan, Turn)


def _covering(spans: Sequence[_Span], offset: int) -> _Span | None:
    place = bisect_right(spans, offset, key=attrgetter("start"))
    return spans[place - 1] if place and offset < spans[place - 1].end else None


@dataclass(frozen=True, slots=True)
class AnnotatedDocument:
    """All that event coreference may know of a document."""

    key: str
    """Tells documents apart, and carries no meaning."""
    text: str
    date: str | None
    annotations: Annotations
    stated: Mapping[str, Interval] = field(default_factory=dict)
    """By event id, the bounds that follow from this document's own words."""
    presumed: Mapping[str, Interval] = field(default_factory=dict)
    """By event id, the date that the document's structure suggests where no word gives one."""
