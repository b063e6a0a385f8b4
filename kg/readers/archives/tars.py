"""Tar archives. Links and devices hold no text of their own, and are passed over."""

import io
import tarfile
from itertools import islice

from kg.readers import limits
from kg.readers.archives.members import Member, is_document, read_members, reserve
from kg.readers.decoding import to_text
from kg.readers.source import Results, Source


def read(source: Source) -> Results:
    try:
        with tarfile.open(
            fileobj=io.BytesIO(source.data), mode="r:", encoding="latin-1"
        ) as archive:
            files = (info for info in archive if info.isfile() and is_document(info.name))
            infos = sorted(islice(files, limits.ARCHIVE_MEMBERS + 1), key=lambda info: info.name)
            reserve(source, [Member(info.name, info.size) for info in infos])
            yield from read_members(source, ((_name(i), _unpack(archive, i)) for i in infos))
    except tarfile.TarError:
        raise source.error("is corrupt or cut short; download or pack it again") from None


def _name(info: tarfile.TarInfo) -> str:
    """Only the newer kind of header says what encoding a name is in."""
    is_decoded = info.name.isascii() or "path" in info.pax_headers
    return (info.name if is_decoded else to_text(info.name.encode("latin-1"))).removeprefix("./")


def _unpack(archive: tarfile.TarFile, info: tarfile.TarInfo) -> bytes | str:
    stream = archive.extractfile(info) if info.size <= limits.FILE_BYTES else None
    return stream.read() if stream else limits.too_large()
