"""Keeps Entity nodes in step with the names that documents use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from kg.coref.entities import Identity, NameCorrections, document_names
from kg.coref.names import Alias
from kg.graph import Transaction
from kg.graph.statements.entities import (
    DELETE_NAMES,
    MOVE_REFERENCES,
    WRITE_ALIASES,
    WRITE_ENTITIES,
    WRITE_REFERENCES,
    AliasRow,
)
from kg.linking.changes import Changes
from kg.linking.names import resolve_around
from kg.model import AnnotatedDocument, stable_id


def link_entities(
    tx: Transaction,
    documents: Mapping[str, AnnotatedDocument],
    corrections: NameCorrections,
    changes: Changes,
) -> None:
    """Record the documents' names, and resolve again only the names that they can affect."""
    users: defaultdict[Alias, list[str]] = defaultdict(list)
    references = []
    for id, document in documents.items():
        aliases, fulls = document_names(document.annotations.entities, corrections.apart)
        references.append({"id": id, "keys": fulls})
        for alias in aliases:
            users[alias].append(id)
    tx.run(WRITE_ALIASES, aliases=[_alias_row(tx, *item) for item in sorted(users.items())])

    touched = {name.removeprefix(tx.scope) for name in changes.names} | {a.full for a in users}
    stored, identities = resolve_around(tx, touched, corrections)
    entities = {a.full: _entity_id(tx, found) for found in identities for a in found.aliases}
    tx.run(WRITE_ENTITIES, entities=[_entity_row(tx, found, stored) for found in identities])

    earlier = {alias.full: row["entity"] for alias, row in stored.items() if row["entity"]}
    moves = [
        {"key": full, "old": old, "new": entities[full]}
        for full, old in earlier.items()
        if entities.get(full, old) != old
    ]
    changes.events.update(tx.column(MOVE_REFERENCES, moves=moves))
    tx.run(WRITE_REFERENCES, documents=references, entities=entities)
    tx.run(
        DELETE_NAMES,
        aliases=[row["id"] for row in stored.values() if not row["documents"]],
        entities=list(set(earlier.values()) - set(entities.values())),
    )


def _alias_row(tx: Transaction, alias: Alias, documents: Iterable[str]) -> dict[str, Any]:
    return {
        "properties": {
            "kg_id": tx.scope + stable_id(alias.text, alias.key, alias.full, alias.type),
            "name": alias.text,
            "kg_key": tx.scope + alias.key,
            "kg_full": tx.scope + alias.full,
            "type": alias.type,
        },
        "short_forms": [tx.scope + form for form in alias.short_forms()],
        "documents": list(documents),
    }


def _entity_id(tx: Transaction, identity: Identity) -> str:
    return tx.scope + stable_id(identity.key)


def _entity_row(
    tx: Transaction, identity: Identity, stored: Mapping[Alias, AliasRow]
) -> dict[str, Any]:
    id = _entity_id(tx, identity)
    return {
        "properties": {
            "kg_id": id,
            "id": id.removeprefix(tx.scope),
            "collection": tx.collection,
            "name": identity.name,
            "type": identity.type,
            "aliases": sorted({identity.name, *(alias.text for alias in identity.aliases)}),
            "corrected": identity.corrected or None,
        },
        "new_aliases": [stored[a]["id"] for a in identity.aliases if stored[a]["entity"] != id],
    }
