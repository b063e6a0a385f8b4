"""The user's own facts, as a document of their own, which the linker takes like any other."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from kg.coref.names import name_key
from kg.graph import Transaction
from kg.graph.statements.jobs import Origin
from kg.ingestion.records import document_key
from kg.ingestion.storing import StoredForm
from kg.linking.corrections.anchors import Anchor
from kg.model import (
    Annotations,
    Document,
    EntityMention,
    EventMention,
    Interval,
    Participant,
    Sentence,
    TimeMention,
    TLink,
    stable_id,
)
from kg.model.codec import encode
from kg.model.document import Label

_TITLE = "Added by the user"


@dataclass(frozen=True)
class Party:
    text: str
    """A name as the documents write it, if they do."""
    type: str = "OTHER"
    known_as: str | None = None
    """The name of its entity, if it has one already."""

    @property
    def key(self) -> str:
        return name_key(self.text, self.type)


@dataclass(frozen=True)
class OwnFact:
    text: str
    """Empty where only its parties are to come into being."""
    period: Interval | None = None
    parties: tuple[Party, ...] = ()
    tags: tuple[str, ...] = ()
    note: str = ""
    place: str = ""
    """Where it stands in an imported file."""


def holder_of(facts: Sequence[OwnFact], source: str = "", salt: str = "") -> Document:
    """Return a document with its annotations `given`. The same facts give it the same id."""
    told = [(f.text, f.period, [party.key for party in f.parties], f.tags, f.note) for f in facts]
    id = f"added-{stable_id(told, salt)}"
    writer = _Writer()
    writer.write(id)  # The ids of mentions come from the text, so no two holders may share one.
    for fact in facts:
        writer.add(fact)
    given = Annotations(
        tuple(writer.sentences),
        entities=tuple(writer.entities),
        events=tuple(writer.events),
        times=tuple(writer.times),
        tlinks=tuple(writer.tlinks),
    )
    title = PurePath(source).name or _TITLE
    text, labels = "\n".join(writer.lines), tuple(writer.labels)
    return Document(id, text, source or _TITLE, title, given=given, labels=labels, by_user=True)


def first_anchor(holder: Document) -> Anchor:
    event = holder.given.events[0]
    return Anchor(holder.id, event.text, event.text, 0, event.start)


def store_own(tx: Transaction, holder: Document) -> str:
    """Store it without a job, since there is nothing to annotate. Return its id in the graph."""
    submission = encode(replace(holder, given=Annotations()))
    origin = Origin(
        submission=submission, checksum=holder.id, date=None, date_origin=None, file=None
    )
    StoredForm(tx.scope, origin, holder, holder.given, None).write(tx)
    return document_key(tx.scope, holder.id)


@dataclass
class _Writer:
    """Writes each fact as a sentence, with its date and each of its parties on a line below."""

    lines: list[str] = field(default_factory=list)
    length: int = 0
    sentences: list[Sentence] = field(default_factory=list)
    entities: list[EntityMention] = field(default_factory=list)
    events: list[EventMention] = field(default_factory=list)
    times: list[TimeMention] = field(default_factory=list)
    tlinks: list[TLink] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    chains: dict[str, int] = field(default_factory=dict)

    def write(self, line: str) -> tuple[int, int, str]:
        self.lines.append(line)
        self.length += len(line) + 1
        return self.length - len(line) - 1, self.length - 1, line

    def add(self, fact: OwnFact) -> None:
        id, (start, end, text) = f"e{len(self.events)}", self.write(fact.text)
        self.sentences.append(Sentence(start, end))
        self.labels.append(Label(start, fact.place))
        parties = tuple(Participant("ARG1", self._name(party)) for party in fact.parties)
        if fact.period:
            self.tlinks.append(TLink(id, self._time(fact.period), "IS_INCLUDED"))
        if text:
            event = EventMention(id, start, end, text, statement=text, participants=parties)
            self.events.append(
                replace(event, clause="user", weight=1, note=fact.note, tags=fact.tags)
            )

    def _name(self, party: Party) -> str:
        id, chain = f"m{len(self.entities)}", self.chains.setdefault(party.key, len(self.chains))
        head = party.key.rpartition(" ")[2]
        self.entities.append(
            EntityMention(id, *self.write(party.text), "name", party.type, head, chain)
        )
        return id

    def _time(self, period: Interval) -> str:
        id, value = f"d{len(self.times)}", period.iso or f"{period.earliest}/{period.latest}"
        self.times.append(TimeMention(id, *self.write(value), "DATE", value, bounds=period))
        return id
