"""How much input is too much. docs/formats.md states these figures."""

from kg.errors import InputError

MEGABYTE = 1024 * 1024

FILE_BYTES = 1024 * MEGABYTE
TEXT_BYTES = 64 * MEGABYTE
"""For text, HTML and XML, which take many times their size in memory once parsed."""
DOCUMENT_CHARACTERS = 20_000_000
PDF_PAGES = 5_000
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
        problem = f"is larger than the limit of {limit // MEGABYTE} MB; split it into smaller files"
        raise InputError(name, problem)
