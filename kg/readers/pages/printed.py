"""Makes a Document of pages, whether their words were stored or read by OCR."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kg.model import Document
from kg.readers.documents import headline, make_document, title_from_name
from kg.readers.pages.layout.geometry import Line, Page, usual_size
from kg.readers.pages.layout.prose import prose_of
from kg.readers.source import Source

_NO_TITLE = re.compile(r"untitled|unspecified|anonymous|^Microsoft |\.\w{3,4}$", re.IGNORECASE)
_TOP_MARGIN = 0.07


def printed_document(
    source: Source,
    pages: list[Page],
    *,
    title: str = "",
    created: str | None = None,
    is_copy: bool = False,
) -> Document:
    """A copy's running head has the day of printing, which says nothing of its text."""
    prose = prose_of(pages)
    if not re.search(r"[^\W\d]{2}", prose.text):
        raise source.error(
            "has no text that OCR can read; if it shows some, scan it again at 300 dpi"
            if any(page.scanned for page in pages)
            else "holds no text; check that it was saved or exported completely"
        )
    document = make_document(
        source,
        prose.text,
        title=_title(prose.opening, pages[0], title) or title_from_name(source, prose.text),
        created=None if is_copy else created,
        top=None if is_copy else "\n".join([*(line.text for line in prose.head), prose.text]),
    )
    scanned = tuple(number for number, page in enumerate(pages, 1) if page.scanned)
    return replace(
        document, pages=prose.pages, notes=prose.notes, labels=prose.labels, scanned_pages=scanned
    )


def listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:10]))
    more = f" and {len(numbers) - 10:,} more" if len(numbers) > 10 else ""
    return f"page{'s' * (len(numbers) > 1)} {shown}{more}"


def _title(opening: list[list[Line]], page: Page, stated: str) -> str:
    """Prefer the file's own title if the first page bears it out: templates leave stale ones."""
    stated = "" if _NO_TITLE.search(stated) else stated
    size = usual_size(page.lines)
    paragraphs = [
        (" ".join(line.text for line in lines), lines[0].size)
        for lines in opening
        if lines[0].y > _TOP_MARGIN * page.height or lines[0].size > 1.15 * size
    ]
    text = "\n\n".join(words for words, _ in paragraphs)
    words = re.findall(r"[^\W\d]{3,}", stated.lower())
    if len(words) > 1 and sum(word in text.lower() for word in words) >= 0.7 * len(words):
        return stated
    largest, its_size = max(paragraphs[:8], key=lambda each: each[1], default=("", 0.0))
    if its_size > 1.15 * size and 3 < len(largest) < 200:
        return largest
    is_small = bool(paragraphs) and paragraphs[0][1] < 0.93 * size
    return ("" if is_small else headline(text)) or stated
