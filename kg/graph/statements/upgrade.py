"""Statements on the graph's format, and on what an earlier release stored."""

from typing import Any, TypedDict

from kg.graph.statements import Rows, Statement, Values


class FormatRow(TypedDict):
    format: int
    step: int | None
    """Of a migration that has begun."""
    schema: list[str] | None


class OldDocument(TypedDict):
    id: str
    collection: str
    characters: int


READ_FORMAT = Rows[FormatRow]("upgrade/read_format")
WRITE_FORMAT = Statement("upgrade/write_format")
WRITE_SCHEMA = Statement("upgrade/write_schema")
INDEXES_READY = Statement("upgrade/indexes_ready")
DROP_INDEX = Statement("upgrade/drop_index")
OLD_DOCUMENTS = Rows[OldDocument]("upgrade/old_documents")
TAKE_DOCUMENT = Values[dict[str, Any]]("upgrade/take_document")
DROP_CONCLUSIONS = Values[int]("upgrade/drop_conclusions")
RENAME_JOB_KEYS = Values[int]("upgrade/rename_job_keys")
PROGRESS = Values[float]("upgrade/progress")
OUTDATED_DOCUMENTS = Values[str]("upgrade/outdated_documents")
COUNT_OUTDATED = Values[int]("upgrade/count_outdated")
QUEUE_AGAIN = Values[str]("upgrade/queue_again")
