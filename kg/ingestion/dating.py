"""The dates that the user has set for documents. Each holds for one text, and for edits of it."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

from kg.graph import Transaction
from kg.graph.statements.corrections import DOCUMENT_DATE_CORRECTIONS, DocumentDate
from kg.graph.statements.jobs import SUBMISSIONS
from kg.ingestion.records import document_key
from kg.model import Document, stable_id
from kg.model.codec import decode

_SAMPLE = 64
_RUN = 3


class UserDates:
    def __init__(self, tx: Transaction) -> None:
        self._by_document: defaultdict[str, list[DocumentDate]] = defaultdict(list)
        for row in tx.rows(DOCUMENT_DATE_CORRECTIONS):
            self._by_document[row["document"]].append(row)

    def applied_to(self, document: Document) -> Document:
        """The latest correction counts, of those that find half of their text still there."""
        for row in reversed(self._by_document.get(document.id, ())):
            sample = row["sample"]
            if sample and 2 * len(_runs(document.text).intersection(sample)) >= len(sample):
                return replace(document, date=row["date"], date_origin="user")
        return document


def tie_to_text(tx: Transaction, id: str) -> dict[str, Any]:
    """Return the properties by which a correction knows the document with this id again."""
    submissions = tx.column(SUBMISSIONS, ids=[document_key(tx.scope, id)])
    runs = {run for data in submissions for run in _runs(decode(data, Document).text)}
    return {"record": stable_id(id), "sample": sorted(runs)[:_SAMPLE]}


def _runs(text: str) -> set[str]:
    words = re.findall(r"\w+", text.casefold())
    return {stable_id(*words[n : n + _RUN]) for n in range(max(len(words) - _RUN, 0) + 1)}
