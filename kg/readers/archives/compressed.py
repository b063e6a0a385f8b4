"""One file, often a tar, inside gzip, bzip2 or xz. It keeps the outer file's name."""

import bz2
import gzip
import io
import lzma
import re
import zlib
from dataclasses import replace

from kg.readers import limits
from kg.readers.archives.members import Member, reserve, too_large
from kg.readers.formats import read_source
from kg.readers.source import Results, Source


def read(source: Source) -> Results:
    limit = min(source.allowance.size, limits.FILE_BYTES)
    try:
        # Nothing states the size, so it is measured before any of the content is kept.
        size = _open(source.data).seek(limit + 1)
        if size > limit:
            raise too_large(source, limit)
        data = _open(source.data).read()
    except (OSError, EOFError, zlib.error, lzma.LZMAError):
        raise source.error("is corrupt or cut short; download or pack it again") from None
    if data[257:262] != b"ustar":  # A tar reserves its own members.
        reserve(source, [Member(source.filename, size)])
    filename = re.sub(r"(?i)\.(?:gz|bz2|xz)$", "", source.filename)
    yield from read_source(replace(source, data=data, filename=filename, depth=source.depth + 1))


def _open(data: bytes) -> io.BufferedIOBase:
    stream = io.BytesIO(data)
    if data.startswith(b"BZ"):
        return bz2.BZ2File(stream)
    return lzma.LZMAFile(stream) if data.startswith(b"\xfd") else gzip.GzipFile(fileobj=stream)
