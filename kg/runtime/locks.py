"""Locks between processes. The system releases them when their holder dies, so none goes stale."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kg.runtime.progress import announce


@contextmanager
def exclusive(file: Path, subject: str) -> Iterator[None]:
    """Holds the lock, and says what it is waiting for if another command has it for long."""
    from filelock import FileLock, Timeout

    lock = FileLock(file)
    try:
        lock.acquire(timeout=1)
    except Timeout:
        announce(f"Waiting for {subject}, which another command is busy with...")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
