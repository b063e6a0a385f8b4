"""What a library found in an office file, and the documents that come of it."""

import io
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import accumulate

from PIL import Image

from kg.model import Document, Note
from kg.readers.archives.members import read_members
from kg.readers.decoding import clean
from kg.readers.documents import headline, make_document, warned
from kg.readers.source import Results, Source

_PAGE_PIXELS = 400_000
"""A smaller picture is taken for a logo or an ornament."""
_REMEDIES = {
    "hidden text": "unhide it",
    "comments": "print the file with them to PDF",
    "pictures": "if they show text, save them as PNG",
    "embedded objects": "save them as files",
}


@dataclass
class Draft:
    pages: list[list[str]] = field(default_factory=lambda: [[]])
    """The paragraphs of each slide; other files have only one list."""
    is_slides: bool = False
    notes: list[str] = field(default_factory=list)
    head: list[str] = field(default_factory=list)
    """The first page's header, where a letter may have its date."""
    title: str = ""
    created: str | None = None
    pictures: list[tuple[str, bytes]] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)
    unread: Counter[str] = field(default_factory=Counter)
    """By the keys of `_REMEDIES`."""

    def add_picture(self, data: bytes) -> None:
        try:
            with Image.open(io.BytesIO(data)) as image:
                if image.width * image.height > _PAGE_PIXELS:
                    name = f"picture {len(self.pictures) + 1}.{image.format}".lower()
                    self.pictures.append((name, data))
        except (OSError, Image.DecompressionBombError):
            self.unread["pictures"] += 1


def read_draft(source: Source, draft: Draft) -> Results:
    """A file with pictures and no words is a scan that somebody pasted in."""
    is_scan = draft.pictures and not any(map(_joined, [*draft.pages, draft.notes]))
    if is_scan:
        yield from read_members(source, draft.pictures)
    else:
        yield warned(_document(source, draft), *_warnings(draft))
    yield from read_members(source, draft.files)


def _document(source: Source, draft: Draft) -> Document:
    pages = list(map(_joined, draft.pages))
    body = "".join(pages)
    text = (body + _joined(draft.notes)).rstrip()
    document = make_document(
        source,
        text,
        title=headline(text) or clean(draft.title),
        created=draft.created,
        top=_joined(draft.head) + text,
    )
    return replace(
        document,
        pages=tuple(accumulate(map(len, pages[:-1]), initial=0)) if draft.is_slides else (),
        notes=(Note(len(body), len(text)),) if len(text) > len(body) else (),
    )


def _joined(paragraphs: list[str]) -> str:
    stripped = (clean(paragraph).strip(" \n").rstrip() for paragraph in paragraphs)
    return "".join(f"{paragraph}\n\n" for paragraph in stripped if paragraph)


def _warnings(draft: Draft) -> Iterator[str]:
    for part in draft.unread + Counter(pictures=len(draft.pictures)):
        yield f"its {part} {'were' if part.endswith('s') else 'was'} not read; {_REMEDIES[part]}"
