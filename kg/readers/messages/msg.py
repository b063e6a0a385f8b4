"""A message that Outlook saved as a .msg file."""

import io

from olefile import OleFileIO
from oxmsg.properties import Properties
from oxmsg.storage import Storage

from kg.readers.messages.message import read_message
from kg.readers.messages.outlook import Item, Tag, message_of
from kg.readers.source import Results, Source

# How many bytes stand before the properties, by what they belong to.
_OF_FILE, _OF_ATTACHED_MESSAGE, _OF_PART = 32, 24, 8
_ATTACHED_MESSAGE = "__substg1.0_3701000D"
_OBJECT = 0x000D
_TAGS = frozenset(Tag)


def read(source: Source) -> Results:
    with OleFileIO(io.BytesIO(source.data)) as file:
        item = _item(Storage.from_ole(file), _OF_FILE)
    return read_message(source, message_of(item))


def _item(storage: Storage, offset: int) -> Item:
    return Item(
        _properties(storage, offset),
        [_properties(recipient, _OF_PART) for recipient in storage.iter_recipient_storages()],
        [_properties(attachment, _OF_PART) for attachment in storage.iter_attachment_storages()],
    )


def _properties(storage: Storage, offset: int) -> dict[int, object]:
    found = (p for p in Properties(storage, offset) if p.pid in _TAGS and p.ptyp != _OBJECT)
    values: dict[int, object] = {property.pid: property.value for property in found}
    for inner in storage.storages:
        is_message = any(stream.name.startswith("__properties") for stream in inner.streams)
        if inner.name == _ATTACHED_MESSAGE and is_message:
            values[Tag.DATA] = _item(inner, _OF_ATTACHED_MESSAGE)
    return values
