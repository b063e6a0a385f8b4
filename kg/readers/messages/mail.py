"""Internet mail: single, in an mbox, or as Apple Mail stores it. Also pages saved as MHTML."""

import re
from dataclasses import replace
from email.message import EmailMessage
from itertools import pairwise

from kg.readers.decoding import without_mark
from kg.readers.formats import read_source
from kg.readers.messages import mime
from kg.readers.messages.message import read_message
from kg.readers.source import Results, Source

# A line of the body may start with "From ", but has no time or is not followed by a header.
_SEPARATOR = re.compile(rb"^From (?:\S.*\d\d:\d\d.*|\S*\s?)\r?\n(?=[\w-]+:)", re.MULTILINE)
_APPLE_LENGTH = re.compile(rb"(\d{1,10}) *\r?\n(?=[\w-]+:)")
_APPLE_FLAGS = b'<?xml version="1.0" encoding="UTF-8"?>'


def read(source: Source) -> Results:
    data = without_mark(source.data).lstrip()
    if length := _APPLE_LENGTH.match(data):
        # The length is wrong once an editor has saved the file, so go by what follows instead.
        message, flags, rest = data[length.end() :].rpartition(_APPLE_FLAGS)
        data = message if flags and b"<plist" in rest else message + flags + rest
    if not _SEPARATOR.match(data):
        yield from _read_one(replace(source, data=data))
        return
    bounds = [*(match.span() for match in _SEPARATOR.finditer(data)), (len(data), len(data))]
    for number, ((_, start), (end, _)) in enumerate(pairwise(bounds), 1):
        message = re.sub(rb"(?m)^>(>*From )", rb"\1", data[start:end])
        yield from read_source(source.row(number, message), _read_one)


def _read_one(source: Source) -> Results:
    mail = mime.parse(source.data)
    if not any(name in mail for name in ("From", "Date", "Subject", "Content-Type")):
        raise source.error("is no e-mail: it has no headers; if it is plain text, name it .txt")
    if _is_saved_page(source, mail) and (page := mime.body_part(mail)) is not None:
        from kg.readers.web import webpage

        yield from webpage.read(replace(source, data=mime.text_of(page).encode()))
    else:
        yield from read_message(source, mime.message_of(mail))


def _is_saved_page(source: Source, mail: EmailMessage) -> bool:
    return source.suffix in (".mht", ".mhtml") or "Snapshot-Content-Location" in mail
