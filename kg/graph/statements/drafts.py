"""Statements that store a long document a part at a time."""

from kg.graph.statements import Statement, Values

BEGIN = Values[str]("drafts/begin")
HOLD = Values[bool]("drafts/hold")
WRITE_NODES = Values[list[str]]("drafts/write_nodes")
WRITE_LINKS = Statement("drafts/write_links")
PUBLISH = Statement("drafts/publish")
ABANDONED = Values[str]("drafts/abandoned")
DELETE_SOME = Values[int]("drafts/delete_some")
