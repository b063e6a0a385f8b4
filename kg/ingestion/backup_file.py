"""A backup on disk: a ZIP archive of a JSON manifest and batches of documents in MessagePack."""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import msgspec

from kg.errors import FormatError, InputError, UsageError
from kg.runtime.files import cause_and_remedy, replacing

FORMAT = 2

_MANIFEST = "chronokg.json"


@dataclass(frozen=True)
class Manifest:
    method: str
    model: str | None
    corrections_made: int
    """Numbers of undone corrections are not used again."""
    corrections: list[dict[str, Any]]
    batches: int
    format: int = FORMAT


@dataclass(frozen=True)
class Entry:
    """Properties of a document's nodes. Its keys in the graph lack the collection's prefix."""

    job: dict[str, Any] | None
    document: dict[str, Any] | None


@dataclass(frozen=True)
class _Versioned:
    format: int


def write_archive(path: Path, manifest: Manifest, batches: Iterable[list[Entry]]) -> None:
    try:
        # The large values are compressed already.
        with replacing(path, private=True) as file, ZipFile(file, "w") as archive:
            archive.writestr(_MANIFEST, msgspec.json.encode(manifest))
            for number, batch in enumerate(batches):
                archive.writestr(f"{number}.msgpack", msgspec.msgpack.encode(batch))
    except OSError as error:
        raise UsageError(f"cannot write {path} {cause_and_remedy(error)}") from error


def read_manifest(path: Path) -> Manifest:
    with _opened(path) as archive:
        data = archive.read(_MANIFEST)
        found = msgspec.json.decode(data, type=_Versioned).format
        if found > FORMAT:
            raise FormatError(
                f"{path} has format {found}, and this version of chronokg knows formats up to "
                f"{FORMAT}; upgrade chronokg"
            )
        return msgspec.json.decode(data, type=Manifest)


def read_batches(path: Path, manifest: Manifest) -> Iterator[list[Entry]]:
    with _opened(path) as archive:
        for number in range(manifest.batches):
            yield msgspec.msgpack.decode(archive.read(f"{number}.msgpack"), type=list[Entry])


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except OSError as error:
        raise InputError(str(path), f"cannot be read ({error.strerror}); check the path") from error
    except (BadZipFile, EOFError, KeyError, RuntimeError, zlib.error, msgspec.DecodeError) as error:
        raise InputError(
            str(path), "is damaged, or is no backup; use a file that `kg backup` wrote"
        ) from error
