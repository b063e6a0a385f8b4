"""Decides what a file is, and runs the module that reads it. Each is imported on first use."""

import re
from collections.abc import Callable
from importlib import import_module

from kg.errors import InputError
from kg.readers import limits
from kg.readers.decoding import clean, to_text
from kg.readers.source import Results, Source

_HEAD = 8192
_BY_SUFFIX = {
    suffix: module
    for module, suffixes in {
        "pages.pdf": ".pdf",
        "pages.word": ".docx",
        "tables.workbook": ".xlsx",
        "archive": ".zip",
        "web.webpage": ".html .htm .xhtml",
        "messages.mail": ".eml .mbox .mbx .mht .mhtml",
        "web.markdown": ".md .markdown .mdown",
        "tables.json_records": ".json .jsonl .ndjson",
        "tables.csv_records": ".csv .tsv .tab",
        "web.feed": ".rss .atom",
        "corpora.timeml": ".tml",
        "text": ".txt .text",
    }.items()
    for suffix in suffixes.split()
}
_BY_ROOT_TAG = {
    "timeml": "corpora.timeml",
    "rss": "web.feed",
    "feed": "web.feed",
    "rdf": "web.feed",
    "html": "web.webpage",
}
_PROLOGUE = r"(?>\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*"
_ROOT_TAG = re.compile(rf"{_PROLOGUE}<(?:\w+:)?(\w+)[\s>/]", re.DOTALL | re.IGNORECASE)
_BY_OPENING = {
    "messages.mail": r"From \S+ +\w{3} \w{3} +\d"
    r"|(?i:(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?(?:message-id|mime-version): )",
    "tables.json_records": r'\s*(?:\[\s*)?\{\s*"',
    "web.markdown": r"---\n\w+:",
    "web.webpage": r"(?i)\s*<(?:!doctype html|head|body|article|div|h1|p)[\s>]",
}
_UNSUPPORTED = {
    rb"\xd0\xcf\x11\xe0": "is an Office file that is encrypted or in an old format; "
    "save it as DOCX, XLSX or EML, without a password",
    rb"\{\\rtf": "is RTF; save it as DOCX",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*": "is an image; if it shows text, "
    "run OCR on it (such as tesseract) and ingest the result",
    rb"\x1f\x8b|BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|(?s:.{257})ustar[\0 ]": "is an archive "
    "other than zip; unpack it and ingest its folder",
}


def read_source(source: Source, reader: Callable[[Source], Results] | None = None) -> Results:
    """Yield the documents in the source, and an InputError for each thing that cannot be read."""
    try:
        limits.check_size(source.name, len(source.data))
        if source.depth > limits.NESTING:
            raise source.error(f"is nested more than {limits.NESTING} deep; unpack it first")
        read = reader or import_module(f"kg.readers.{_module_for(source)}").read
        yield from read(source)
    except InputError as error:
        yield error
    except RecursionError:
        yield source.error("is nested too deeply to be a document; export it again")
    except ImportError:
        raise
    except Exception as error:  # noqa: BLE001 - on a damaged file, a parser can raise anything.
        cause = " ".join(f"{type(error).__name__}: {error}".split())[:120]
        yield source.error(f"is corrupt ({cause}); save or export it again")


def _module_for(source: Source) -> str:
    data = source.data
    if not data:
        raise source.error("is empty; check that it was saved or copied completely")
    if data[:1024].lstrip().startswith(b"%PDF-"):
        return "pages.pdf"
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return "archive"
    for signature, problem in _UNSUPPORTED.items():
        if re.match(signature, data[:_HEAD]):
            raise source.error(problem)
    head = clean(to_text(data[:_HEAD]))
    named = _BY_SUFFIX.get(source.suffix)
    if named == "text":
        return _xml_module(head) or named
    return named or _xml_module(head) or _guess(source, head)


def _xml_module(head: str) -> str | None:
    root = _ROOT_TAG.match(head)
    if root and re.search(r"<token\s", head):
        return "corpora.cat"
    if root and re.search(r"<TEXT>|<TIMEX3\s", head):
        return "corpora.timeml"
    return _BY_ROOT_TAG.get(root[1].lower()) if root else None


def _guess(source: Source, head: str) -> str:
    """Go by the opening, for standard input and for names that say nothing."""
    from kg.readers.safe_xml import parse_xml
    from kg.readers.tables.csv_records import has_header

    if source.suffix == ".xml" or head.startswith("<?xml"):
        tag = parse_xml(source).tag[:40]
        raise source.error(
            f"is XML (<{tag}>), but no TimeML, CAT, RSS or Atom with text; "
            "convert it to text, JSON or CSV"
        )
    for module, opening in _BY_OPENING.items():
        if re.match(opening, head):
            return module
    return "tables.csv_records" if has_header(head, source.options) else "text"
