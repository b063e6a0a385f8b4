"""What a document says. Offsets count characters of `Document.text`; `end` is exclusive.

A mention's `id` is unique within its document. Where a file gives a layer, the attributes that it
lacks are left empty for the annotator to fill in.
"""

from dataclasses import dataclass, field
from typing import Literal

from kg.model.interval import Interval

DOCUMENT_TIME = "t0"
"""The id by which a TLINK names the document's date. No TimeMention has it."""

Factuality = Literal["happened", "planned", "possible", "denied"]


@dataclass(frozen=True, slots=True)
class Token:
    start: int
    end: int
    lemma: str = ""
    pos: str = ""
    """A Universal Dependencies tag, such as NOUN."""


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    kind: Literal["headline", "dateline", "body"] = "body"


@dataclass(frozen=True, slots=True)
class EntityMention:
    id: str
    start: int
    end: int
    text: str
    form: Literal["name", "description", "pronoun"]
    type: str
    """PERSON, ORGANIZATION, PLACE, PRODUCT or OTHER; the same for the whole chain."""
    head: str
    """The head word's lemma, in lower case."""
    chain: int
    """Mentions of one thing in one document share this number."""
    confidence: float = field(default=1.0, compare=False)
    """The probability that a name is one, or that another mention belongs to its chain."""


@dataclass(frozen=True, slots=True)
class Participant:
    role: str
    """ARG0, ARG1, ARG2, PLACE, or SOURCE for whoever says that the event is so."""
    mention: str
    """The id of an EntityMention."""
    confidence: float = field(default=1.0, compare=False)
    """The probability that it takes part."""


@dataclass(frozen=True, slots=True)
class EventMention:
    id: str
    start: int
    end: int
    text: str
    lemma: str = ""
    """In lower case, with any particle: "roll out"."""
    pos: str = ""
    """This and the next four are TimeML's attributes, with TimeML's values."""
    event_class: str = ""
    tense: str = ""
    aspect: str = ""
    polarity: str = ""
    factuality: Factuality = "happened"
    statement: str = ""
    """A short line that stands alone: "Korvane Mining bought Tessaly Rail"."""
    participants: tuple[Participant, ...] = ()
    clause: str = ""
    """Its place in the sentence: main, reported, complement, adverbial, relative or nominal."""
    governor: str | None = None
    """The id of the nearest event that it hangs under, such as the verb that reports it."""
    quoted: bool = False
    vector: bytes = b""
    """The encoder's view of the mention in its context, as int8."""
    fact: bool = True
    """Whether a careful reader would write it into a chronology."""
    weight: float = 0.5
    """How much it matters within its document, from 0 to 1."""
    recalls: str | None = None
    """The id of the document's event that it tells again, as "the deal" does."""
    occasion: int = 0
    """Words with a list of dates are a mention for each. This counts them, from 0."""
    note: str = ""
    """This and `tags` come with a fact that the user has imported."""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TimeMention:
    id: str
    start: int
    end: int
    text: str
    type: str = ""
    """This and the next two are TIMEX3's attributes."""
    value: str = ""
    mod: str | None = None
    bounds: Interval = field(default_factory=Interval)
    """The days that it can mean; unbounded for durations, sets and what is unresolved."""
    doubt: Literal["ambiguous", "invalid", "unresolved"] | None = None
    counts_from: str | None = None
    """The id of the time in another sentence that lends it its year or its starting point."""


@dataclass(frozen=True, slots=True)
class TLink:
    source: str
    """This and `target` are ids of events or times, or DOCUMENT_TIME."""
    target: str
    type: str
    """Any TimeML relation."""
    confidence: float = 1.0
    origin: Literal["given", "extracted"] = "given"


@dataclass(frozen=True, slots=True)
class Anchor:
    """What an event hangs on for its date, where no TLINK says."""

    event: str
    target: str
    """The id of a time, or DOCUMENT_TIME; for a distance, the id of an event."""
    cue: Literal["distance", "sentence", "story", "writing"]
    """Words such as "two days before"; or else where the model found the time."""
    confidence: float = 1.0
    distance: str | None = None
    """From the target, as in `P-2M`."""
    period: str | None = None
    """The target's month or year, as in `2019-07`, where only that much is likely."""


@dataclass(frozen=True, slots=True)
class Annotations:
    """All layers, each in the order of the text. Every mention starts inside a sentence."""

    sentences: tuple[Sentence, ...] = ()
    tokens: tuple[Token, ...] = ()
    entities: tuple[EntityMention, ...] = ()
    events: tuple[EventMention, ...] = ()
    times: tuple[TimeMention, ...] = ()
    tlinks: tuple[TLink, ...] = ()
    warnings: tuple[str, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    is_news: bool | None = None
    """Whether it tells of the days round its own date. None where nobody has looked."""
    story: tuple[str, ...] = ()
    """The ids of events in the order in which they seem to have happened."""
