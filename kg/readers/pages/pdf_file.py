"""What PDFium finds in a file. These functions run confined."""

from collections.abc import Iterator
from contextlib import closing
from ctypes import c_ulong
from dataclasses import dataclass

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from kg.readers.confinement import refusal
from kg.readers.decoding import clean
from kg.readers.pages.ocr import Picture
from kg.readers.pages.pdf_page import Content, content_of, picture_of
from kg.readers.pages.scans import check_pages


@dataclass(frozen=True, slots=True)
class About:
    title: str
    created: str
    makers: str
    files: list[tuple[str, int]]
    """The name and size of each embedded file."""
    is_portfolio: bool
    is_xfa: bool


def parts(data: bytes, most_pages: int) -> Iterator[About | Content]:
    with closing(_open(data)) as file:
        check_pages(len(file), most_pages)
        metadata = file.get_metadata_dict()
        files = [(_name(each), _size(each)) for each in _attachments(file)]
        yield About(
            clean(metadata["Title"]),
            metadata["CreationDate"],
            metadata["Producer"] + metadata["Creator"],
            files,
            is_portfolio=bool(files) and len(file) == 1 and _is_cover(file[0]),
            is_xfa=file.get_formtype() == raw.FORMTYPE_XFA_FULL,
        )
        for place in range(len(file)):
            with closing(file[place]) as page:
                yield content_of(page, file.get_page_label(place))


def pictures(data: bytes, places: list[int]) -> Iterator[Picture]:
    with closing(_open(data)) as file:
        for place in places:
            with closing(file[place]) as page:
                yield picture_of(page)


def embedded_files(data: bytes) -> Iterator[tuple[str, bytes]]:
    with closing(_open(data)) as file:
        for attachment in _attachments(file):
            yield _name(attachment), bytes(attachment.get_data()) if _size(attachment) else b""


def _open(data: bytes) -> pdfium.PdfDocument:
    try:
        file = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            problem = "is encrypted; save a copy without the password (such as with qpdf --decrypt)"
        else:
            problem = "is a corrupt PDF; download or export it again"
        raise refusal(problem) from None
    file.init_forms()
    return file


def _attachments(file: pdfium.PdfDocument) -> Iterator[pdfium.PdfAttachment]:
    attachments = map(file.get_attachment, range(file.count_attachments()))
    # Distiller leaves its settings in what it makes.
    return (each for each in attachments if not _name(each).endswith(".joboptions"))


def _name(attachment: pdfium.PdfAttachment) -> str:
    return clean(attachment.get_name()) or "attachment"


def _size(attachment: pdfium.PdfAttachment) -> int:
    size = c_ulong()
    raw.FPDFAttachment_GetFile(attachment, None, 0, size)
    return size.value


def _is_cover(page: pdfium.PdfPage) -> bool:
    text = page.get_textpage().get_text_range()
    return len(text) < 500 and ("PDF portfolio" in text or "Acrobat" in text)
