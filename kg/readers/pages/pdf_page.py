"""What one page of a PDF holds: lines, answers in its form, and pictures that may need OCR."""

import re
from collections.abc import Iterator
from contextlib import closing
from ctypes import POINTER, c_ushort, cast, create_string_buffer
from dataclasses import dataclass, replace
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg.readers.pages.layout.geometry import Line, Page, Row, Word, usual_size
from kg.readers.pages.layout.lines import lines_of, rows_of, with_even_sizes
from kg.readers.pages.ocr import DOTS, MOST_PIXELS, Picture
from kg.readers.pages.pdf_words import Frame, words_by_angle

_SCAN, _ILLUSTRATION = 0.4, 0.1
"""The shares of a page that pictures must cover to be read by OCR, and to be warned of."""
_STAMP_CHARACTERS = 300
"""A scan may bear this much stored text, in stamps."""
_OUTLINES = 50
"""So many shapes on a page without words may be letters."""
_GIBBERISH = re.compile(r"[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)


@dataclass(frozen=True, slots=True)
class Content:
    page: Page
    needs_ocr: bool
    has_unread_picture: bool
    has_comments: bool


def content_of(page: pdfium.PdfPage, label: str) -> Content:
    text, angle, groups = _words(page)
    if angle != page.get_rotation() and not angle % 90:
        page.set_rotation(angle)  # PDFium sorts the words as the page is turned.
        text, angle, groups = _words(page)
    frame = Frame(page, angle)
    rows = rows_of(groups.pop(angle, []))
    covered = _share_of_pictures(page)
    has_ocr_layer = covered > _SCAN and _has_invisible_text(page)
    has_comments = _fill_in(page, frame, rows)
    lines = [*lines_of(with_even_sizes(rows) if has_ocr_layer else rows), *_across(groups)]
    is_scan = covered > _SCAN and len(text) < _STAMP_CHARACTERS and not has_ocr_layer
    is_drawn = not text.strip() and (covered or _count(page, raw.FPDF_PAGEOBJ_PATH) > _OUTLINES)
    needs_ocr = bool(_is_gibberish(text) or is_scan or is_drawn)
    # A picture that fills a page of text is its paper.
    is_illustrated = not needs_ocr and not has_ocr_layer and _ILLUSTRATION < covered < 0.9
    stored = Page(tuple(lines), frame.height, label, has_ocr_layer)
    return Content(stored, needs_ocr, is_illustrated, has_comments)


def picture_of(page: pdfium.PdfPage) -> Picture:
    """Draw the page without the words that are known already."""
    if not _is_gibberish(page.get_textpage().get_text_range()):
        for text in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
            raw.FPDFPageObj_SetIsActive(text, False)
    width, height = page.get_size()
    scale = min(DOTS / 72, (MOST_PIXELS / (width * height)) ** 0.5)
    bitmap = page.render(scale, grayscale=True, draw_annots=False, may_draw_forms=False)
    return Picture(bitmap.to_pil().copy(), scale)


def _words(page: pdfium.PdfPage) -> tuple[str, int, dict[int, list[Word]]]:
    """Return the stored text, the angle at which most of it runs, and its words by their angle."""
    with closing(page.get_textpage()) as characters:
        text = characters.get_text_range()
        groups = {} if _is_gibberish(text) else words_by_angle(page, characters)
    return text, max(groups, key=lambda each: len(groups[each]), default=0), groups


def _is_gibberish(text: str) -> bool:
    """A font may not say which letters its shapes are."""
    return len(_GIBBERISH.findall(text)) > max(0.2 * len(text), 10)


def _across(groups: dict[int, list[Word]]) -> Iterator[Line]:
    for words in groups.values():
        yield from (replace(line, apart=True) for line in lines_of(rows_of(words)))


def _count(page: pdfium.PdfPage, kind: int) -> int:
    return sum(1 for _ in page.get_objects([kind]))


def _share_of_pictures(page: pdfium.PdfPage) -> float:
    area = 0.0
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        scale, part = 1.0, picture
        while part is not None:  # Each form around it scales it again.
            a, b, c, d, _, _ = part.get_matrix().get()
            scale, part = scale * abs(a * d - b * c), part.container
        area += scale
    width, height = page.get_size()
    return float(area / (width * height))


def _has_invisible_text(page: pdfium.PdfPage) -> bool:
    modes = map(raw.FPDFTextObj_GetTextRenderMode, page.get_objects([raw.FPDF_PAGEOBJ_TEXT]))
    return raw.FPDF_TEXTRENDERMODE_INVISIBLE in modes


def _fill_in(page: pdfium.PdfPage, frame: Frame, rows: list[Row]) -> bool:
    """Put what was typed on the page among its rows. Return whether it has comments too."""
    has_comments, size = False, usual_size(word for row in rows for word in row) if rows else 10.0
    for place in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, box = raw.FPDFPage_GetAnnot(page, place), raw.FS_RECTF()
        raw.FPDFAnnot_GetRect(annotation, box)
        kind = raw.FPDFAnnot_GetSubtype(annotation)
        words = _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        if kind == raw.FPDF_ANNOT_WIDGET:
            words = _answer(page.formenv, annotation) if page.formenv else ""
        raw.FPDFPage_CloseAnnot(annotation)
        if words and kind in (raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT):
            left, right, top, bottom = frame.box(box.left, box.bottom, box.right, box.top)
            _insert(rows, Word(words, left, right, min(top + size, bottom), size), top, bottom)
        elif words and kind not in (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP):
            has_comments = True
    return has_comments


def _answer(form: Any, widget: Any) -> str:
    if raw.FPDFAnnot_GetFormFieldType(form, widget) in _TICKED:
        return "[x]" if raw.FPDFAnnot_IsChecked(form, widget) else "[ ]"
    return _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)


def _string(function: Any, *arguments: Any) -> str:
    buffer = create_string_buffer(function(*arguments, None, 0))
    function(*arguments, cast(buffer, POINTER(c_ushort)), len(buffer))
    return " ".join(buffer.raw.decode("utf-16-le", "replace").rstrip("\0").split())


def _insert(rows: list[Row], answer: Word, top: float, bottom: float) -> None:
    """A short answer belongs in the line that it completes; a long one under its question."""
    level = [row for row in rows if top < row[0].y < min(bottom, top + 2 * answer.size) + 2]
    if level:
        row = min(level, key=lambda row: min(abs(word.left - answer.left) for word in row))
        place = sum(word.left < answer.left for word in row)
        row.insert(place, answer._replace(y=row[0].y))
    else:
        above = (place for place, row in enumerate(rows) if row[0].y < answer.y)
        rows.insert(max(above, key=lambda place: rows[place][0].y, default=-1) + 1, [answer])
