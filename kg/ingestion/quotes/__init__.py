"""Reads a message once, however many mails quote it.

A quoted message whose words another document holds waits as a job in the state "quoted", under
that document's content key. It is queued if that document goes.
"""

from kg.ingestion.quotes.holding import release_quotes, settle_quotes
from kg.ingestion.quotes.wording import message_key

__all__ = ["message_key", "release_quotes", "settle_quotes"]
