"""Word and PowerPoint, old and new, as they show with all tracked changes accepted."""

import io
import re
from base64 import b64decode
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import olefile

from kg.readers.archives.zips import check_package
from kg.readers.confinement import confined, refusal
from kg.readers.dates import date_or_none
from kg.readers.office.draft import Draft, read_draft
from kg.readers.office.packages import ENCRYPTED, with_parts, xml_part
from kg.readers.source import Results, Source
from kg.readers.tables.rows import row_text, with_merged_cells

Node = dict[str, Any]

# Every file that python-docx makes carries the day on which its template was made.
_TEMPLATE_STAMP = "2013-12-23T23:15:00Z"
_BODY = "word/document.xml"
_NOTE_MARK = re.compile(r"[\d*†‡, ]+")


def read(source: Source) -> Results:
    if not source.data.startswith(olefile.MAGIC):
        check_package(source)
    (draft,) = confined(source, _draft)
    return read_draft(source, draft)


def _draft(data: bytes) -> Iterator[Draft]:
    import office_oxide

    draft = Draft()
    data, format = _old(data, draft) if data.startswith(olefile.MAGIC) else _new(data, draft)
    try:
        content = office_oxide.Document.from_bytes(data, format).to_ir()
    except office_oxide.OfficeOxideError as error:
        if re.search("encrypt|password", str(error), re.IGNORECASE):
            raise refusal(ENCRYPTED) from None
        raise
    metadata, sections = content["metadata"], content["sections"]
    draft.is_slides = format.startswith("ppt")
    draft.title = "" if draft.is_slides else metadata.get("title", "")
    if (created := metadata.get("created")) != _TEMPLATE_STAMP:
        draft.created = date_or_none(created)
    draft.pages = [
        list(_paragraphs([*section["elements"], *section.get("speaker_notes", ())], draft))
        for section in sections
    ]
    if sections and (head := sections[0].get("first_page_header") or sections[0].get("header")):
        draft.head = list(_paragraphs(head["content"], Draft()))
    yield draft


def _old(data: bytes, draft: Draft) -> tuple[bytes, Any]:
    with olefile.OleFileIO(io.BytesIO(data)) as file:
        draft.unread["embedded objects"] += any(path[0] == "ObjectPool" for path in file.listdir())
        return data, "doc" if file.exists("WordDocument") else "ppt"


def _new(data: bytes, draft: Draft) -> tuple[bytes, Any]:
    with ZipFile(io.BytesIO(data)) as package:
        names = package.namelist()
        for name in (name for name in names if "/embeddings/" in name and name[-1] != "/"):
            if name.endswith((".docx", ".doc", ".pptx", ".pdf")):
                draft.files.append((name.rpartition("/")[2], package.read(name)))
            else:
                draft.unread["embedded objects"] += 1
        draft.unread["comments"] += any(name.startswith("ppt/comments/") for name in names)
        if _BODY not in names:
            return data, "pptx" if any(name.startswith("ppt/") for name in names) else "docx"
        body = xml_part(package, _BODY)
        draft.unread["hidden text"] += body.find(".//{*}r/{*}rPr/{*}vanish/../../{*}t") is not None
        return with_parts(package, {_BODY: body}) if _join_at_deleted_breaks(body) else data, "docx"


def _join_at_deleted_breaks(body: Any) -> bool:
    marks = body.findall(".//{*}p/{*}pPr/{*}rPr/{*}del")
    for mark in marks:
        paragraph = mark.getparent().getparent().getparent()
        following = next(paragraph.itersiblings("{*}p", "{*}tbl"), None)
        if following is not None and following.tag == paragraph.tag:
            place = len(following.findall("{*}pPr"))
            following[place:place] = paragraph[1:]
    return bool(marks)


def _paragraphs(nodes: list[Node], draft: Draft) -> Iterator[str]:
    for node in nodes:
        kind, content = node.get("type"), node.get("content", [])
        if kind in ("paragraph", "heading"):
            yield "".join(map(_characters, content))
        elif kind == "table":
            yield from _rows(node, draft)
        elif kind in ("footnote", "endnote") and node.get("marker", "").lower()[:7] == "comment":
            draft.unread["comments"] += 1
        elif kind in ("footnote", "endnote"):
            draft.notes += list(_paragraphs(content, draft))
        elif kind == "image" and node.get("data"):
            draft.add_picture(b64decode(node["data"]))
        elif isinstance(content, str):
            yield content
        else:  # A text box, a list or its item.
            nested = [node["nested"]] if node.get("nested") else []
            yield from _paragraphs([*content, *node.get("items", ()), *nested], draft)


def _characters(node: Node) -> str:
    text: str = node.get("text", "")
    if node.get("vertical_align") == "superscript" and _NOTE_MARK.fullmatch(text):
        return " " * text.endswith(" ")
    return "\n" if node["type"] == "line_break" else text


def _rows(table: Node, draft: Draft) -> Iterator[str]:
    rows = [
        [
            (list(_paragraphs(cell["content"], draft)), cell["row_span"], cell["col_span"])
            for cell in row["cells"]
        ]
        for row in table["rows"]
    ]
    return map(row_text, with_merged_cells(rows))
