"""RSS and Atom files: a document for each entry. No link is followed."""

import io
import re
from typing import Any

import feedparser

from kg.errors import InputError
from kg.readers.dates import date_or_none
from kg.readers.decoding import clean
from kg.readers.documents import make_document, with_title
from kg.readers.safe_xml import xml_text
from kg.readers.source import Results, Source
from kg.readers.web.markup import html_to_text


def read(source: Source) -> Results:
    text = xml_text(source)
    # Given anything but a stream, feedparser may take it for an address or a path, and open that.
    stream = io.BytesIO(re.sub(r"^<\?xml.*?\?>", "", text).encode())
    feed = feedparser.parse(stream, sanitize_html=False, resolve_relative_uris=False)
    if feed.bozo and not re.search(r"</(?:\w+:)?(?:rss|feed|RDF)>", text[-2000:]):
        raise source.error("is a malformed or cut-off feed; download it again")
    if not feed.entries:
        raise source.error("is a feed with no entries; download it again")
    for number, entry in enumerate(map(dict, feed.entries), 1):
        title = _text(entry.get("title_detail", {}))
        summary = entry.get("summary_detail") or {"value": entry.get("summary", "")}
        body = max(map(_text, [*entry.get("content", []), summary]), key=len)
        try:
            yield make_document(
                source.row(number),
                with_title(title, body),
                id=entry.get("id") or entry.get("link", ""),
                title=title,
                date=_date(entry, source.options.day_first),
            )
        except InputError as error:
            yield error


def _text(detail: dict[str, str]) -> str:
    value = detail.get("value", "")
    return clean(value) if detail.get("type") == "text/plain" else html_to_text(value)


def _date(entry: dict[str, Any], day_first: bool | None) -> str | None:
    """Atom demands only `updated`. The text is parsed anew, since feedparser moves it to UTC."""
    dates = (
        date_or_none(entry.get(name), day_first) for name in ("published", "created", "updated")
    )
    return next(filter(None, dates), None)
