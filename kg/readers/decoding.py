"""Bytes to text, however they were saved."""

import codecs
import re
import unicodedata

from kg.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NEWLINE = re.compile(r"\r\r?\n|[\r\x0b\x85\u2028\u2029]")
_SPACE = re.compile(r"[\xa0\u2007\u2009\u202f]")
_INVISIBLE = re.compile(r"[\0\x1a\u200b\u2060\ufeff]|\xad\n?|\x1b\[[\d;]*m")
_SURROGATE = re.compile(r"[\ud800-\udfff]")
# Bytes that are rare letters or undefined in Windows-1252, but quotes and dashes in Mac Roman.
_MAC_ROMAN = re.compile(
    rb"[a-z]\xd5[a-z]|(?<!\S)\xd2[^\xd3\n]{1,400}\xd3|[a-z][\x8e\x8f]| [\xd0\xd1] "
)


def decode(name: str, data: bytes, declared: str | None = None) -> str:
    """Return the text with plain newlines; raise InputError if it is empty or binary."""
    text = to_text(data, declared)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) > len(sample) // 50 + 1 or "\0\0" in sample:
        raise InputError(name, "is a binary file, not a document; save it as text, PDF or DOCX")
    text = clean(text)
    if not text.strip():
        raise InputError(name, "is empty; check that it was saved or copied completely")
    return text


def clean(text: str) -> str:
    """Give newlines, spaces and accents one spelling, and drop what is no character of the text."""
    text = _SURROGATE.sub("\ufffd", _NEWLINE.sub("\n", text))
    return unicodedata.normalize("NFC", _SPACE.sub(" ", _INVISIBLE.sub("", text)))


def without_fence(text: str) -> str:
    """Take off the code fence of data that was copied from a chat or a README."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        return re.sub(r"```\w*", "", text, count=1).rstrip().removesuffix("```")
    return text


def to_text(data: bytes, declared: str | None = None) -> str:
    """Trust the bytes before a declared encoding, which editors leave unchanged when they save."""
    if wide := _wide_encoding(data):
        return data.decode(wide, "replace")
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    if legacy := _legacy_encoding(declared):
        return data.decode(legacy, "replace")
    if len(_MAC_ROMAN.findall(data)) > len(re.findall(rb"[\x91-\x94\xe9]", data)):
        return data.decode("mac-roman")
    return _mixed(data)


def without_mark(data: bytes) -> bytes:
    """For formats that must be parsed as bytes: undo a byte-order mark, UTF-16 and lone CRs."""
    data = to_text(data).encode() if _wide_encoding(data) else data.removeprefix(codecs.BOM_UTF8)
    return data if b"\n" in data[:_SAMPLE] else data.replace(b"\r", b"\n")


def _mixed(data: bytes) -> str:
    """Read Windows-1252, line by line, since people paste such lines into UTF-8 files."""
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", "replace"))
    return "".join(lines)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # English in UTF-16 has a zero in nearly every other byte.
    even, odd = data[0:_SAMPLE:2], data[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > 0.7 * len(high) and low.count(0) < 0.05 * len(low):
            return encoding
    return None


def _legacy_encoding(declared: str | None) -> str | None:
    """Return the declared encoding, unless it is unknown, disproved, or part of Windows-1252."""
    try:
        name = codecs.lookup(declared or "ascii").name
        b"a".decode(name, "replace")  # Rejects codecs that are not for text, such as "zlib".
    except (LookupError, ValueError):
        return None
    return None if name.startswith("utf") or name in ("ascii", "iso8859-1") else name
