"""Sits out the restart of a server."""

import math
import time
from collections.abc import Callable
from typing import TypeVar

from kg.errors import DiskFullError, KgError, ServerError

T = TypeVar("T")

COMMAND_PATIENCE = 60.0
"""Seconds for which a command that is under way waits for Neo4j. A worker waits for ever."""

_TRIES = 3
_ROOM_SECONDS = 10


def patiently(work: Callable[[], T], seconds: float) -> T:
    """Repeat idempotent work while Neo4j is away.

    A server that is going down fails in many ways, so unknown errors get a few tries too.
    """
    away_since, refusals = None, 0
    while True:
        try:
            return work()
        except DiskFullError:
            if seconds < math.inf:  # Only the user can make room, so a command says so at once.
                raise
            time.sleep(_ROOM_SECONDS)
        except Exception as error:
            if is_outage(error):
                away_since = away_since or time.monotonic()
                if time.monotonic() - away_since > seconds:
                    raise
            else:
                refusals += 1
                if refusals == _TRIES or is_explained(error):
                    raise
        time.sleep(1)


def is_outage(error: BaseException) -> bool:
    """Tell a server that is away from one that has too little memory for this very work."""
    return isinstance(error, ServerError) and not _is_out_of_memory(error)


def cause_of(error: BaseException) -> str:
    """Return one line for the user."""
    if _is_out_of_memory(error):
        return "too large for Neo4j's memory; split the file, or raise KG_NEO4J_HEAP"
    if isinstance(error, KgError):
        return str(error)
    return " ".join(f"{type(error).__name__}: {error}".split())[:300]


def is_explained(error: Exception) -> bool:
    return isinstance(error, KgError) and not isinstance(error, ServerError)


def _is_out_of_memory(error: BaseException) -> bool:
    return "Memory" in str(getattr(error.__cause__, "code", ""))
