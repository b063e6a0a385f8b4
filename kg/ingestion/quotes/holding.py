"""Decides which copy of each message is read, and makes the others wait."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kg.graph import Transaction
from kg.graph.document_rows import content_key
from kg.graph.statements.quotes import (
    HOLD_QUOTES,
    LIVE_MESSAGES,
    QUEUE_QUOTES,
    UNHELD_QUOTES,
    MessageRow,
)
from kg.ingestion.quotes.wording import Wording, key_ranges, message_key
from kg.model import Document
from kg.model.codec import decode


class _Copy(NamedTuple):
    wording: Wording
    key: str
    content: str
    is_live: bool
    """Stored or queued, rather than waiting."""


def settle_quotes(
    tx: Transaction, waiting: Sequence[MessageRow], originals: Iterable[Document], *, displace: bool
) -> tuple[list[str], list[str]]:
    """Queue the waiting quotes that nothing holds. Return those jobs, and the ones displaced.

    With `displace`, a quote gives way to a better copy; the caller deletes it if it is stored.
    """
    copies = [_copy(tx, row, is_live=False) for row in waiting]
    news = [*(copy.wording.document for copy in copies), *originals]
    ranges = sorted({bounds for document in news for bounds in key_ranges(document)})
    if not ranges:
        return [], []
    copies += (_copy(tx, row, is_live=True) for row in tx.rows(LIVE_MESSAGES, ranges=ranges))

    read: defaultdict[str, list[_Copy]] = defaultdict(list)
    held: list[tuple[_Copy, _Copy]] = []
    for copy in sorted(copies, key=lambda copy: copy.wording.rank):
        rivals = read[copy.wording.sender]
        holders = (rival for rival in rivals if rival.wording.holds(copy.wording))
        may_wait = copy.wording.is_quoted and (displace or not copy.is_live)
        if may_wait and (holder := next(holders, None)):
            held.append((copy, holder))
        else:
            rivals.append(copy)
    queued = [copy for rivals in read.values() for copy in rivals if not copy.is_live]
    tx.run(
        HOLD_QUOTES,
        quotes=[
            {"id": c.key, "holder": holder.content, "was": c.content if c.is_live else None}
            for c, holder in held
        ],
    )
    tx.run(
        QUEUE_QUOTES,
        quotes=[
            {"id": c.key, "content": c.content, "message": message_key(c.wording.document)}
            for c in queued
        ],
    )
    return [copy.key for copy in queued], [copy.key for copy, _ in held if copy.is_live]


def release_quotes(tx: Transaction, contents: list[str]) -> list[str]:
    """Queue the best quote of each message whose holder is gone; return those jobs."""
    queued, _ = settle_quotes(tx, tx.rows(UNHELD_QUOTES, contents=contents), (), displace=False)
    return queued


def _copy(tx: Transaction, row: MessageRow, *, is_live: bool) -> _Copy:
    document = decode(row["submission"], Document)
    content = tx.scope + content_key(replace(document, date=row["date"]))
    return _Copy(Wording(document), row["key"], content, is_live)
