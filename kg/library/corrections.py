"""The user's corrections: stored as data, and applied whenever their documents are linked."""

from collections.abc import Iterable

from kg.coref.names import name_key
from kg.errors import UsageError
from kg.graph import Transaction
from kg.graph.statements.entities import ENTITY_NAMES
from kg.ingestion.dating import tie_to_text
from kg.library.own_work import OwnWork
from kg.model import Correction, Entity, Interval, Mention
from kg.readers.dates import parse_date
from kg.timeline.events import find_event, find_mention, load_mentions
from kg.timeline.targets import find_entity


class Corrections(OwnWork):
    """Each method stores one correction, applies it, and returns it.

    Events go by their id, entities by any name, and documents by id or path.
    """

    def set_document_date(self, document: str, date: str) -> Correction:
        """Set the date of publication, and annotate the document again."""
        value = parse_date(date)
        ids = [self._document(document)]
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

    def hide_event(self, event: str, *others: str) -> Correction:
        """Dismiss rows: keep them out of all timelines."""
        names, mentions = self._rows(event, *others)
        return self._add("hide-event", f"hide {names}", mentions)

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

    def _entity(self, name: str) -> tuple[Entity, str]:
        """Return the entity, and its most used full name, by which a correction finds it again."""

        def read(tx: Transaction) -> tuple[Entity, str]:
            entity = find_entity(tx, name)
            return entity, tx.rows(ENTITY_NAMES, id=entity.id)[0]["full"]

        return self._store.read_settled(read)


def _mentions(tx: Transaction, ids: Iterable[str]) -> tuple[Mention, ...]:
    return tuple(load_mentions(tx, {find_mention(tx, id)["mention"] for id in ids}).values())
