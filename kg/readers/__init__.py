"""Files to Documents. docs/formats.md describes the formats, dates and limits."""

from collections.abc import Iterator
from pathlib import Path

from kg.errors import InputError
from kg.model import Document
from kg.readers import cat, text, timeml
from kg.readers.dates import parse_date
from kg.readers.options import ReadOptions
from kg.readers.source import Source

__all__ = ["ReadOptions", "parse_date", "read_file"]


def read_file(path: str | Path, options: ReadOptions = ReadOptions()) -> Iterator[Document]:
    source = Source.of_path(path, options)
    head = source.data[:2000]
    reader = timeml if b"<TimeML" in head else cat if b"<token " in head else text
    for result in reader.read(source):
        if isinstance(result, InputError):
            raise result
        yield result
