"""7z archives."""

import io
from collections.abc import Iterator

from kg.readers import limits
from kg.readers.archives.members import ENCRYPTED, Member, is_document, read_members, reserve
from kg.readers.confinement import confined, refusal
from kg.readers.source import Results, Source

_BATCH_BYTES = 256 * limits.MEGABYTE
"""Members are compressed together, so each batch unpacks all that lies before it once more."""


def read(source: Source) -> Results:
    (members,) = confined(source, _contents)
    reserve(source, members)
    wanted = [member for member in members if is_document(member.name)]
    yield from read_members(source, confined(source, _unpack, wanted))


def _contents(data: bytes) -> Iterator[list[Member]]:
    import py7zr

    try:
        with py7zr.SevenZipFile(io.BytesIO(data)) as archive:
            if archive.needs_password():
                raise refusal(ENCRYPTED)
            yield [Member(f.filename, f.uncompressed) for f in archive.list() if f.is_file]
    except py7zr.PasswordRequired:
        raise refusal(ENCRYPTED) from None


def _unpack(data: bytes, members: list[Member]) -> Iterator[tuple[str, bytes | str]]:
    import py7zr

    yield from ((m.name, limits.too_large()) for m in members if m.size > limits.FILE_BYTES)
    for names in _batches([member for member in members if member.size <= limits.FILE_BYTES]):
        files = py7zr.io.BytesIOFactory(limits.FILE_BYTES)
        with py7zr.SevenZipFile(io.BytesIO(data)) as archive:
            archive.extract(targets=names, factory=files)
        for name, file in sorted(files.products.items()):
            file.seek(0)
            yield name, file.read()


def _batches(members: list[Member]) -> Iterator[list[str]]:
    names: list[str] = []
    size = 0
    for member in members:
        if names and size + member.size > _BATCH_BYTES:
            yield names
            names, size = [], 0
        names.append(member.name)
        size += member.size
    yield from filter(None, [names])
