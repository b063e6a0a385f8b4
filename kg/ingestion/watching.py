"""Notices files that arrive or change, and holds them back until they are fully written.

It looks again and again, because network shares and mounted volumes send no notifications.
"""

import os
import time
from contextlib import suppress
from pathlib import Path

import psutil

from kg.errors import InputError
from kg.readers import find_files

_UNFINISHED = {".part", ".partial", ".crdownload", ".download", ".tmp"}

_Version = tuple[int, int, int]


class FolderWatch:
    def __init__(self, folder: Path, settle: float) -> None:
        if not folder.is_dir():
            raise InputError(str(folder), "is no folder; check the path")
        self._folder = folder
        self._settle = settle
        self._seen: dict[Path, tuple[_Version, float]] = {}
        self._given: dict[Path, _Version] = {}

    def ready(self) -> list[Path]:
        """Return new versions that have not changed for `settle` seconds and have no writer."""
        now, versions = time.monotonic(), self._versions()
        self._seen = {
            path: seen if (seen := self._seen.get(path)) and seen[0] == version else (version, now)
            for path, version in versions.items()
        }
        self._given = {
            path: version for path, version in self._given.items() if versions.get(path) == version
        }
        settled = [
            path
            for path, (_, since) in self._seen.items()
            if path not in self._given and now - since >= self._settle
        ]
        busy = _being_written() if settled else set()
        ready = [path for path in settled if os.path.realpath(path) not in busy]
        self._given.update({path: versions[path] for path in ready})
        return ready

    def _versions(self) -> dict[Path, _Version]:
        versions = {}
        for path in find_files([self._folder]):
            if isinstance(path, Path) and path.suffix.lower() not in _UNFINISHED:
                with suppress(OSError):  # It is gone again.
                    stat = path.stat()
                    versions[path] = stat.st_ino, stat.st_size, stat.st_ctime_ns
        return versions


def _being_written() -> set[str]:
    """Return the files that a process has open for writing. Only Linux tells."""
    if not psutil.LINUX:
        return set()
    files: set[str] = set()
    for process in psutil.process_iter():
        with suppress(psutil.Error, OSError):  # It has ended, or is another user's.
            files.update(file.path for file in process.open_files() if file.mode != "r")
    return files
