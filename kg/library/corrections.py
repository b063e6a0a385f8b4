"""The user's corrections: stored as data, and applied whenever their documents are linked."""

from collections.abc import Iterable, Sequence
from typing import Any

from kg.coref.names import name_key
from kg.errors import NotFoundError, UsageError
from kg.graph import Store, Transaction
from kg.graph.statements.collection import LOCK_INTAKE
from kg.graph.statements.corrections import (
    CORRECTIONS,
    DELETE_CORRECTION,
    WRITE_CORRECTION,
    CorrectionRow,
)
from kg.graph.statements.documents import STORED_DOCUMENTS
from kg.graph.statements.entities import DOCUMENTS_WITH_NAME, ENTITY_NAMES
from kg.graph.statements.jobs import SUBMISSIONS
from kg.ingestion.dating import tie_to_text
from kg.ingestion.foreground import run_jobs
from kg.ingestion.intake import accept_in
from kg.ingestion.records import document_key, find_documents
from kg.linking import Linker
from kg.linking.changes import Changes
from kg.linking.corrections.anchors import anchor_mentions, as_properties
from kg.linking.linker import reconsider
from kg.model import Correction, CorrectionKind, Document, Entity, Interval, Mention
from kg.model.codec import decode
from kg.readers.dates import parse_date
from kg.timeline.events import find_event, find_mention, load_mentions
from kg.timeline.targets import find_entity


