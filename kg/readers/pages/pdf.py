"""PDF, through PDFium: lines with their places, from which pdf_layout rebuilds the prose."""

import re
import threading
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg.readers import limits
from kg.readers.dates import date_or_none
from kg.readers.decoding import clean
from kg.readers.documents import headline, make_document, warned
from kg.readers.pages.pdf_layout import (
    Line,
    Page,
    prose,
    without_line_numbers,
    without_running_lines,
)
from kg.readers.source import Results, Source

_PDFIUM = threading.Lock()  # It may be used by only one thread at a time.
_OCR = "run OCR on it (such as ocrmypdf) and ingest the result"
# PDFium puts U+0002 or U+FFFE, and no newline, for a hyphen at the end of a line.
_LINE = re.compile(r"[^\s\x02\ufffe](?:[^\r\n\x02\ufffe]*[^\s\x02\ufffe])?[\x02\ufffe]?")
_CHARACTERS = str.maketrans(
    dict.fromkeys(map(chr, range(32)), " ")
    | {"\x02": "-", "\ufffe": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)
# These stamp the day of printing or scanning, which says nothing of when the text was written.
_COPIERS = re.compile(r"skia|chrom|mozilla|firefox|safari|wkhtml|print to|scan|ocr|tesser", re.I)
_NO_TITLE = re.compile(r"untitled|unspecified|anonymous|^Microsoft |\.\w{3,4}$", re.IGNORECASE)


def read(source: Source) -> Results:
    with _PDFIUM, closing(_open(source)) as file:
        if len(file) > limits.PDF_PAGES:
            raise source.error(f"has more than the limit of {limits.PDF_PAGES:,} pages; split it")
        pages = [_page(file[number]) for number in range(len(file))]
        metadata = file.get_metadata_dict()
    bodies = without_running_lines([without_line_numbers(page) for page in pages])
    text, starts = prose(bodies)
    if not re.search(r"[^\W\d]{2}", text):
        raise source.error(f"has no text, so it is probably a scan; {_OCR}")
    is_copy = _COPIERS.search(metadata["Producer"] + metadata["Creator"])
    document = make_document(
        source,
        text,
        title=headline(text) or ("" if _NO_TITLE.search(metadata["Title"]) else metadata["Title"]),
        created=None if is_copy else date_or_none(metadata["CreationDate"].removeprefix("D:")[:8]),
        top=None if is_copy else "\n".join([*_running_head(pages[0], bodies[0]), text]),
    )
    if scans := [str(n) for n, page in enumerate(bodies, 1) if page.has_image and not page.lines]:
        listed = ", ".join(scans[:10]) + (" and others" if len(scans) > 10 else "")
        document = warned(document, f"no text on page {listed}; if that is a scan, {_OCR}")
    yield replace(document, pages=starts)


def _open(source: Source) -> pdfium.PdfDocument:
    try:
        return pdfium.PdfDocument(source.data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            problem = "is encrypted; save a copy without the password (such as with qpdf --decrypt)"
        else:
            problem = "is a corrupt PDF; download or export it again"
        raise source.error(problem) from None


def _page(page: pdfium.PdfPage) -> Page:
    with closing(page), closing(page.get_textpage()) as characters:
        _, bottom, _, top = page.get_bbox()
        has_image = any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE], max_depth=2))
        return Page(tuple(_lines(characters, top)), top - bottom, has_image)


def _lines(characters: pdfium.PdfTextPage, page_top: float) -> Iterator[Line]:
    text = characters.get_text_range()
    last = characters.count_chars() - 1

    def box(offset: int) -> tuple[float, float, float, float]:
        units = offset if text.isascii() else len(text[:offset].encode("utf-16-le")) // 2
        index = raw.FPDFText_GetCharIndexFromTextIndex(characters, units)
        return characters.get_charbox(min(max(index, 0), last), loose=True)

    for line in _LINE.finditer(text):
        left, bottom, _, top = box(line.start())
        width = box(line.end() - 1)[2] - left
        if words := " ".join(clean(re.sub("\xad$", "-", line[0]).translate(_CHARACTERS)).split()):
            yield Line(words, page_top - bottom, width, top - bottom)


def _running_head(page: Page, body: Page) -> list[str]:
    """Return what was dropped above the body, where a newsletter has its date."""
    body_top = min((line.y for line in body.lines), default=0)
    return [line.text for line in page.lines if line.y < body_top]
