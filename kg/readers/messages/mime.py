"""Takes an Internet mail apart into its fields, its words and its attachments."""

import re
from collections.abc import Iterator
from email import policy
from email.message import EmailMessage, MIMEPart
from email.parser import BytesParser
from mimetypes import guess_extension

from asn1crypto.cms import ContentInfo

from kg.readers.decoding import clean, to_text
from kg.readers.messages.message import Message
from kg.readers.messages.parties import mailbox, parties_in
from kg.readers.web.markup import html_to_text

_NO_DOCUMENT = re.compile(r"signature|vcard|calendar|delivery-status|rfc822-headers|pgp-keys")
_ENCRYPTED = (
    "only its header was read, as it is encrypted; save it decrypted from your mail program"
)
_DAMAGED = "only its header was read, as its signed content is damaged; save the message again"


def parse(data: bytes) -> EmailMessage:
    return BytesParser(EmailMessage, policy=policy.default).parsebytes(data)


def message_of(mail: EmailMessage) -> Message:
    content, kind = mail, mail.get_content_type()
    if "encrypted" in kind or "enveloped" in str(mail.get_param("smime-type")).lower():
        return Message(fields_of(mail), "", warnings=[_ENCRYPTED])
    if "pkcs7-mime" in kind:
        try:
            envelope = ContentInfo.load(_bytes(mail))
            if envelope["content_type"].native != "signed_data":
                return Message(fields_of(mail), "", warnings=[_ENCRYPTED])
            content = parse(envelope["content"]["encap_content_info"]["content"].native or b"")
        except (ValueError, TypeError):
            return Message(fields_of(mail), "", warnings=[_DAMAGED])
    body = body_part(content)
    words = "" if body is None else text_of(body)
    if body is not None and body.get_content_subtype() == "html":
        words = html_to_text(words, mark_quotes=True)
    parts = list(_attachments(content, body))
    # Apple Mail keeps the attachments of a ".partial.emlx" in another folder.
    warnings = [f"its attachment {name} is not in the file; add it" for name, d in parts if not d]
    return Message(fields_of(mail), words, [part for part in parts if part[1]], warnings)


def fields_of(mail: EmailMessage) -> dict[str, str]:
    fields = {name: _header(mail, name) for name in ("Date", "Subject", "Message-ID")}
    lists = {name: _mailboxes(mail, name) for name in ("From", "To", "Cc", "Bcc")}
    named = {*lists["To"], *lists["Cc"]}
    lists["Bcc"] = [entry for entry in lists["Bcc"] if entry not in named]
    return fields | {name: "; ".join(entries) for name, entries in lists.items()}


def body_part(mail: EmailMessage) -> MIMEPart | None:
    body = mail.get_body(("plain", "html"))
    is_blank = body is not None and not text_of(body).strip()
    return mail.get_body(("html", "plain")) if is_blank else body


def text_of(part: MIMEPart) -> str:
    return clean(to_text(_bytes(part), part.get_content_charset()))


def _header(mail: EmailMessage, name: str) -> str:
    """Decode a header leniently: as free text, and with raw bytes in any encoding."""
    raw = next((value for key, value in mail.raw_items() if key.lower() == name.lower()), "")
    text = " ".join(
        (raw if raw.isascii() else to_text(raw.encode(errors="surrogateescape"))).split()
    )
    return clean(str(policy.default.header_factory("Subject", text)) if "=?" in text else text)


def _mailboxes(mail: EmailMessage, field: str) -> list[str]:
    """Tools that export a mailbox may leave bare addresses, and put the names in "X-To"."""
    listed = _header(mail, field)
    exported = "; ".join(_header(mail, f"X-{name}") for name in (field, "Cc"))
    names = [party.name for party in parties_in(exported.replace("; ", ", "), 0, len(exported))]
    entries = []
    for party in parties_in(listed, 0, len(listed)):
        address = listed[slice(*party.address)] if party.address else ""
        is_bare = party.address == (party.start, party.end)
        entries.append(mailbox(_name_for(address, names) if is_bare else party.name, address))
    return entries


def _name_for(address: str, names: list[str]) -> str:
    """Return the one name whose surname the address bears."""
    local = address.partition("@")[0].lower()
    fitting = {n for n in names if " " in n and n.split()[-1].lower()[:6] in local}
    if len(fitting) > 1:
        fitting = {name for name in fitting if local.startswith(name[0].lower())}
    return fitting.pop() if len(fitting) == 1 else ""


def _bytes(part: MIMEPart) -> bytes:
    payload = part.get_payload(decode=True)
    return payload if isinstance(payload, bytes) else b""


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
        is_text = part.get_content_maintype() == "text" and part.get_content_charset()
        data = text_of(part).encode() if is_text else _bytes(part)
        yield name or f"attachment{guess_extension(kind) or ''}", data
