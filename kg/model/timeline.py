"""What a timeline query returns."""

import datetime
from dataclasses import dataclass, field
from typing import Literal

from kg.model.annotations import Factuality
from kg.model.interval import Interval

Basis = Literal["user", "stated", "inferred", "presumed"]
Review = Literal["accepted", "unreviewed"]


@dataclass(frozen=True, slots=True)
class Entity:
    name: str
    type: str
    aliases: tuple[str, ...] = ()
    events: int = 0
    id: str | None = None
    """None for a phrase that is no proper name."""
    corrected: bool = False


@dataclass(frozen=True, slots=True)
class Mention:
    """One report of an event. Offsets are into the document's text."""

    document: str
    text: str
    """The words that name the event."""
    quote: str
    """The whole sentence, verbatim."""
    start: int
    end: int
    page: int | None = None
    id: str = ""
    title: str = ""
    source: str = ""
    published: str | None = None
    sentence: int = 0
    quote_start: int = 0
    factuality: Factuality = "happened"
    according_to: str | None = None
    copy_of: str | None = None
    """The earlier document of which this one is a near copy."""
    statement: str = ""
    """The event as this report tells it."""
    lemma: str = ""
    pos: str = ""
    event_class: str = ""
    label: str | None = None
    """What the document itself calls the place, such as a Bates number, or a page and line."""
    scanned: bool = False
    """Whether the quote comes from OCR."""
    exhibit: str | None = None
    """The label by which the user cites its document."""
    origin: Literal["extracted", "selected", "written"] = "extracted"
    """Whether it was found, or the user selected the passage, or wrote the fact."""


@dataclass(frozen=True, slots=True)
class Event:
    """One row of a timeline.

    `name` is cut from its first mention. The others follow in the order of publication.
    """

    id: str
    name: str
    date: str | None
    earliest: datetime.date | None
    latest: datetime.date | None
    factuality: Factuality
    mentions: tuple[Mention, ...]
    basis: Basis | None = None
    """Where the date comes from."""
    sources: int = 1
    """Independent sources: near copies count once."""
    entities: tuple[str, ...] = ()
    disputed: bool = False
    corrected: bool = False
    time: str | None = None
    """The time of day, as HH:MM."""
    fact: bool = True
    """Whether a chronology would hold it. The other events are shown only on request."""
    role: str | None = None
    """The part that the timeline's entity has in it: ARG0, ARG1, ARG2 or PLACE."""
    original: str | None = None
    """If the user has edited it, its name and factuality as they were extracted."""
    added: bool = False
    """Whether it is a fact that the user wrote."""
    accepted: bool = False
    note: str | None = None
    tags: tuple[str, ...] = ()

    @property
    def according_to(self) -> str | None:
        """On whose word its statement rests, where the text says."""
        return self.mentions[0].according_to if self.mentions else None

    @property
    def when(self) -> str:
        """The date for people to read: at its true precision, or as its bounds."""
        bounds = Interval(self.earliest, self.latest)
        if self.date and (self.disputed or Interval.of(self.date) == bounds):
            return f"{self.date} {self.time}" if self.time else self.date
        if self.earliest and self.latest:
            return f"{self.earliest} to {self.latest}"
        if self.earliest:
            return f"from {self.earliest}"
        return f"by {self.latest}" if self.latest else "undated"

    @property
    def marks(self) -> tuple[str, ...]:
        """What a reader must know before relying on the row."""
        marks = {
            self.factuality: self.factuality != "happened",
            "date presumed": self.basis == "presumed",
            "disputed": self.disputed,
            "added by user": self.added,
            "edited by user": self.original is not None,
            "corrected by user": self.corrected and not (self.added or self.original),
            "as other party": self.role == "ARG2",
            "as place": self.role == "PLACE",
        }
        return tuple(mark for mark, applies in marks.items() if applies)


@dataclass(frozen=True)
class Timeline:
    """Events in order, undated ones last."""

    entity: Entity | None
    """None for the chronology of a collection."""
    events: tuple[Event, ...]
    total: int = 0
    """How many events match, also beyond a limit."""
    waiting: int = 0
    """Documents that are accepted but not yet in the timeline."""
    namesakes: tuple[Entity, ...] = ()
    """Other entities that the name could have meant."""
    filters: tuple[str, ...] = field(default=(), compare=False)
    """How its events were chosen, in words."""
