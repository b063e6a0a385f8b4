"""E-mail, single or in an mbox, with its attachments. Also web pages saved as MHTML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from email import policy
from email.message import EmailMessage, MIMEPart
from email.parser import BytesParser
from email.utils import parsedate_tz
from itertools import pairwise
from mimetypes import guess_extension

from kg.errors import InputError
from kg.model import Document
from kg.readers.dates import date_or_none
from kg.readers.decoding import clean, to_text, without_mark
from kg.readers.documents import make_document
from kg.readers.formats import read_source
from kg.readers.messages.replies import split_replies
from kg.readers.source import Results, Source, numbered
from kg.readers.web.markup import html_to_text

# A line of the body may start with "From ", but is not followed by a header.
_SEPARATOR = re.compile(rb"^From \S.*\d\d:\d\d.*\n(?=[\w-]+:)", re.MULTILINE)
_NO_DOCUMENT = re.compile(r"signature|vcard|calendar|delivery-status|rfc822-headers|pgp-keys")


def read(source: Source) -> Results:
    data = without_mark(source.data).lstrip()
    if not _SEPARATOR.match(data):
        yield from _read_message(replace(source, data=data))
        return
    bounds = [*(match.span() for match in _SEPARATOR.finditer(data)), (len(data), len(data))]
    for number, ((_, start), (end, _)) in enumerate(pairwise(bounds), 1):
        message = re.sub(rb"(?m)^>(>*From )", rb"\1", data[start:end])
        yield from read_source(source.row(number, message), _read_message)


def _read_message(source: Source) -> Results:
    message = BytesParser(EmailMessage, policy=policy.default).parsebytes(source.data)
    if not any(name in message for name in ("From", "Date", "Subject", "Content-Type")):
        raise source.error("is no e-mail: it has no headers; if it is plain text, name it .txt")
    if "encrypted" in message.get_content_type() or "pkcs7-mime" in message.get_content_type():
        raise source.error("is encrypted; save it decrypted from your mail program")
    body = message.get_body(("plain", "html"))
    if body is not None and not _text(body).strip():
        body = message.get_body(("html", "plain"))
    if body is not None and _is_saved_page(source, message):
        from kg.readers.web import webpage

        yield from webpage.read(replace(source, data=_text(body).encode()))
        return
    date = _date(message, source)
    attachments = list(_attachments(message, body))
    try:
        yield _document(source, message, body, date)
    except InputError as error:
        if not attachments:  # A message that only carries files need have no words.
            yield error
    names = numbered(name for name, _ in attachments)
    for name, (_, data) in zip(names, attachments, strict=True):
        yield from read_source(replace(source.member(name, data), sent=date))


def _is_saved_page(source: Source, message: EmailMessage) -> bool:
    return source.suffix in (".mht", ".mhtml") or "Snapshot-Content-Location" in message


def _document(
    source: Source, message: EmailMessage, body: MIMEPart | None, date: str | None
) -> Document:
    subject = " ".join(_header(message, "Subject").split())
    words = "" if body is None else _text(body)
    if body is not None and body.get_content_subtype() == "html":
        words = html_to_text(words, mark_quotes=True)
    text, passages = split_replies(subject, words, source.options.day_first)
    message_id = _header(message, "Message-ID").strip("<> \t\n")
    own_words = text[: passages[0].start] if passages else text  # A reply's date is not ours.
    document = make_document(source, text, id=message_id, title=subject, date=date, top=own_words)
    return replace(document, passages=passages)


def _header(message: EmailMessage, name: str) -> str:
    """Decode a header leniently: as free text, and with raw bytes in any encoding."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    text = " ".join(to_text(raw.encode(errors="surrogateescape")).split())
    return clean(str(policy.default.header_factory("Subject", text)))


def _date(message: EmailMessage, source: Source) -> str | None:
    """Return the day in the sender's own time zone."""
    written = _header(message, "Date")
    date = date_or_none(written, source.options.day_first)
    if date is None and (parts := parsedate_tz(written)):
        return date_or_none("{}-{}-{}".format(*parts))
    return date


def _bytes(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


def _text(part: MIMEPart) -> str:
    return clean(to_text(_bytes(part), part.get_content_charset()))


def _attachments(
    part: MIMEPart, body: MIMEPart | None, is_body: bool = False
) -> Iterator[tuple[str, bytes]]:
    kind, name = part.get_content_type(), clean(part.get_filename() or "")
    if part is body or _NO_DOCUMENT.search(kind):
        return
    if kind == "message/rfc822":
        yield f"{name.removesuffix('.eml') or 'message'}.eml", bytes(part.get_content())
    elif part.is_multipart():
        is_body = is_body or kind == "multipart/alternative"
        for child in part.iter_parts():
            yield from _attachments(child, body, is_body)
    elif is_body and not name:
        return  # The same words again, in another form.
    elif kind.startswith("image/") and ("Content-ID" in part or not part.is_attachment()):
        return  # A logo or an illustration.
    elif name or _bytes(part).strip():
        data = _text(part).encode() if part.get_content_charset() else _bytes(part)
        yield name or f"attachment{guess_extension(kind) or ''}", data
