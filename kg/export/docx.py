"""A chronology for a court bundle: numbered entries, quoted evidence, a schedule of sources."""

import io
from collections.abc import Sequence
from datetime import UTC, date, datetime

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.table import Table, _Cell

from kg.export import wording
from kg.export.safe_text import one_line
from kg.model import Mention, Timeline

_FONT = "Times New Roman"
_ENTRY_COLUMNS = {"No.": 1.3, "Date": 3.9, "Event": 9.0, "Evidence and source": 11.5}
_SOURCE_COLUMNS = {"Ref.": 1.3, "Date": 3.9, "Title": 10.5, "File": 10.0}
"""Widths are in centimetres."""
_HALF_A_PAGE = 1000
"""Characters of evidence."""


def render(timeline: Timeline) -> bytes:
    name = wording.entity_name(timeline)
    citations = wording.Citations(timeline)
    document = _blank(f"Chronology: {name}")
    document.add_paragraph(
        f"{wording.preamble(timeline)} Numbers in square brackets refer to the schedule of"
        " sources. An event's words in square brackets are supplied, not quoted."
    )
    _add_entries(document, timeline, citations)
    _add_schedule(document, citations)
    _add_notes(document, timeline)
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def _blank(title: str) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = title[:255], "chronokg", ""
    properties.created = properties.modified = datetime.now(UTC)
    page = document.sections[0]
    page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, Cm(29.7), Cm(21)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for name, size in (("Normal", 10.5), ("Heading 1", 17), ("Heading 2", 13)):
        style = document.styles[name]
        style.element.get_or_add_rPr()._remove_rFonts()  # The theme's font would win over ours.
        style.font.name, style.font.size, style.font.color.rgb = _FONT, Pt(size), RGBColor(0, 0, 0)
        style.paragraph_format.line_spacing = 1
        style.paragraph_format.space_before = Pt(14 if name == "Heading 2" else 2)
        style.paragraph_format.space_after = Pt(4)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer.add_run(f"{title} · page ")
    footer._p.append(OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"}))
    document.add_heading(title, 1)
    return document


def _add_entries(document: Document, timeline: Timeline, citations: wording.Citations) -> None:
    references = {cited.document: n for n, cited in enumerate(citations.documents(), 1)}
    table = _add_table(document, _ENTRY_COLUMNS)
    for number, event in enumerate(timeline.events, 1):
        is_short = sum(len(mention.quote) + 100 for mention in event.mentions) < _HALF_A_PAGE
        texts = [str(number), _in_words(event.when), event.name]
        *_, what, evidence = _add_row(table, texts, whole=is_short)
        if notes := wording.notes(event):
            what.add_paragraph().add_run(notes[0].upper() + notes[1:]).italic = True
        for line in wording.annotations(event):
            what.add_paragraph().add_run(line).font.size = Pt(9)
        for mention, _ in wording.quotations(event):
            _add_quote(
                evidence, mention, f"[{references[mention.document]}] {citations.cite(mention)}"
            )


def _add_quote(cell: _Cell, mention: Mention, citation: str) -> None:
    paragraph = cell.add_paragraph() if cell.paragraphs[0].runs else cell.paragraphs[0]
    # Nothing is stressed: in a filed quotation, that would have to be declared.
    paragraph.add_run(f"“{one_line(mention.quote).strip()}”")
    paragraph.add_run(f"\n{citation}").font.size = Pt(9)


def _add_schedule(document: Document, citations: wording.Citations) -> None:
    document.add_heading("Schedule of sources", 2)
    table = _add_table(document, _SOURCE_COLUMNS)
    for number, cited in enumerate(citations.documents(), 1):
        published = _in_words(cited.published or "undated")
        _add_row(
            table,
            [
                f"[{number}]",
                published,
                ": ".join(filter(None, (cited.exhibit, cited.title))),
                citations.file(cited),
            ],
        )


def _add_notes(document: Document, timeline: Timeline) -> None:
    document.add_heading("Notes", 2)
    document.add_paragraph(wording.CAUTION)
    for mark, meaning in wording.used_marks(timeline).items():
        paragraph = document.add_paragraph()
        paragraph.add_run(f"{mark.capitalize()}. ").italic = True
        paragraph.add_run(meaning)


def _add_table(document: Document, columns: dict[str, float]) -> Table:
    table = document.add_table(0, len(columns), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, columns.values(), strict=True):
        column.width = Cm(width)
    for cell in _add_row(table, list(columns)):
        cell.paragraphs[0].runs[0].bold = True
        cell.paragraphs[0].paragraph_format.keep_with_next = True
        shading = OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:fill"): "E7E7E7"})
        cell._tc.get_or_add_tcPr().append(shading)
    table.rows[0]._tr.get_or_add_trPr().append(OxmlElement("w:tblHeader"))  # On every page.
    return table


def _add_row(table: Table, texts: Sequence[str], whole: bool = True) -> Sequence[_Cell]:
    row = table.add_row()
    if whole:  # Word would cut off such a row if it were taller than a page.
        row._tr.get_or_add_trPr().append(OxmlElement("w:cantSplit"))
    cells = row.cells
    for cell, text in zip(cells, texts, strict=False):
        cell.paragraphs[0].add_run(one_line(text))
    return cells


def _in_words(when: str) -> str:
    """Write "from 2019-07-04" as "From 4 July 2019"."""
    text = " ".join(map(_date_in_words, when.split()))
    return text[:1].upper() + text[1:]


def _date_in_words(word: str) -> str:
    if "-" not in word:
        return word
    year, month, *day = map(int, word[:10].split("-"))
    return " ".join([*map(str, day), f"{date(year, month, 1):%B}", str(year)])
