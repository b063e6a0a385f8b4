"""Zip archives, read in memory: nothing is written to disk. Office files are zips too."""

import io
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from kg.errors import InputError
from kg.readers import limits
from kg.readers.formats import read_source
from kg.readers.source import Results, Source, numbered
from kg.readers.walking import is_clutter

_ENCRYPTED = 0x1


def read(source: Source) -> Results:
    with open_zip(source) as archive:
        names = set(archive.namelist())
        if "[Content_Types].xml" in names or {"mimetype", "content.xml"} <= names:
            yield from _read_office(source, names)
            return
        members = sorted(filter(_is_document, archive.infolist()), key=lambda info: info.filename)
        if not members:
            raise source.error("is an archive with no files; check that it is the right one")
        reserve(source, members)
        for name, info in zip(numbered(m.filename for m in members), members, strict=True):
            try:
                data = _unpack(archive, info, source.member(name, b""))
            except InputError as error:
                yield error
            else:
                yield from read_source(source.member(name, data))


def open_zip(source: Source) -> ZipFile:
    try:
        return ZipFile(io.BytesIO(source.data))
    except BadZipFile:
        raise source.error("is corrupt or cut short; download or save it again") from None


def reserve(source: Source, members: list[ZipInfo]) -> None:
    """Refuse, from the table of contents alone, what would unpack to too much."""
    allowance = source.allowance
    size = sum(member.file_size for member in members)
    if len(members) > allowance.members:
        limit = f"{limits.ARCHIVE_MEMBERS:,} files"
        raise source.error(f"holds more than the limit of {limit}; unpack it and ingest its folder")
    if size > allowance.size:
        raise source.error(
            f"would expand to {size // limits.MEGABYTE:,} MB, past the limit of "
            f"{allowance.size // limits.MEGABYTE:,} MB for a file of its size; "
            "if you trust it, unpack it and ingest its folder"
        )
    # Only these two methods can be made to stop at the size that the table states.
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise source.error("uses an unusual compression or encryption; unpack it first")
    allowance.size -= size
    allowance.members -= len(members)


def check_office_file(source: Source) -> None:
    """Apply the limits to a package that a library is about to unpack."""
    with open_zip(source) as archive:
        reserve(source, archive.infolist())


def _read_office(source: Source, names: set[str]) -> Results:
    if any(name.startswith("word/") for name in names):
        from kg.readers.pages import word

        return word.read(source)
    if "xl/workbook.xml" in names:
        from kg.readers.tables import workbook

        return workbook.read(source)
    raise source.error("is an office file of a kind that is not read; save it as PDF or DOCX")


def _is_document(info: ZipInfo) -> bool:
    parts = PurePosixPath(info.filename).parts
    return not info.is_dir() and not any(is_clutter(part) for part in parts if part != "..")


def _unpack(archive: ZipFile, info: ZipInfo, member: Source) -> bytes:
    if info.flag_bits & _ENCRYPTED:
        raise member.error("is encrypted; unpack it with its password and ingest the result")
    limits.check_size(member.name, info.file_size)
    try:
        with archive.open(info) as stream:
            return stream.read(info.file_size + 1)
    except (BadZipFile, zlib.error, EOFError):
        raise member.error("is corrupt; download or pack the archive again") from None
