"""Cuts the torn tail from a log of the local Neo4j, while the server is down.

A full disk stops a write halfway, and Neo4j appends the same bytes again when it shuts down. It
then refuses the log. Its own remedy, `fail_on_corrupted_log_files=false`, also discards committed
transactions after any other error in recovery, such as the disk filling again. We cut only what
follows the last entry whose checksum holds, and only if nothing was committed after it.
"""

import re
import time
from pathlib import Path

from kg.runtime.files import replacing
from kg.runtime.progress import announce

# Format 9 of the logs, which Neo4j 5.26 writes. A log in any other is left alone.
_FORMAT = b"\x09"
_HEADER_BYTES = 128
_LAST_ID_BEFORE = slice(8, 16)
_CHECKPOINT_BYTES = 232
_COMMIT_BYTES = 22
_COMMIT = re.compile(rb"(?=\x14\x05(.{5}\0\0\0).{5}[\x01-\x07]\0\0.{4})", re.DOTALL)
"""Its version and type, the transaction's id, the time, and a checksum. Data can look alike."""
_START = rb"\x14\x01.{20}"
"""What comes before the transaction's id in its first entry."""


def cut_torn_tails(folder: Path) -> None:
    """Keeps what it cuts in the folder `discarded`, and says so."""
    kinds = {"neostore.transaction.db": _end_of_transactions, "checkpoint": _end_of_checkpoints}
    for database in folder.glob("data/transactions/*/"):
        for kind, end_of in kinds.items():
            logs = (log for log in database.glob(f"{kind}.*") if log.suffix[1:].isdigit())
            if last := max(logs, key=lambda log: int(log.suffix[1:]), default=None):
                content = last.read_bytes()
                if content.startswith(_FORMAT) and any(tail := content[end_of(content) :]):
                    _cut(last, tail, folder / "discarded")


def _end_of_transactions(log: bytes) -> int:
    if _COMMIT.match(log[-_COMMIT_BYTES:]):
        return len(log)
    end, last_id = _HEADER_BYTES, int.from_bytes(log[_LAST_ID_BEFORE], "big")
    for commit in _COMMIT.finditer(log):
        id, stop = int.from_bytes(commit[1], "little"), commit.start() + _COMMIT_BYTES
        if id == last_id + 1 and _is_whole(log[end:stop]):
            end, last_id = stop, id
        elif id > last_id + 1:
            starts = re.compile(_START + re.escape(commit[1]), re.DOTALL).finditer(log, end, stop)
            if any(_is_whole(log[start.start() : stop]) for start in starts):
                return len(log)  # The damage is further up.
    return end


def _end_of_checkpoints(log: bytes) -> int:
    end = _HEADER_BYTES
    while _is_whole(log[end : end + _CHECKPOINT_BYTES]):
        end += _CHECKPOINT_BYTES
    return end if len(log) - end < 2 * _CHECKPOINT_BYTES else len(log)


def _is_whole(entry: bytes) -> bool:
    from google_crc32c import value as checksum

    return len(entry) > 4 and checksum(entry[:-4]) == int.from_bytes(entry[-4:], "little")


def _cut(log: Path, tail: bytes, discarded: Path) -> None:
    discarded.mkdir(exist_ok=True)
    copy = discarded / f"{time.strftime('%Y%m%d-%H%M%S')}-{log.parent.name}-{log.name}"
    with replacing(copy, private=True) as stream:
        stream.write(tail)
    with log.open("r+b") as stream:
        stream.truncate(log.stat().st_size - len(tail))
    announce(
        "Neo4j's log ended in an unfinished write, as after a full disk. All that was stored is "
        f"kept. The {len(tail):,} unfinished bytes are now in {copy}, which you may delete."
    )
