"""PDF: its text, its scanned pages, the answers in its form, and the files inside it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kg.errors import InputError
from kg.model import Document
from kg.readers import limits
from kg.readers.archives.members import Member, read_members, reserve
from kg.readers.confinement import confined
from kg.readers.dates import date_or_none
from kg.readers.documents import warned
from kg.readers.pages import pdf_file
from kg.readers.pages.layout.geometry import Page
from kg.readers.pages.ocr import Recognised
from kg.readers.pages.pdf_page import Content
from kg.readers.pages.printed import listed, printed_document
from kg.readers.pages.scans import awaiting_ocr, recognised, with_doubts
from kg.readers.source import Results, Source

_COPIERS = re.compile(r"skia|chrom|mozilla|firefox|safari|wkhtml|print to|scan|ocr|tesser", re.I)


def read(source: Source) -> Results:
    parts = list(confined(source, pdf_file.parts, limits.PAGES))
    (about,) = (part for part in parts if isinstance(part, pdf_file.About))
    contents = [part for part in parts if isinstance(part, Content)]
    try:
        if not about.is_portfolio:  # Its page only says which program to open it with.
            yield _document(source, about, contents)
    except InputError as error:
        yield error
    if about.files:
        reserve(source, [Member(name, size) for name, size in about.files])
        yield from read_members(source, confined(source, pdf_file.embedded_files))


def _document(source: Source, about: pdf_file.About, contents: list[Content]) -> Document:
    scans = [place for place, content in enumerate(contents) if content.needs_ocr]
    if scans and source.options.defer_ocr:
        return awaiting_ocr(source, len(scans))
    pictures = confined(source, pdf_file.pictures, scans)
    found = dict(zip(scans, recognised(source, pictures, len(scans)), strict=True)) if scans else {}
    pages = [
        _overlaid(content.page, found[place]) if place in found else content.page
        for place, content in enumerate(contents)
    ]
    document = printed_document(
        source,
        pages,
        title=about.title,
        created=None if pages[0].scanned else date_or_none(about.created.removeprefix("D:")[:8]),
        is_copy=bool(_COPIERS.search(about.makers)) and not pages[0].scanned,
    )
    return warned(with_doubts(document, found), *_unread(about, contents))


def _overlaid(stored: Page, scan: Recognised) -> Page:
    """Add the stored words, such as a Bates stamp, to those of the picture under them."""
    page = scan.page
    top = min((line.y for line in page.lines), default=0)
    scale = page.height / stored.height
    lines = [replace(line, y=line.y * scale) for line in stored.lines]
    above, below = ([ln for ln in lines if (ln.y < top) == side] for side in (True, False))
    return replace(page, lines=(*above, *page.lines, *below), label=stored.label)


def _unread(about: pdf_file.About, contents: list[Content]) -> Iterator[str]:
    if pages := [n for n, content in enumerate(contents, 1) if content.has_unread_picture]:
        yield f"pictures on {listed(pages)} were not read; if they show text, save them as PNG"
    if pages := [n for n, content in enumerate(contents, 1) if content.has_comments]:
        yield f"comments on {listed(pages)} were not read; print the file with them to PDF"
    if about.is_xfa:
        yield "its XFA form was not read; print it to PDF from Acrobat"
