"""Writes files whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

from kg.runtime.room import is_disk_full


@contextmanager
def replacing(path: str | Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Any earlier file at the path stays until the new one is whole and on the disk."""
    path = Path(path)
    if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
        with path.open("wb") as stream:  # A pipe or a device, or else this says what is wrong.
            yield stream
        return
    path = path.resolve()
    draft = path.with_name(f".chronokg-{uuid4().hex[:8]}.tmp")
    draft.touch(0o600 if private else 0o666)
    try:
        if path.exists() and not private:
            shutil.copymode(path, draft)
        with draft.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cause_and_remedy(error: OSError) -> str:
    """Ends a message about a file that `replacing` could not write."""
    if is_disk_full(error):
        return "(the disk is full); any earlier file is kept: make room, or choose another place"
    return f"({error.strerror}); choose another place"


def write_private(file: Path, text: str) -> None:
    """Replaces a file with one that only its owner can read."""
    with replacing(file, private=True) as stream:
        stream.write(text.encode())
