"""Finds the files in nested folders."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from kg.errors import InputError
from kg.readers.source import STANDARD_INPUT, source_name, unreadable

_SYSTEM_FILES = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}


def find_files(paths: Iterable[str | Path]) -> Iterator[Path | InputError]:
    """Yield each file once, in sorted order within a folder. "-" is passed on as it is."""
    seen: set[str] = set()
    for path in map(Path, [paths] if isinstance(paths, str) else paths):
        if str(path) == STANDARD_INPUT:
            yield path
            continue
        is_new, found = source_name(path) not in seen, False
        for result in _walk(path, seen):
            found = True
            yield result
        if is_new and not found and not any(map(_is_shown, path.iterdir())):
            yield InputError(source_name(path), "is a folder with no files; check the path")


def is_clutter(name: str) -> bool:
    """Tell hidden files, the lock files of office programs, and those of the system."""
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES


def _is_shown(path: Path) -> bool:
    return not is_clutter(path.name)


def _walk(top: Path, seen: set[str]) -> Iterator[Path | InputError]:
    waiting = [top]
    while waiting:
        path = waiting.pop()
        name = source_name(path)
        if name in seen:  # Also what ends a loop of links.
            continue
        seen.add(name)
        try:
            if path.is_dir():
                waiting += reversed(_entries(path))
            elif path == top or path.is_file() or not path.exists():
                yield path
            else:
                yield InputError(
                    name, "is a pipe or a device, not a file; move it out of the folder"
                )
        except OSError as error:
            yield unreadable(name, error)


def _entries(folder: Path) -> list[Path]:
    entries = sorted(filter(_is_shown, folder.iterdir()))
    # A browser saves a page's images and scripts in a folder beside it.
    assets = {f"{path.stem}_files" for path in entries if path.suffix.lower() in (".html", ".htm")}
    return [path for path in entries if path.name not in assets]
