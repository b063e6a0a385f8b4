"""Keeps the local Neo4j from filling its disk, which would stop it for reading too."""

import os
import time
from contextlib import suppress

from kg.errors import DiskFullError
from kg.runtime.local_neo4j import DAEMON
from kg.runtime.room import MEGABYTE, require_room

_RESERVE = 6 * MEGABYTE
"""Enough to start the servers again, and for the text in an ordinary transaction."""
_BYTES_A_CHANGE = 110
"""What a node, relationship or property takes in the log and the store together, and a fifth."""
_REMEMBERED_SECONDS = 60


def require_room_to_write(changes: int = 0) -> None:
    try:
        require_room(DAEMON.folder, _needed(changes))
    except DiskFullError:
        if changes:
            with suppress(OSError):  # Then the disk is too full for any write.
                (DAEMON.folder / "refused").write_text(str(changes))
        raise


def room_shortage() -> str | None:
    """Why a write would be refused now, or why another process's large one has just been."""
    if os.environ.get("NEO4J_URI") or not DAEMON.folder.is_dir():
        return None
    refused, changes = DAEMON.folder / "refused", 0
    with suppress(FileNotFoundError, ValueError):
        if time.time() - refused.stat().st_mtime < _REMEMBERED_SECONDS:
            changes = int(refused.read_text())
    try:
        require_room(DAEMON.folder, _needed(changes))
    except DiskFullError as error:
        return str(error)
    return None


def _needed(changes: int) -> int:
    return _RESERVE + _unwritten_bytes() + changes * _BYTES_A_CHANGE


def _unwritten_bytes() -> int:
    """What the store may yet grow by, when the next checkpoint writes what is in the log."""
    logged = 0
    for log in DAEMON.folder.glob("data/transactions/neo4j/neostore.transaction.db.*"):
        with suppress(FileNotFoundError):  # Neo4j has just pruned it.
            logged += log.stat().st_size
    return logged * 2 // 3
