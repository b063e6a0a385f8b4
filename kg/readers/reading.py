"""The ways in: paths, standard input and uploads."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from kg.errors import InputError
from kg.model import Document
from kg.readers import limits
from kg.readers.dates import parse_date
from kg.readers.formats import read_source
from kg.readers.options import ReadOptions
from kg.readers.source import STANDARD_INPUT, Ocr, Results, Source
from kg.readers.walking import find_files

_DEFAULTS = ReadOptions()


def read(paths: Iterable[str | Path], options: ReadOptions = _DEFAULTS) -> Results:
    """Read files and folders; "-" is standard input. Faults are yielded; the rest goes on."""
    options = _checked(options)
    for found in find_files(paths):
        if isinstance(found, InputError):
            yield found
        elif str(found) == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
            yield from read_bytes(STANDARD_INPUT, data, options)
        else:
            yield from _read_path(found, options)


def read_bytes(
    name: str, data: bytes, options: ReadOptions = _DEFAULTS, *, filename: str | None = None
) -> Results:
    """Read a file that is already in memory; its name stands for its path.

    `filename` is the file's own name, if folders are part of `name`: their dates are not its.
    """
    source = Source.of_bytes(name, data, _checked(options))
    return read_source(replace(source, filename=filename or source.filename))


def read_file(path: str | Path, options: ReadOptions = _DEFAULTS) -> Iterator[Document]:
    """Read one file, and raise InputError at its first fault."""
    for result in _read_path(path, _checked(options)):
        if isinstance(result, InputError):
            raise result
        yield result


def read_scan(waiting: Document, ocr: Ocr) -> Document | InputError:
    """Finish a document that was read with `defer_ocr`."""
    scan = waiting.scan
    assert scan
    options = ReadOptions(scan.date, waiting.day_first)
    try:
        data = scan.data or Source.of_path(waiting.source, options).data
    except InputError as error:
        return error
    source = replace(Source.of_bytes(waiting.source, data, options), whole=True)
    result = next(read_source(replace(source, filename=scan.filename, sent=scan.sent, ocr=ocr)))
    if isinstance(result, InputError):
        return result
    return replace(
        result, id=waiting.id, attached_to=waiting.attached_to, scan_key=waiting.scan_key
    )


def _read_path(path: str | Path, options: ReadOptions) -> Results:
    try:
        source = Source.of_path(path, options)
    except InputError as error:
        yield error
    else:
        yield from read_source(source)


def _checked(options: ReadOptions) -> ReadOptions:
    """Refuse a date that is none at once, not at the first file that needs it."""
    if not options.date:
        return options
    return replace(options, date=parse_date(options.date, options.day_first))
