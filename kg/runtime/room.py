"""Room on a disk, and the one way of saying that there is too little."""

import errno
import math
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kg.errors import DiskFullError

MEGABYTE = 1_000_000


def require_room(folder: Path, needed: int) -> None:
    if (free := shutil.disk_usage(folder).free) < needed:
        raise no_room(
            f"{folder} ({free // MEGABYTE:,} MB are free, and the next step needs "
            f"{math.ceil(needed / MEGABYTE):,})"
        )


@contextmanager
def full_disk_explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if is_disk_full(error):
            raise no_room(str(folder)) from error
        raise


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)


def no_room(place: str) -> DiskFullError:
    return DiskFullError(
        f"the disk is full at {place}; nothing is lost: make room, then run the command again"
    )
