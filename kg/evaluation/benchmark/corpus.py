"""The benchmark's input: any documents, stripped to plain text files."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from kg.errors import InputError
from kg.model import Document
from kg.readers import read

T = TypeVar("T")


def write_plain_texts(source: Path, folder: Path, limit: int | None) -> list[Path]:
    """A file's name carries its date. Annotations that the source brings are left behind."""
    documents = (item for item in read([source]) if isinstance(item, Document))
    files = []
    for number, document in enumerate(islice(documents, limit)):
        files.append(folder / f"article{number:07} {document.date or 'undated'}.txt")
        files[-1].write_text(document.text, encoding="utf-8")
    if len(files) < 2:
        raise InputError(str(source), "holds fewer than two readable documents; check the path")
    return files


def spread(items: Sequence[T], count: int) -> list[T]:
    """Return at most `count` items, evenly spaced."""
    count = min(count, len(items))
    return [items[n * len(items) // count] for n in range(count)]
