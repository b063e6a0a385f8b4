"""Statements on a collection as a whole."""

from typing import Any, TypedDict

from kg.graph.statements import Rows, Statement, Values


class Settings(TypedDict):
    method: str
    model: str | None


class CollectionRow(TypedDict):
    name: str
    documents: int
    method: str


class SummaryRow(TypedDict):
    documents: int
    undated: int
    failed: int
    entities: int
    events: int


class BackupHead(Settings):
    corrections_made: int
    corrections: list[dict[str, Any]]
    ids: list[str]


class BackupEntry(TypedDict):
    job: dict[str, Any] | None
    document: dict[str, Any] | None


class NodeRow(TypedDict):
    id: str
    label: str
    properties: list[tuple[str, Any]]
    edges: list[tuple[str, str, list[tuple[str, Any]]]]
    """Each one's target, type and properties."""


COLLECTIONS = Rows[CollectionRow]("collection/collections")
SUMMARY = Rows[SummaryRow]("collection/summary")
REVISION = Values[int | None]("collection/revision")
OCCUPIED = Values[bool]("collection/occupied")
GRAPH_NODES = Rows[NodeRow]("collection/graph_nodes")
LOCK_COLLECTION = Rows[Settings]("collection/lock_collection")
LOCK_INTAKE = Statement("collection/lock_intake")
SET_METHOD = Statement("collection/set_method")
DROP_SHARED = Values[int]("collection/drop_shared")
DROP_DOCUMENTS = Values[str]("collection/drop_documents")
DROP_COLLECTION = Statement("collection/drop_collection")
BACKUP_HEAD = Rows[BackupHead]("collection/backup_head")
BACKUP_ENTRIES = Rows[BackupEntry]("collection/backup_entries")
RESTORE_HEAD = Statement("collection/restore_head")
RESTORING = Values[str | None]("collection/restoring")
RESTORED = Statement("collection/restored")
