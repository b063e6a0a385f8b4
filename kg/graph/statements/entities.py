"""Statements on entities and their names."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement, Values


class AliasRow(TypedDict):
    id: str
    text: str
    key: str
    full: str
    type: str
    documents: int
    entity: str | None


class EntityRow(TypedDict):
    id: str
    name: str
    type: str
    aliases: list[str]
    events: int
    corrected: bool


class NamedEntity(EntityRow):
    key: str
    fit: int


class NameUses(TypedDict):
    full: str
    uses: int


ALIASES = Values[list[AliasRow]]("entities/aliases")
WRITE_ALIASES = Statement("entities/write_aliases")
WRITE_ENTITIES = Statement("entities/write_entities")
WRITE_REFERENCES = Statement("entities/write_references")
MOVE_REFERENCES = Values[str]("entities/move_references")
DELETE_NAMES = Statement("entities/delete_names")
ENTITIES = Rows[EntityRow]("entities/entities")
NAMED_ENTITIES = Rows[NamedEntity]("entities/named_entities")
LONGER_NAMES = Values[str]("entities/longer_names")
ENTITY_NAMES = Rows[NameUses]("entities/entity_names")
DOCUMENTS_WITH_NAME = Values[str]("entities/documents_with_name")
NAME_KEYS = Values[str]("entities/name_keys")
