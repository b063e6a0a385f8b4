"""Files to Documents. docs/formats.md describes the formats, dates and limits."""

from kg.readers.dates import parse_date
from kg.readers.options import ReadOptions
from kg.readers.reading import read, read_bytes, read_file, read_scan
from kg.readers.source import Ocr
from kg.readers.walking import find_files

__all__ = [
    "Ocr",
    "ReadOptions",
    "find_files",
    "parse_date",
    "read",
    "read_bytes",
    "read_file",
    "read_scan",
]
