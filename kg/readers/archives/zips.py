"""Zip archives."""

import io
import zlib
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kg.readers import limits
from kg.readers.archives.members import ENCRYPTED, Member, is_document, read_members, reserve
from kg.readers.decoding import to_text
from kg.readers.source import Results, Source

_ENCRYPTED_FLAG, _UTF8_FLAG = 0x1, 0x800


def read(source: Source) -> Results:
    with open_zip(source) as archive:
        infos = [i for i in archive.infolist() if not i.is_dir() and is_document(i.filename)]
        infos.sort(key=lambda info: info.filename)
        _reserve(source, infos)
        yield from read_members(source, ((_name(info), _unpack(archive, info)) for info in infos))


def open_zip(source: Source) -> ZipFile:
    try:
        return ZipFile(io.BytesIO(source.data))
    except BadZipFile:
        raise source.error("is corrupt or cut short; download or save it again") from None


def check_package(source: Source) -> list[str]:
    """Apply the limits to an office file, before a library unpacks it. Return its parts' names."""
    with open_zip(source) as archive:
        _reserve(source, archive.infolist())
        return archive.namelist()


def _reserve(source: Source, infos: list[ZipInfo]) -> None:
    reserve(source, [Member(info.filename, info.file_size) for info in infos])
    # Only these two methods can be made to stop at the size that the table states.
    if any(info.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for info in infos):
        raise source.error("uses an unusual compression or encryption; unpack it first")


def _name(info: ZipInfo) -> str:
    """macOS and Linux write UTF-8 without saying so."""
    if info.flag_bits & _UTF8_FLAG or info.filename.isascii():
        return info.filename
    return to_text(info.orig_filename.encode("cp437"), "cp437")


def _unpack(archive: ZipFile, info: ZipInfo) -> bytes | str:
    if info.flag_bits & _ENCRYPTED_FLAG:
        return ENCRYPTED
    if info.file_size > limits.FILE_BYTES:
        return limits.too_large()
    try:
        with archive.open(info) as stream:
            return stream.read(info.file_size + 1)
    except (BadZipFile, zlib.error, EOFError):
        return "is corrupt; download or pack the archive again"
