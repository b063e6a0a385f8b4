"""Bytes to read, and where they come from."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from kg.errors import InputError
from kg.model import Document
from kg.readers import limits
from kg.readers.decoding import clean, decode, without_fence
from kg.readers.options import ReadOptions

STANDARD_INPUT = "-"

Results = Iterator[Document | InputError]
"""A reader yields the error of one row or member, and raises the error of a whole file."""


@dataclass
class Allowance:
    """What may still be unpacked from one file; shared by all that is nested in it."""

    size: int
    members: int = limits.ARCHIVE_MEMBERS


@dataclass(frozen=True)
class Ocr:
    """How to go about a scan's pages."""

    threads: int = 0
    """0 for one on each core."""
    report: Callable[[int, int], object] = lambda done, total: None


@dataclass(frozen=True)
class Source:
    name: str
    """An absolute path; `path!member` inside an archive or a message; `path#3` for a row."""
    data: bytes
    options: ReadOptions
    filename: str
    """Empty where there is none that describes the content, as for a row."""
    allowance: Allowance = field(repr=False)
    depth: int = 0
    sent: str | None = None
    """The date of the message to which it was attached."""
    ocr: Ocr = field(default_factory=Ocr, repr=False)
    whole: bool = False
    """Whether it must give one document, even if it is a printed thread."""
    container: "Source | None" = field(default=None, repr=False)
    """The archive or the message that it came out of."""

    @classmethod
    def of_bytes(cls, name: str, data: bytes, options: ReadOptions) -> "Source":
        expansion = max(limits.SMALL_EXPANSION_BYTES, len(data) * limits.EXPANSION_RATIO)
        allowance = Allowance(min(expansion, limits.EXPANDED_BYTES))
        filename = "" if name == STANDARD_INPUT else _last_part(name)
        return cls(name, data, options, filename, allowance)

    @classmethod
    def of_path(cls, path: str | Path, options: ReadOptions) -> "Source":
        file = Path(path).absolute()
        name = source_name(file)
        try:
            limits.check_size(name, file.stat().st_size)
            with file.open("rb") as stream:
                data = stream.read(limits.FILE_BYTES + 1)
        except OSError as error:
            raise unreadable(name, error) from error
        return replace(cls.of_bytes(name, data, options), filename=_printable(file.name))

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.filename).suffix.lower()

    @property
    def is_piped(self) -> bool:
        return re.split("[#!]", self.name)[0] == STANDARD_INPUT

    def text(self, declared: str | None = None, limit: int = limits.TEXT_BYTES) -> str:
        limits.check_size(self.name, len(self.data), limit)
        return clean(decode(self.name, self.data, declared))

    def records(self) -> str:
        """Return the text of a file in which only CR and LF end a record."""
        return without_fence(decode(self.name, self.data))

    def error(self, problem: str) -> InputError:
        return InputError(self.name, problem)

    def member(self, name: str, data: bytes) -> "Source":
        """Return a file that is packed inside this one."""
        inner = replace(self, name=f"{self.name}!{name}", data=data, filename=_last_part(name))
        return replace(inner, depth=self.depth + 1, container=self)

    def row(self, number: int, data: bytes = b"") -> "Source":
        """Return one of the many records or messages of this file."""
        return replace(self, name=f"{self.name}#{number}", data=data, filename="")


def source_name(path: Path) -> str:
    return _printable(os.path.realpath(path))


def _printable(name: str) -> str:
    """Spell out the bytes of a path that are not UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="backslashreplace")


def unreadable(name: str, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(name, "does not exist; check the path")
    cause = (error.strerror or str(error)).lower()
    return InputError(name, f"cannot be opened ({cause}); check the path and its permissions")


def numbered(names: Iterable[str]) -> Iterator[str]:
    """Tell apart members that have the same name: a.txt, a (2).txt."""
    seen: Counter[str] = Counter()
    return (numbered_name(name, seen) for name in names)


def numbered_name(name: str, seen: Counter[str]) -> str:
    seen[name] += 1
    stem, suffix = re.split(r"(?=\.[^./]*$|$)", name, maxsplit=1)
    return name if seen[name] == 1 else f"{stem} ({seen[name]}){suffix}"


def _last_part(name: str) -> str:
    return re.split(r"[/\\]", name)[-1]
