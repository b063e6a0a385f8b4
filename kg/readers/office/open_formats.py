"""OpenDocument text and slides, and RTF, as they show with all tracked changes accepted."""

import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from lxml import etree

from kg.readers.archives.zips import check_package
from kg.readers.confinement import confined, refusal
from kg.readers.dates import date_or_none
from kg.readers.office.draft import Draft, read_draft
from kg.readers.office.packages import ENCRYPTED, with_parts, xml_part
from kg.readers.source import Results, Source
from kg.readers.tables.rows import row_text, with_merged_cells

_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_DRAWING = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_NEW_SLIDE = "\U000f0000"
"""The library does not say where a slide ends, so each gets a paragraph of this."""
_RTF_RUN = re.compile(rb"(?<!\\)\{(?:[^{}\\]|\\.)*+\}", re.DOTALL)
_RTF_UNSEEN = re.compile(rb"(?<!\\)\\(v|deleted)(?![a-z0])(?:(?!\\(?:\1)0|\\plain).)*(?=.)", re.S)
_RTF_CREATED = re.compile(rb"\\creatim\\yr(\d{4})\\mo(\d\d?)\\dy(\d\d?)")


def read(source: Source) -> Results:
    if source.data.startswith(b"PK"):
        check_package(source)
    (draft,) = confined(source, _draft)
    return read_draft(source, draft)


def _draft(data: bytes) -> Iterator[Draft]:
    import anydoc

    draft = Draft()
    content = anydoc.to_document(_odf(data, draft) if data[:2] == b"PK" else _rtf(data, draft))
    for paragraph in _paragraphs(content.blocks):
        if paragraph == _NEW_SLIDE:
            draft.pages.append([])
        else:
            draft.pages[-1].append(paragraph)
    draft.is_slides = len(draft.pages) > 1
    draft.notes = [paragraph for note in content.notes for paragraph in _paragraphs(note.blocks)]
    for asset in content.assets:
        if asset.media_type.startswith("image/"):
            draft.add_picture(asset.data)
        else:
            draft.unread["embedded objects"] += 1
    yield draft


def _odf(data: bytes, draft: Draft) -> bytes:
    """Take out what the library would run into the text."""
    with ZipFile(io.BytesIO(data)) as package:
        if b"encryption-data" in package.read("META-INF/manifest.xml"):
            raise refusal(ENCRYPTED)
        content = xml_part(package, "content.xml")
        if "meta.xml" in package.namelist():
            metadata = xml_part(package, "meta.xml")
            draft.title = metadata.findtext(".//{*}title", "")
            draft.created = date_or_none(metadata.findtext(".//{*}creation-date"))
        hiding = content.iterfind(f".//*[@{_TEXT}display='none']/..")
        styles = {style.get(f"{_STYLE}name") for style in hiding} - {None}
        for element in content.iter(f"{_TEXT}span", f"{_TEXT}p"):
            if element.get(f"{_TEXT}style-name") in styles:
                element.clear(keep_tail=True)
                draft.unread["hidden text"] += 1
        draft.unread["comments"] += content.find(".//{*}annotation") is not None
        etree.strip_elements(content, "{*}annotation", with_tail=False)
        for slide in content.findall(f".//{_DRAWING}page")[1:]:
            slide.addprevious(divider := etree.Element(slide.tag))
            for tag in (f"{_DRAWING}frame", f"{_DRAWING}text-box", f"{_TEXT}p"):
                divider = etree.SubElement(divider, tag)
            divider.text = _NEW_SLIDE
        return with_parts(package, {"content.xml": content})


def _rtf(data: bytes, draft: Draft) -> bytes:
    """Take out hidden and deleted runs, and have text boxes stand apart as footnotes do."""

    def unseen(run: re.Match[bytes]) -> bytes:
        draft.unread["hidden text"] += run[1] == b"v"
        return b""

    if created := _RTF_CREATED.search(data):
        draft.created = date_or_none(b"-".join(created.groups()).decode())
    draft.unread["comments"] += rb"\annotation" in data
    shown = _RTF_RUN.sub(lambda group: _RTF_UNSEEN.sub(unseen, group[0]), data.lstrip())
    return shown.replace(rb"\shptxt", rb"\shptxt\footnote")


def _paragraphs(blocks: list[Any]) -> Iterator[str]:
    for block in blocks:
        if block.table:
            rows = [[_cell(slot.cell) for slot in row if slot.cell] for row in block.table.grid]
            yield from map(row_text, with_merged_cells(rows))
        elif block.list:
            yield from _paragraphs([inner for item in block.list.items for inner in item.blocks])
        elif block.blocks:
            yield from _paragraphs(block.blocks)
        else:
            yield block.text or _characters(block.content or [])


def _cell(cell: Any) -> tuple[list[str], int, int]:
    return list(_paragraphs(cell.blocks)), cell.row_span, cell.col_span


def _characters(inlines: list[Any]) -> str:
    return "".join(
        "\n" if inline.kind == "line_break" else inline.text or _characters(inline.content or [])
        for inline in inlines
    )
