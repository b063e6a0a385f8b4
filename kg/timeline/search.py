"""Finds sentences by their words."""

import re

from kg.graph import Transaction
from kg.graph.statements.documents import SEARCH
from kg.model import Hit
from kg.timeline.lucene import any_of, phrase, words_of

_QUOTED = re.compile(r'["“”]([^"“”]*\w[^"“”]*)["“”]')


def search(tx: Transaction, text: str, limit: int | None, offset: int) -> list[Hit]:
    """Return the sentences with every word, and every phrase in quotation marks."""
    clauses = [any_of([word]) for word in words_of(text)]
    clauses += [phrase(words_of(quoted)) for quoted in _QUOTED.findall(text)]
    rows = tx.rows(SEARCH, query=" ".join(clauses), limit=limit, offset=offset)
    return [Hit(**row) for row in rows]
