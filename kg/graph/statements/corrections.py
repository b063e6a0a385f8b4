"""Statements on what the user has decided."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement, Values
from kg.model import CorrectionKind


class CorrectionRow(TypedDict):
    id: str
    number: int
    kind: CorrectionKind
    description: str
    value: str | None
    documents: list[str]
    quotes: list[str]
    words: list[str]
    offsets: list[int]
    starts: list[int]
    """This and `occasions` are empty in a correction of format 1."""
    occasions: list[int]
    names: list[str]
    heirs: list[str]
    """Each is "name=heir": what a new reading calls a mention that had one of the names."""
    holder: str | None
    """The id of the document that holds the facts or names that it adds."""
    attached: bool


class ChainCorrection(TypedDict):
    kind: CorrectionKind
    mentions: list[str]


class DocumentDate(TypedDict):
    document: str
    date: str
    sample: list[str]


class AnchorRow(TypedDict):
    document: str
    quote: str
    words: str
    offset: int
    start: int
    occasion: int


class NameUse(TypedDict):
    full: str
    text: str
    named: bool
    written: bool


CORRECTIONS = Rows[CorrectionRow]("corrections/corrections")
CHAIN_CORRECTIONS = Rows[ChainCorrection]("corrections/chain_corrections")
DOCUMENT_DATE_CORRECTIONS = Rows[DocumentDate]("corrections/document_date_corrections")
WRITE_CORRECTION = Values[int]("corrections/write_correction")
ATTACH_CORRECTIONS = Statement("corrections/attach_corrections")
DATE_OWN_FACTS = Statement("corrections/date_own_facts")
APPLY_EDITS = Statement("corrections/apply_edits")
EDITED_PARTIES = Values[str]("corrections/edited_parties")
CORRECTED_EVENTS = Values[str]("corrections/corrected_events")
WRITE_PASSAGES = Statement("corrections/write_passages")
DELETE_PASSAGES = Statement("corrections/delete_passages")
LABEL_DOCUMENTS = Statement("corrections/label_documents")
DELETE_CORRECTION = Statement("corrections/delete_correction")
AMEND_CORRECTION = Statement("corrections/amend_correction")
ANCHORS = Rows[AnchorRow]("corrections/anchors")
NAMES_IN_USE = Values[str]("corrections/names_in_use")
NAMES_ELSEWHERE = Rows[NameUse]("corrections/names_elsewhere")
