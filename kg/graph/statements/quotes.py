"""Statements on messages that mails quote, of which only one copy is read."""

from typing import TypedDict

from kg.graph.statements import Rows, Statement


class MessageRow(TypedDict):
    key: str
    submission: bytes
    date: str | None


class KnownQuote(TypedDict):
    key: str
    checksum: str | None
    state: str


KNOWN_QUOTES = Rows[KnownQuote]("quotes/known_quotes")
WRITE_QUOTES = Statement("quotes/write_quotes")
LIVE_MESSAGES = Rows[MessageRow]("quotes/live_messages")
UNHELD_QUOTES = Rows[MessageRow]("quotes/unheld_quotes")
HOLD_QUOTES = Statement("quotes/hold_quotes")
QUEUE_QUOTES = Statement("quotes/queue_quotes")
