"""Makes a Document of what a reader found, and decides its date."""

import re
from dataclasses import replace
from itertools import dropwhile
from pathlib import PurePosixPath

from kg.model import DateOrigin, Document, stable_id
from kg.readers import limits
from kg.readers.dated_spans import dated_spans
from kg.readers.datelines import dateline_date, filename_date, is_dateline
from kg.readers.dates import AmbiguousDateError
from kg.readers.source import Source

_HEADLINE_WORDS = 25
# An address, or a line that ends as prose does; the stop of "Inc." or "U.S." does not count.
_NO_HEADLINE = re.compile(r"^https? ?:|[,;:]$|(?<!\b[A-Z])(?<!Inc|Ltd)(?<!Corp)\.[\"”']?$")


def make_document(
    source: Source,
    text: str,
    *,
    id: str = "",
    title: str = "",
    date: str | None = None,
    created: str | None = None,
    top: str | None = None,
) -> Document:
    """Date the text by the best that is known.

    `date` is when the metadata says that it was published, and `created` only when the file was
    made. `top` is where to look for a dateline, if not in the text.
    """
    if not text.strip():
        raise source.error("holds no text; check that it was saved or copied completely")
    checked_length(source, text)
    document = Document(
        id=id.strip() or (f"stdin-{stable_id(text)}" if source.is_piped else source.name),
        text=text,
        source=source.name,
        title=" ".join(title.split()) or headline(text) or title_from_name(source, text),
        day_first=source.options.day_first,
        dated_spans=dated_spans(text),
    )
    try:
        date, origin = _best_date(
            source, text if top is None else top, date, created or source.sent
        )
    except AmbiguousDateError as error:
        # The text is still worth having, and its date can be set later.
        return warned(document, f"left undated: the dateline {error}")
    return replace(document, date=date, date_origin=origin)


def checked_length(source: Source, text: str) -> str:
    if len(text) > limits.DOCUMENT_CHARACTERS:
        limit = f"{limits.DOCUMENT_CHARACTERS:,} characters"
        raise source.error(f"is longer than the limit of {limit}; split it into smaller files")
    return text


def warned(document: Document, *more: str) -> Document:
    warnings = (*document.given.warnings, *more)
    return replace(document, given=replace(document.given, warnings=warnings))


def with_title(title: str, text: str) -> str:
    """Return the text with the title as its first paragraph, once."""
    title, text = " ".join(title.split()), text.strip()
    first_line = " ".join(text.partition("\n")[0].split())
    if not title or first_line.casefold() == title.casefold():
        return text
    return f"{title}\n\n{text}".strip()


def headline(text: str) -> str:
    """Return the first line if it stands apart and is no sentence of the story."""
    if "\t" in text[:2000].strip().partition("\n")[0]:  # The header of a table.
        return ""
    lines = (" ".join(line.split()) for line in text[:2000].strip().splitlines())
    top = list(dropwhile(_is_above_headline, lines))
    if len(top) < 2:
        return ""
    first, second = top[:2]
    if len(first.split()) > _HEADLINE_WORDS or is_dateline(first) or _NO_HEADLINE.search(first):
        return ""
    stands_apart = (
        not second.strip("=-")
        or is_dateline(second)
        or second.startswith("By ")
        or (second[0].isupper() and len(first) < len(second) - 15)
    )
    return re.sub(r"(?i)^(?:#+|title:|headline:) ", "", first) if stands_apart else ""


def _is_above_headline(line: str) -> bool:
    return not re.search(r"[^\W_]", line) or (len(line) < 60 and is_dateline(line))


def title_from_name(source: Source, text: str) -> str:
    stem = PurePosixPath(source.filename).stem.replace("_", " ").strip()
    return stem or " ".join(text[:200].split()[:10])


def _best_date(
    source: Source, text: str, published: str | None, created: str | None
) -> tuple[str | None, DateOrigin | None]:
    options = source.options
    if published:
        return published, "metadata"
    ambiguity = None
    try:
        if stated := dateline_date(text, options.day_first):
            return stated, "dateline"
    except AmbiguousDateError as error:
        ambiguity = error
    if named := filename_date(source.filename, options.day_first):
        return named, "filename"
    if options.date:
        return options.date, "user"
    if ambiguity:
        raise ambiguity
    return (created, "metadata") if created else (None, None)
