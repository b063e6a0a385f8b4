"""An Outlook mailbox, .pst or .ost. Each of its messages is read as a mail of an mbox is."""

import io
from collections.abc import Iterator
from datetime import UTC
from functools import partial
from typing import Any

import pypff

from kg.readers.formats import read_source
from kg.readers.messages.message import read_message
from kg.readers.messages.outlook import Item, Tag, message_of
from kg.readers.source import Results, Source

_INTEGER, _TIME, _BYTES, _TEXTS = 0x0003, 0x0040, 0x0102, (0x001E, 0x001F)
_TAGS = frozenset(Tag)
_NO_MESSAGES = ("IPM.Contact", "IPM.DistList", "IPM.Configuration")


def read(source: Source) -> Results:
    mailbox = pypff.file()
    mailbox.open_file_object(io.BytesIO(source.data))
    try:
        for number, (folder, place) in enumerate(_places(mailbox.root_folder), 1):
            yield from read_source(source.row(number), partial(_read_one, folder, place))
    finally:
        mailbox.close()


def _places(folder: Any) -> Iterator[tuple[Any, int]]:
    yield from ((folder, place) for place in range(folder.number_of_sub_messages))
    for inner in folder.sub_folders:
        yield from _places(inner)


def _read_one(folder: Any, place: int, source: Source) -> Results:
    item = _item(folder.get_sub_message(place))
    if not str(item.properties.get(Tag.CLASS)).startswith(_NO_MESSAGES):
        yield from read_message(source, message_of(item))


def _item(message: Any) -> Item:
    recipients = message.recipients
    return Item(
        _properties(message.get_record_set(0)) | {Tag.SUBJECT: message.subject},
        [_properties(record) for record in recipients.record_sets] if recipients else [],
        [_properties(attachment.get_record_set(0)) for attachment in message.attachments],
    )


def _properties(record: Any) -> dict[int, object]:
    entries = (entry for entry in record.entries if entry.entry_type in _TAGS and entry.data)
    return {entry.entry_type: _value(entry) for entry in entries}


def _value(entry: Any) -> object:
    if entry.value_type in _TEXTS:
        return entry.data_as_string
    if entry.value_type == _TIME:
        return entry.data_as_datetime.replace(tzinfo=UTC)
    if entry.value_type == _INTEGER:
        return entry.data_as_integer
    return entry.data if entry.value_type == _BYTES else None
