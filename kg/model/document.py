"""A document as read from a file, and as linking sees it."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kg.model.annotations import Annotations
from kg.model.interval import Interval

DateOrigin = Literal["user", "metadata", "dateline", "filename"]


@dataclass(frozen=True, slots=True)
class Passage:
    """A stretch that was written at another time than its document, such as a quoted reply."""

    start: int
    end: int
    date: str | None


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

    def page_at(self, offset: int) -> int | None:
        return bisect_right(self.pages, offset) or None

    def passage_at(self, offset: int) -> Passage | None:
        return next((part for part in self.passages if part.start <= offset < part.end), None)

    def date_at(self, offset: int) -> str | None:
        """Return the date on which the text at the offset was written."""
        passage = self.passage_at(offset)
        return passage.date if passage else self.date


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
