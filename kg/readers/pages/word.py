"""DOCX: paragraphs, tables and notes, as they read with all tracked changes accepted."""

import io
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from kg.readers.archive import check_office_file
from kg.readers.decoding import clean
from kg.readers.documents import headline, make_document
from kg.readers.source import Results, Source

_CHARACTERS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_UNREAD = {qn("w:del"), qn("w:moveFrom"), qn("w:pPr"), _FALLBACK}
# Every file that python-docx makes carries the day on which its template was made.
_TEMPLATE_STAMP = datetime(2013, 12, 23, 23, 15)


def read(source: Source) -> Results:
    check_office_file(source)
    document = docx.Document(io.BytesIO(source.data))
    blocks = [
        block for part in (document.element.body, *_notes(document)) for block in _blocks(part)
    ]
    text = "\n\n".join(filter(None, (clean(block).strip() for block in blocks)))
    if not text:
        raise source.error("holds no text; if it holds scanned pages, run OCR on them")
    title = headline(text) or document.core_properties.title
    yield make_document(source, text, title=title, created=_created(document))


def _created(document: Document) -> str | None:
    stamp = document.core_properties.created
    if stamp is None or stamp.replace(tzinfo=None) == _TEMPLATE_STAMP:
        return None
    return stamp.date().isoformat()


def _notes(document: Document) -> Iterator[Any]:
    for relation in document.part.rels.values():
        is_notes = relation.reltype in (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
        if is_notes and not relation.is_external:
            yield parse_xml(relation.target_part.blob)


def _blocks(element: Any) -> Iterator[str]:
    """Walk the XML, since python-docx's own text leaves out insertions and content controls."""
    for child in element:
        if child.tag == qn("w:p"):
            yield "".join(_characters(child))
        elif child.tag == qn("w:tr"):
            cells = (list(filter(str.strip, _blocks(cell))) for cell in child)
            yield "\t".join("\n".join(cell) for cell in cells if cell)
        elif child.tag not in _UNREAD:
            yield from _blocks(child)


def _characters(element: Any) -> Iterator[str]:
    for child in element:
        if child.tag == qn("w:t"):
            yield child.text or ""
        elif child.tag == qn("w:p"):  # A text box.
            yield f"\n{''.join(_characters(child))}\n"
        elif child.tag in _CHARACTERS:
            yield _CHARACTERS[child.tag]
        elif child.tag not in _UNREAD:
            yield from _characters(child)
