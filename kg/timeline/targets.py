"""From the name that a user types to the entities, or the events, that it means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from kg.coref.names import Alias, name_key
from kg.errors import NotFoundError
from kg.graph import Transaction
from kg.graph.statements.entities import (
    ENTITIES,
    LONGER_NAMES,
    NAME_KEYS,
    NAMED_ENTITIES,
    EntityRow,
    NamedEntity,
)
from kg.graph.statements.timeline import PHRASE_EVENTS
from kg.model import Entity, stable_id
from kg.model.words import fold, stems

_ALL = 2**31
_SUGGESTIONS = 5
_LONGEST_PHRASE = 12
_OWN_NAME, _USED_NAME = 1, 2  # Values of `fit` in entities/named_entities.


@dataclass(frozen=True)
class Target:
    """Some events: those that involve the `entities`, and the `events` themselves."""

    entity: Entity | None = None
    entities: Sequence[str] = ()
    events: Sequence[str] = ()
    namesakes: tuple[Entity, ...] = ()

    def parameter(self) -> dict[str, list[str]]:
        return {"entities": list(self.entities), "events": list(self.events)}


def list_entities(
    tx: Transaction, text: str | None = None, limit: int | None = None, offset: int = 0
) -> list[Entity]:
    rows = tx.rows(ENTITIES, text=text or None, limit=limit or _ALL, offset=offset)
    return [_entity(row) for row in rows]


def find_entity(tx: Transaction, name: str) -> Entity:
    """Return the one entity that goes by a name."""
    if found := entities_named(tx, name):
        return found[0]
    raise _unknown(tx, name)


def find_target(tx: Transaction, name: str) -> Target:
    fitting = _fitting(tx, name)
    if found := _surest(tx, name, fitting):
        ids = [f"{tx.scope}{entity.id}" for entity in found]
        return Target(found[0], entities=ids, namesakes=_namesakes(tx, name, fitting, found))
    if events := _phrase_events(tx, name):
        return Target(Entity(name, "OTHER", (name,), len(events)), events=events)
    raise _unknown(tx, name)


def side_by_side(targets: Sequence[Target]) -> Target:
    """Return the events of any of them."""
    if len(targets) == 1:
        return targets[0]
    name = " · ".join(target.entity.name for target in targets if target.entity)
    entities = [id for target in targets for id in target.entities]
    return Target(Entity(name, "OTHER"), entities, [id for t in targets for id in t.events])


def entities_named(tx: Transaction, name: str) -> list[Entity]:
    """Return the entity with this name, or those known only by a shortening of it."""
    return _surest(tx, name, _fitting(tx, name))


def _surest(tx: Transaction, name: str, rows: Sequence[NamedEntity]) -> list[Entity]:
    key = name_key(name)
    best = list({row["id"]: _entity(row) for row in rows if row["fit"] == rows[0]["fit"]}.values())
    if len(best) > 1:
        names = ", ".join(entity.name for entity in best[:_SUGGESTIONS])
        raise NotFoundError(f"{name!r} could be any of {names}; give the name in full")
    return best or _shortenings(tx, name, key) or _after_owner(tx, key)


def _fitting(tx: Transaction, name: str) -> list[NamedEntity]:
    """Return the entities that go by the name, however it is spaced, the surest first."""
    key = name_key(name)
    if re.fullmatch("[0-9a-f]{16}", key) and not tx.rows(NAMED_ENTITIES, keys=[key]):
        # An entity's id is made of its fullest name, which may since have become a lesser one.
        key = next((known for known in tx.column(NAME_KEYS) if stable_id(known) == key), key)
    spellings = {key, key.replace(" ", "")}
    rows = tx.rows(NAMED_ENTITIES, keys=list({*spellings, name_key(name, "PERSON")}))
    return [row for row in rows if row["key"] in spellings or row["type"] == "PERSON"]


def _namesakes(
    tx: Transaction, name: str, fitting: Sequence[NamedEntity], found: Sequence[Entity]
) -> tuple[Entity, ...]:
    """Return the others with events whose name could be cut to this one, the most active first."""
    longer = tx.column(LONGER_NAMES, key=name_key(name))
    rows = [*fitting, *(tx.rows(NAMED_ENTITIES, keys=longer) if longer else ())]
    others = {_entity(row) for row in rows if row["events"]} - set(found)
    return tuple(sorted(others, key=lambda other: (-other.events, other.name))[:_SUGGESTIONS])


def _shortenings(tx: Transaction, name: str, key: str) -> list[Entity]:
    """The documents may never spell out what the user does: "Acme Motors" finds a plain "Acme"."""
    forms = Alias(name, key, key, "ORGANIZATION").short_forms()
    rows = tx.rows(NAMED_ENTITIES, keys=[form for form, usual in forms.items() if usual])
    found = {
        row["id"]: _entity(row)
        for row in rows
        if row["fit"] == _OWN_NAME
        and row["type"] not in ("PERSON", "PLACE")
        and all(name_key(alias) in forms for alias in row["aliases"])
    }
    return list(found.values())


def _after_owner(tx: Transaction, key: str) -> list[Entity]:
    """A name may come with its maker's or owner's before it, as in "Acme Roadster"."""
    words = key.split()[:_LONGEST_PHRASE]
    cuts = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
    rows = tx.rows(NAMED_ENTITIES, keys=[part for cut in cuts for part in cut])
    known = {row["key"]: _entity(row) for row in reversed(rows) if row["fit"] <= _USED_NAME}
    owned = (known[rest] for owner, rest in cuts if owner in known and rest in known)
    return [entity for entity in owned if entity.type not in ("PERSON", "PLACE")][:1]


def _phrase_events(tx: Transaction, phrase: str) -> list[str]:
    words = phrase.split()
    head = stems(f" {fold(phrase)} ".partition(" of ")[0])
    if not head or len(words) > _LONGEST_PHRASE:
        return []
    # A name inside the phrase may be written as any of its aliases.
    spans = {
        name_key(" ".join(words[start:end])): (start, end)
        for start, end in combinations(range(len(words) + 1), 2)
    }
    wordings = [stems(phrase)]
    for row in tx.rows(NAMED_ENTITIES, keys=list(spans)):
        start, end = spans[row["key"]]
        rest = stems(" ".join(words[:start] + words[end:]))
        if head[-1] in rest and row["fit"] <= _USED_NAME:
            wordings += [rest + stems(name_key(alias, row["type"])) for alias in row["aliases"]]
    return tx.column(PHRASE_EVENTS, head=head[-1], wordings=wordings)


def _unknown(tx: Transaction, name: str) -> NotFoundError:
    from rapidfuzz import fuzz

    entities = list_entities(tx)
    if not entities:
        return NotFoundError(
            f"the collection {tx.collection!r} has no entities; ingest documents with `kg ingest`, "
            "or choose another with --collection"
        )
    wanted = fold(name)

    def likeness(entity: Entity) -> float:
        return max(
            fuzz.ratio(wanted, alias) + fuzz.partial_ratio(wanted, alias) / 2
            for alias in map(fold, entity.aliases)
        )

    nearest = sorted(entities, key=likeness, reverse=True)[:_SUGGESTIONS]
    names = ", ".join(dict.fromkeys(entity.name for entity in nearest))
    return NotFoundError(f"nothing is called {name!r}; the nearest names are {names}")


def _entity(row: EntityRow) -> Entity:
    return Entity(
        row["name"], row["type"], tuple(row["aliases"]), row["events"], row["id"], row["corrected"]
    )