class Corrections:
    """Each method stores one correction, applies it, and returns it.

    Events go by their id, entities by any name, and documents by id or path.
    """

    def __init__(self, store: Store, linker: Linker) -> None:
        self._store = store
        self._linker = linker

    def set_document_date(self, document: str, date: str) -> Correction:
        """Set the date of publication, and annotate the document again."""
        value = parse_date(date)
        ids = self._store.read(lambda tx: find_documents(tx, [document]))
        if len(ids) > 1:
            raise UsageError(f"{document} holds {len(ids)} documents; name one by its id")
        text = self._store.read(lambda tx: tie_to_text(tx, ids[0]))
        if not text["sample"]:
            raise UsageError(
                f"{document} could not be read, so it has nothing to date; mend it first"
            )
        description = f"date {ids[0]} {value}"
        return self._add("document-date", description, documents=ids, value=value, **text)

    def set_event_date(self, event: str, date: str) -> Correction:
        found, value = self._store.read_settled(lambda tx: find_event(tx, event)), parse_date(date)
        days = Interval.of(value)
        return self._add(
            "event-date",
            f"date “{found.name}” {value}",
            found.mentions,
            value=value,
            earliest=days.earliest,
            latest=days.latest,
        )

    def merge_events(self, *events: str) -> Correction:
        found = self._store.read_settled(lambda tx: {find_event(tx, id): None for id in events})
        if len(found) < 2:
            raise UsageError("merging takes two or more different events")
        names = " and ".join(f"“{event.name}”" for event in found)
        mentions = [mention for event in found for mention in event.mentions]
        return self._add("merge-events", f"merge {names}", mentions)

    def split_event(self, event: str, *mentions: str) -> Correction:
        """Make each of these mentions an event of its own; with none, all of the event's."""
        found = self._store.read_settled(lambda tx: find_event(tx, event))
        chosen = self._store.read(lambda tx: _mentions(tx, mentions)) or found.mentions
        if len(found.mentions) < 2:
            raise UsageError(f"“{found.name}” has one mention, so there is nothing to split")
        if not set(chosen) <= set(found.mentions):
            raise UsageError(f"name only mentions of this event; `kg why {event}` lists them")
        # Named after its own mentions, so that it keeps no word of a document that is removed.
        if len(chosen) == len(found.mentions):
            description = f"split all {len(chosen)} mentions of “{found.name}”"
        else:
            more = f" and {len(chosen) - 1} more" if chosen[1:] else ""
            description = f"split “{chosen[0].statement}”{more} off an event"
        return self._add("split-event", description, chosen)

    def hide_event(self, event: str) -> Correction:
        found = self._store.read_settled(lambda tx: find_event(tx, event))
        return self._add("hide-event", f"hide “{found.name}”", found.mentions)

    def merge_entities(self, *entities: str) -> Correction:
        found = dict(self._entity(name) for name in entities)
        if len(found) < 2:
            raise UsageError("merging takes two or more different entities")
        names = " and ".join(entity.name for entity in found)
        return self._add("merge-entities", f"merge {names}", names=list(found.values()))

    def split_entity(self, entity: str, alias: str) -> Correction:
        """Make one of the entity's names an entity of its own."""
        found, _ = self._entity(entity)
        key, keys = name_key(alias, found.type), {name_key(a, found.type) for a in found.aliases}
        if key not in keys or len(keys) < 2:
            known = ", ".join(found.aliases)
            raise UsageError(f"{alias!r} cannot be split off {found.name}, whose names are {known}")
        return self._add("split-entity", f"split {alias} off {found.name}", names=[key])

    def rename_entity(self, entity: str, name: str) -> Correction:
        (found, key), name = self._entity(entity), " ".join(name.split())
        if not name_key(name):
            raise UsageError("the new name needs a letter or a digit")
        description = f"rename {found.name} to {name}"
        return self._add("rename-entity", description, names=[key], value=name, key=name_key(name))

    def list(self) -> Sequence[Correction]:
        return [_correction(row) for row in self._store.read(_stored)]

    def undo(self, number: int) -> Correction:
        def undo(tx: Transaction) -> tuple[CorrectionRow, Sequence[str]]:
            tx.run(LOCK_INTAKE)
            with self._linker.changing(tx) as changes:
                row = _numbered(tx, number)
                tx.run(DELETE_CORRECTION, id=row["id"])
                return row, self._apply(tx, row, changes)

        return self._finish(*self._store.write(undo))

    def _add(
        self,
        kind: CorrectionKind,
        description: str,
        mentions: Sequence[Mention] = (),
        **details: Any,
    ) -> Correction:
        """Store a correction of these `mentions`, or of the entities whose keys are in `names`."""

        def add(tx: Transaction) -> tuple[CorrectionRow, Sequence[str]]:
            tx.run(LOCK_INTAKE)
            anchors = anchor_mentions(tx, (mention.id for mention in mentions))
            if len(anchors) < len(mentions):
                raise NotFoundError("its document has just been read anew; try again")
            properties = as_properties(anchors)
            properties.update({"kind": kind, "name": description, "names": [], **details})
            with self._linker.changing(tx) as changes:
                row = _numbered(tx, tx.value(WRITE_CORRECTION, correction=properties))
                jobs = self._apply(tx, row, changes)
            return _numbered(tx, row["number"]), jobs

        return self._finish(*self._store.write(add))

    def _apply(self, tx: Transaction, correction: CorrectionRow, changes: Changes) -> Sequence[str]:
        """Redo what a correction bears on, now that it has come or gone. Return the jobs to run."""
        ids = [document_key(tx.scope, id) for id in dict.fromkeys(correction["documents"])]
        if correction["kind"] == "document-date":
            submissions = tx.column(SUBMISSIONS, ids=ids)
            return accept_in(tx, self._linker, [decode(data, Document) for data in submissions])
        if correction["kind"] == "split-entity":
            ids = tx.column(DOCUMENTS_WITH_NAME, names=correction["names"])
            # It may end, or bring back, an earlier merge.
            changes.names.update(name for row in _stored(tx) for name in row["names"])
        changes.names.update(correction["names"])
        reconsider(tx, tx.column(STORED_DOCUMENTS, ids=ids), changes)
        return []

    def _finish(self, correction: CorrectionRow, jobs: Sequence[str]) -> Correction:
        if jobs:
            run_jobs(self._store, self._linker, [*jobs])
        return _correction(correction)

    def _entity(self, name: str) -> tuple[Entity, str]:
        """Return the entity, and its most used full name, by which a correction finds it again."""

        def read(tx: Transaction) -> tuple[Entity, str]:
            entity = find_entity(tx, name)
            return entity, tx.rows(ENTITY_NAMES, id=entity.id)[0]["full"]

        return self._store.read_settled(read)


def _stored(tx: Transaction) -> list[CorrectionRow]:
    return tx.rows(CORRECTIONS)


def _numbered(tx: Transaction, number: int) -> CorrectionRow:
    for row in _stored(tx):
        if row["number"] == number:
            return row
    raise NotFoundError(f"there is no correction {number}; `kg corrections` lists them")


def _correction(row: CorrectionRow) -> Correction:
    return Correction(row["number"], row["kind"], row["description"], row["attached"])


def _mentions(tx: Transaction, ids: Iterable[str]) -> tuple[Mention, ...]:
    return tuple(load_mentions(tx, {find_mention(tx, id)["mention"] for id in ids}).values())
