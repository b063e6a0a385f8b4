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
    names: list[str]
    attached: bool


class ChainCorrection(TypedDict):
    kind: CorrectionKind
    mentions: list[str]


class DocumentDate(TypedDict):
    document: str
    date: str


CORRECTIONS = Rows[CorrectionRow]("corrections/corrections")
CHAIN_CORRECTIONS = Rows[ChainCorrection]("corrections/chain_corrections")
DOCUMENT_DATE_CORRECTIONS = Rows[DocumentDate]("corrections/document_date_corrections")
WRITE_CORRECTION = Values[int]("corrections/write_correction")
ATTACH_CORRECTIONS = Statement("corrections/attach_corrections")
DELETE_CORRECTION = Statement("corrections/delete_correction")
