"""What all archives share: the limits, and how their members are named and read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from kg.errors import InputError
from kg.readers import limits
from kg.readers.formats import read_source
from kg.readers.source import Results, Source, numbered_name
from kg.readers.walking import is_clutter

ENCRYPTED = "is encrypted; unpack it with its password and ingest the result"


class Member(NamedTuple):
    name: str
    size: int


def is_document(name: str) -> bool:
    return not any(is_clutter(part) for part in PurePosixPath(name).parts if part != "..")


def reserve(source: Source, members: Sequence[Member]) -> None:
    """Refuse, from the table of contents alone, what would unpack to too much."""
    allowance = source.allowance
    size = sum(member.size for member in members)
    if not members:
        raise source.error("is an archive with no files; check that it is the right one")
    if len(members) > allowance.members:
        limit = f"{limits.ARCHIVE_MEMBERS:,} files"
        raise source.error(f"holds more than the limit of {limit}; unpack it and ingest its folder")
    if size > allowance.size:
        raise too_large(source, allowance.size)
    allowance.size -= size
    allowance.members -= len(members)


def too_large(source: Source, limit: int) -> InputError:
    return source.error(
        f"would expand past the limit of {limit // limits.MEGABYTE:,} MB for a file of its size; "
        "if you trust it, unpack it and ingest its folder"
    )


def read_members(source: Source, members: Iterable[tuple[str, bytes | str]]) -> Results:
    """Read each member from its name and its bytes, or else report the problem with it."""
    seen: Counter[str] = Counter()
    for name, content in members:
        name = numbered_name(name, seen)
        if isinstance(content, str):
            yield source.member(name, b"").error(content)
        else:
            yield from read_source(source.member(name, content))
