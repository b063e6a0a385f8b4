"""Decides what a file is. A new format is a row of `_FORMATS` and a module with `read(source)`."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass

import olefile

from kg.readers.decoding import clean, to_text
from kg.readers.source import Source

_HEAD = 8192
_PROLOGUE = r"(?>\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*"


@dataclass(frozen=True, slots=True)
class _Format:
    """The signs of a format. The first kind of sign that any format shows decides."""

    reader: str
    """A module of kg.readers."""
    signature: bytes = b""
    """A pattern for the first bytes."""
    streams: str = ""
    """Names, between bars, any of which an OLE compound file of this kind has at its top."""
    parts: str = ""
    """A pattern for the name of a part, or the media type, of a zip of this kind."""
    marker: str = ""
    """A pattern for the start of the text that outranks a suffix of `_VAGUE`."""
    suffixes: str = ""
    opening: str = ""
    """A weaker pattern, for standard input and for names that say nothing."""


def _xml(root: str = r"\w+", inside: str = "") -> str:
    return rf"(?s)(?i:{_PROLOGUE}<(?:\w+:)?(?:{root})[\s>/]){inside and '.*?'}{inside}"


_FORMATS = (
    _Format("pages.pdf", signature=rb"\s*%PDF-", suffixes=".pdf"),
    _Format(
        "pages.picture",
        signature=rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II[*+]\0|MM\0[*+]|(?s:BM....\0{4}|RIFF....WEBP)",
    ),
    _Format(
        "office.microsoft",
        parts=r"word/document\d*\.xml|ppt/presentation\.xml",
        streams="WordDocument|PowerPoint Document",
        suffixes=".docx .docm .pptx",
    ),
    _Format(
        "office.open_formats",
        signature=rb"\s*\{\\rtf",
        parts=r"application/vnd\.oasis\.opendocument\.(?:text|presentation).*",
    ),
    _Format(
        "tables.workbook",
        parts=r"xl/workbook\.(?:xml|bin)|application/vnd\.oasis\.opendocument\.spreadsheet.*",
        streams="Workbook|Book",
        suffixes=".xlsx .xlsm",
    ),
    _Format("archives.zips", signature=rb"PK\x03\x04|PK\x05\x06", suffixes=".zip"),
    _Format("archives.tars", signature=rb"(?s).{257}ustar[\0 ]", suffixes=".tar"),
    _Format("archives.compressed", signature=rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ"),
    _Format("archives.sevenzip", signature=rb"7z\xbc\xaf"),
    _Format("corpora.cat", marker=_xml(inside=r"<token\s")),
    _Format("corpora.timeml", marker=_xml(inside=r"(?:<TEXT>|<TIMEX3\s)"), suffixes=".tml"),
    _Format("corpora.timeml", marker=_xml("timeml")),
    _Format("web.feed", marker=_xml("rss|feed|rdf"), suffixes=".rss .atom"),
    _Format(
        "messages.mail",
        suffixes=".eml .emlx .mbox .mbx .mht .mhtml",
        opening=r"From \S+ +\w{3} \w{3} +\d|From ?\n[\w-]+: "
        r"|(?i:(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?:message-id|mime-version): )",
    ),
    _Format("messages.msg", streams="__properties_version1.0", suffixes=".msg"),
    _Format("messages.pst", signature=rb"!BDN", suffixes=".pst .ost"),
    _Format(
        "speech.whatsapp",
        marker=r"(?:.{0,100}\n+){0,2}?\W{0,2}(?:\d\d?[-/.]\d\d?[-/.]\d{2,4},?|\d{4}[-/]\d\d[-/]\d\d,)"
        r" \d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[AaPp]\.? ?[Mm]\.?)?(?:\] | - )"
        r"(?:[^:\n]{1,50}: |.*end-to-end encrypted|.*created group)",
    ),
    _Format(
        "speech.telegram",
        signature=rb"(?s).{0,300}<title>Exported Data</title>",
        marker=r'(?s)\s*\{.*?(?:"chats":\s*\{\s*"about"|"personal_information"|"date_unixtime"'
        r'|"messages":\s*\[\s*\{\s*"id":\s*-?\d+,\s*"type":\s*"(?:message|service)")',
    ),
    _Format(
        "speech.slack",
        marker=r'(?s)\s*\[\s*\{(?:(?=.*"ts":\s*"\d{9,}\.\d+")(?=.*"type":\s*"message")'
        r'|\s*"id":\s*"[UWCGD][A-Z0-9]+",\s*"(?:team_id|name|created)"(?=.*"(?:real_name|members)"))',
    ),
    _Format(
        "web.webpage",
        marker=_xml("html"),
        suffixes=".html .htm .xhtml",
        opening=r"(?i)\s*<(?:!doctype html|head|body|article|div|h1|p)[\s>]",
    ),
    _Format("web.markdown", suffixes=".md .markdown .mdown", opening=r"---\n\w+:"),
    _Format("tables.json_records", suffixes=".json .jsonl .ndjson", opening=r'\s*(?:\[\s*)?\{\s*"'),
    _Format("tables.csv_records", suffixes=".csv .tsv .tab"),
    _Format("text", suffixes=".txt .text"),
)
_VAGUE = (".txt", ".text", ".json")
"""Suffixes that many formats bear."""
_UNSUPPORTED = {
    rb"Rar!\x1a": "is a RAR archive; unpack it and ingest its folder",
    rb"(?s)....ftyp(?:hei|mif)": "is a HEIC picture; save it as JPEG",
}


def reader_for(source: Source) -> str:
    if not source.data:
        raise source.error("is empty; check that it was saved or copied completely")
    return _by_bytes(source) or _by_text(source)


def _first(shows: Callable[[_Format], object]) -> str | None:
    return next((format.reader for format in _FORMATS if shows(format)), None)


def _by_bytes(source: Source) -> str | None:
    head = source.data[:_HEAD]
    if head.startswith(olefile.MAGIC):
        return _by_streams(source)
    if head.startswith(b"PK\x03\x04") and (reader := _by_parts(source)):
        return reader
    for signature, problem in _UNSUPPORTED.items():
        if re.match(signature, head):
            raise source.error(problem)
    return _first(lambda format: format.signature and re.match(format.signature, head))


def _by_streams(source: Source) -> str:
    try:
        with olefile.OleFileIO(io.BytesIO(source.data)) as file:
            reader = _first(lambda format: any(map(file.exists, format.streams.split("|"))))
    except (OSError, ValueError):
        reader = None
    if not reader:
        raise source.error(
            "is an Office file that is encrypted, cut short or of a kind that is not read; "
            "save it as PDF, or without a password"
        )
    return reader


def _by_parts(source: Source) -> str | None:
    from kg.readers.archives.zips import open_zip

    with open_zip(source) as package:
        names = package.namelist()
        if {"mimetype", "content.xml"} <= set(names):
            with package.open("mimetype") as media_type:
                names = [media_type.read(100).decode("latin-1")]
        elif "[Content_Types].xml" not in names:
            return None
    reader = _first(lambda format: any(re.fullmatch(format.parts, name) for name in names))
    if not reader:
        raise source.error("is an office file of a kind that is not read; save it as PDF")
    return reader


def _by_text(source: Source) -> str:
    head = _head(source.data)
    named = _first(lambda format: source.suffix in format.suffixes.split())
    if named and source.suffix not in _VAGUE:
        return named
    marked = _first(lambda format: format.marker and re.match(format.marker, head))
    return marked or named or _guess(source, head)


def _head(data: bytes) -> str:
    """Cut between two characters, or the rest would not pass for UTF-8."""
    ends = (
        end for end in range(_HEAD, 2 * _HEAD, 4) if not b"\x80" <= data[end : end + 1] < b"\xc0"
    )
    return clean(to_text(data[: next(ends, _HEAD)]))


def _guess(source: Source, head: str) -> str:
    from kg.readers.safe_xml import parse_xml
    from kg.readers.tables.csv_records import has_header

    if source.suffix == ".xml" or head.startswith("<?xml"):
        tag = parse_xml(source).tag[:40]
        raise source.error(
            f"is XML (<{tag}>), but no TimeML, CAT, RSS or Atom with text; "
            "convert it to text, JSON or CSV"
        )
    opened = _first(lambda format: format.opening and re.match(format.opening, head))
    return opened or ("tables.csv_records" if has_header(head, source.options) else "text")
