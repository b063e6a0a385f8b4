"""How much input is too much. docs/formats.md states these figures."""

from kg.errors import InputError

MEGABYTE = 1024 * 1024

FILE_BYTES = 1024 * MEGABYTE
TEXT_BYTES = 64 * MEGABYTE
"""For text, HTML and XML, which take many times their size in memory once parsed."""
DOCUMENT_CHARACTERS = 20_000_000
PART_BYTES = 256 * MEGABYTE
"""For the XML of an office file, which is mostly markup."""
PAGES = 5_000
PICTURE_PIXELS = 150_000_000
PARSER_BYTES = 2048 * MEGABYTE
"""The memory in which a library must read one file, besides the file itself."""
PARSER_SECONDS = 60
"""Of processor time, for one page of a PDF, one sheet, or one other office file."""
OCR_SECONDS = 600
"""For one page, by the clock."""
EXPANDED_BYTES = 4096 * MEGABYTE
"""For all that is unpacked from one file, at any depth."""
EXPANSION_RATIO = 200
SMALL_EXPANSION_BYTES = 32 * MEGABYTE
"""Up to this size the ratio does not matter."""
ARCHIVE_MEMBERS = 100_000
NESTING = 5
"""Archives and attachments inside each other."""


def check_size(name: str, size: int, limit: int = FILE_BYTES) -> None:
    if size > limit:
        raise InputError(name, too_large(limit))


def too_large(limit: int = FILE_BYTES) -> str:
    return f"is larger than the limit of {limit // MEGABYTE} MB; split it into smaller files"
