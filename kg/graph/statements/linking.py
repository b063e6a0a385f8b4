"""Statements that take documents through the linker, and pair them up."""

from typing import Literal, TypedDict

from kg.graph.statements import Rows, Statement, Values


class UnlinkedCollection(TypedDict):
    name: str
    unlinked: int
    untried: int
    growing: bool


class UnlinkedDocument(TypedDict):
    id: str
    characters: int
    tries: int


class DocumentState(TypedDict):
    id: str
    state: Literal["stored", "stale", "done"]


class AnnotatedRow(TypedDict):
    id: str
    content: str
    text: str
    date: str | None
    annotations: bytes
    dates: list[tuple[str, str | None, str | None, str | None, str | None]]
    """Each event's id, its stated bounds, and its presumed ones."""


class Withdrawn(TypedDict):
    times: list[str]
    names: list[str]
    filed: list[tuple[str, str]]
    neighbours: list[str]
    mentions: list[str]


class VersionRow(TypedDict):
    id: str
    version: str
    state: Literal["stored", "stale", "done"]


class StoredProfile(TypedDict):
    id: str
    packed: bytes
    annotations: bytes
    mentions: bytes


class FiledRow(TypedDict):
    start: str
    filed: list[tuple[str, str]] | None


UNLINKED_COLLECTIONS = Rows[UnlinkedCollection]("linking/unlinked_collections")
UNLINKED_DOCUMENTS = Rows[UnlinkedDocument]("linking/unlinked_documents")
LINKED_DOCUMENTS = Values[str]("linking/linked_documents")
DOCUMENT_STATES = Rows[DocumentState]("linking/document_states")
SET_DOCUMENT_STATES = Statement("linking/set_document_states")
COUNT_LINK_TRIES = Values[int]("linking/count_link_tries")
FAIL_UNLINKED = Values[str]("linking/fail_unlinked")
ANNOTATED_DOCUMENTS = Rows[AnnotatedRow]("linking/annotated_documents")
WITHDRAW_DOCUMENTS = Rows[Withdrawn]("linking/withdraw_documents")
LINK_VERSIONS = Rows[VersionRow]("linking/link_versions")
WRITE_LINK_KEYS = Statement("linking/write_link_keys")
FILED_UNDER = Rows[FiledRow]("linking/filed_under")
LINK_KEYS = Values[tuple[str, str]]("linking/link_keys")
WRITE_LINK_VERSIONS = Statement("linking/write_link_versions")
PROFILES = Rows[StoredProfile]("linking/profiles")
WRITE_PROFILES = Statement("linking/write_profiles")
DELETE_RESEMBLANCES = Values[str]("linking/delete_resemblances")
WRITE_NEAR_COPIES = Statement("linking/write_near_copies")
WRITE_FIGURES = Statement("linking/write_figures")
WRITE_RESEMBLANCES = Statement("linking/write_resemblances")
