"""Bytes to text, however they were saved."""

import re
import unicodedata
from codecs import BOM_UTF8

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from kg.errors import InputError

_WIDE = ("utf_16", "utf_32", "utf_16_le", "utf_16_be")
_MESS = 3
"""High enough for a subject line of symbols, and too low for UTF-16 that is read as UTF-8."""
_SAMPLE = 8192
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_RETURN = re.compile(r"\r\r?\n|\r")
_SEPARATOR = re.compile(r"[\x0b\x85\u2028\u2029]")
_SPACE = re.compile(r"[\xa0\u2007\u2009\u202f]")
_INVISIBLE = re.compile(r"[\0\x1a\u200b\u2060\ufeff]|\xad\n?|\x1b\[[\d;]*m")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def decode(name: str, data: bytes, declared: str | None = None) -> str:
    """Return the text with plain newlines; raise InputError if it is empty or binary."""
    text = to_text(data, declared)
    sample = text[:_SAMPLE].rstrip("\0")
    if (
        (text and not sample)
        or len(_CONTROL.findall(sample)) > len(sample) // 50 + 1
        or "\0\0" in sample
    ):
        raise InputError(name, "is a binary file, not a document; save it as text, PDF or DOCX")
    text = _plain(_RETURN.sub("\n", text))
    if not text.strip():
        raise InputError(name, "is empty; check that it was saved or copied completely")
    return text


def clean(text: str) -> str:
    """Give newlines, spaces and accents one spelling, and drop what is no character of the text."""
    return _plain(_SEPARATOR.sub("\n", _RETURN.sub("\n", text)))


def _plain(text: str) -> str:
    text = _SURROGATE.sub("\ufffd", text)
    return unicodedata.normalize("NFC", _SPACE.sub(" ", _INVISIBLE.sub("", text)))


def without_fence(text: str) -> str:
    """Take off the code fence of data that was copied from a chat or a README."""
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        return re.sub(r"```\w*", "", text, count=1).rstrip().removesuffix("```")
    return text


def to_text(data: bytes, declared: str | None = None) -> str:
    """Return a lone NUL for bytes that are text in no encoding.

    UTF-8 outranks the declared encoding, which editors leave unchanged when they save.
    """
    named = iana_name(declared or "cp1252", strict=False).replace("latin_1", "cp1252")
    narrow = ["utf_8", named, "cp1252"]
    ranks = {name: narrow.index(name) for name in narrow}
    readings = from_bytes(data, threshold=_MESS, cp_isolation=[*narrow, *_WIDE])
    return str(min(readings, key=lambda reading: ranks.get(reading.encoding, 3), default="\0"))


def without_mark(data: bytes) -> bytes:
    """For formats that must be parsed as bytes: undo a byte-order mark, UTF-16 and lone CRs."""
    data = to_text(data).encode() if b"\0" in data[:4] else data.removeprefix(BOM_UTF8)
    return data if b"\n" in data[:_SAMPLE] else data.replace(b"\r", b"\n")
