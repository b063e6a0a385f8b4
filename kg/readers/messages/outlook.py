"""Outlook's messages, whose properties are the same in a .msg file and in a .pst."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from email.utils import format_datetime
from enum import IntEnum

import compressed_rtf
from striprtf.striprtf import rtf_to_text

from kg.readers.decoding import clean, to_text
from kg.readers.messages import mime
from kg.readers.messages.message import Message
from kg.readers.messages.parties import mailbox
from kg.readers.web.markup import html_to_text


class Tag(IntEnum):
    """The numbers of the MAPI properties that are read."""

    CLASS = 0x001A
    SUBJECT = 0x0037
    SENT = 0x0039
    AUTHOR = 0x0042
    AUTHOR_ADDRESS = 0x0065
    INTERNET_HEADERS = 0x007D
    RECIPIENT_KIND = 0x0C15
    SENDER = 0x0C1A
    SENDER_ADDRESS = 0x0C1F
    DELIVERED = 0x0E06
    BODY = 0x1000
    RTF = 0x1009
    HTML = 0x1013
    MESSAGE_ID = 0x1035
    NAME = 0x3001
    ADDRESS = 0x3003
    DATA = 0x3701
    SHORT_FILENAME = 0x3704
    FILENAME = 0x3707
    MIME_TYPE = 0x370E
    CONTENT_ID = 0x3712
    SMTP_ADDRESS = 0x39FE
    AUTHOR_SMTP_ADDRESS = 0x5D02


Properties = Mapping[int, object]
_LISTS = {"To": 1, "Cc": 2, "Bcc": 3}


@dataclass(frozen=True, slots=True)
class Item:
    properties: Properties
    recipients: Sequence[Properties]
    attachments: Sequence[Properties]
    """The DATA of each is bytes, or an Item for an attached message."""


def message_of(item: Item) -> Message:
    message = Message(_fields(item), clean(_body(item.properties)))
    attachments: list[tuple[str, bytes | Message]] = []
    warnings = []
    for attached in item.attachments:
        name = _text(attached, Tag.FILENAME, Tag.SHORT_FILENAME, Tag.NAME) or "attachment"
        data, kind = attached.get(Tag.DATA), _text(attached, Tag.MIME_TYPE)
        if isinstance(data, Item):
            attachments.append((f"{name.removesuffix('.msg')}.msg", message_of(data)))
        elif not isinstance(data, bytes) or not data:
            warnings.append(f"its attachment {name} was not read; save that as a file, and add it")
        elif "SMIME" in _text(item.properties, Tag.CLASS):
            return replace(mime.message_of(mime.parse(_signed(kind, data))), fields=message.fields)
        elif not (kind.startswith("image/") and attached.get(Tag.CONTENT_ID)):
            attachments.append((name, data))
    return replace(message, attachments=attachments, warnings=warnings)


def _signed(kind: str, data: bytes) -> bytes:
    """Outlook keeps a signed message whole, as its only attachment."""
    return data if "signed" in kind else b"Content-Type: application/pkcs7-mime\n\n" + data


def _text(properties: Properties, *tags: Tag) -> str:
    values = (properties.get(tag) for tag in tags)
    return next((clean(value) for value in values if isinstance(value, str) and value), "")


def _fields(item: Item) -> dict[str, str]:
    own = item.properties
    fields = {
        "From": mailbox(
            _text(own, Tag.AUTHOR, Tag.SENDER),
            _text(own, Tag.AUTHOR_SMTP_ADDRESS, Tag.AUTHOR_ADDRESS, Tag.SENDER_ADDRESS),
        ),
        "Subject": _text(own, Tag.SUBJECT),
        "Message-ID": _text(own, Tag.MESSAGE_ID),
    }
    times = (own.get(Tag.SENT), own.get(Tag.DELIVERED))
    if sent := next((t for t in times if isinstance(t, datetime) and t.year > 1601), None):
        fields["Date"] = format_datetime(sent)
    for name, kind in _LISTS.items():
        fields[name] = "; ".join(
            mailbox(_text(recipient, Tag.NAME), _text(recipient, Tag.SMTP_ADDRESS, Tag.ADDRESS))
            for recipient in item.recipients
            if recipient.get(Tag.RECIPIENT_KIND, 1) == kind
        )
    # Only these give the sender's time zone, and they read as in any other copy of the mail.
    headers = _text(own, Tag.INTERNET_HEADERS).removeprefix("Microsoft Mail Internet Headers")
    as_sent = mime.fields_of(mime.parse(headers.removeprefix(" Version 2.0").strip().encode()))
    return fields | {name: value for name, value in as_sent.items() if value}


def _body(properties: Properties) -> str:
    if (plain := _text(properties, Tag.BODY)).strip():
        return plain
    if html := properties.get(Tag.HTML):
        return html_to_text(
            to_text(html) if isinstance(html, bytes) else str(html), mark_quotes=True
        )
    if isinstance(rtf := properties.get(Tag.RTF), bytes):
        return str(
            rtf_to_text(to_text(compressed_rtf.decompress(rtf).rstrip(b"\0")), errors="replace")
        )
    return ""
