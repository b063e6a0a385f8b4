"""Telegram Desktop's export of a chat or of an account, as JSON or as HTML."""

import json
from collections.abc import Iterator
from typing import Any

from lxml.html import HtmlElement

from kg.readers import limits
from kg.readers.dates import date_or_none
from kg.readers.source import Results, Source
from kg.readers.speech.chat import Post, chat_document
from kg.readers.web.markup import element_text, parse_html


def read(source: Source) -> Results:
    text = source.text(limit=limits.FILE_BYTES)
    if text.lstrip().startswith("<"):
        page = parse_html(text)
        title = " ".join(_words(page, "page_header").split())
        yield chat_document(source, _shown_posts(page), title)
        return
    export = json.loads(text)
    lists = (export.get(kind, {}).get("list", ()) for kind in ("chats", "left_chats"))
    chats = [export] if "messages" in export else [chat for listed in lists for chat in listed]
    for number, chat in enumerate(chats, 1):
        posts = [_post(message) for message in chat["messages"]]
        if chat is export or any(post.words.strip() for post in posts):
            yield chat_document(
                source if chat is export else source.row(number), posts, chat.get("name") or ""
            )


def _post(message: dict[str, Any]) -> Post:
    text = message.get("text") or ""
    words = "".join(part if isinstance(part, str) else part["text"] for part in text)
    stamp, files = message["date"].replace("T", " "), int("file" in message or "photo" in message)
    if "forwarded_from" in message:  # It was written earlier, on a day that the export leaves out.
        stamp = f"{stamp}, forwarded by {message.get('from')}"
        return Post(stamp, None, message["forwarded_from"] or "Unknown", words, files)
    return Post(stamp, date_or_none(stamp), message.get("from") or "Unknown", words, files)


def _shown_posts(page: HtmlElement) -> Iterator[Post]:
    """A post that follows another by its author does not repeat the name."""
    author = ""
    for message in page.find_class("default"):
        body = next((child for child in message if "body" in child.classes), message)
        author = next((element_text(e) for e in body if "from_name" in e.classes), author)
        stamp = next((e.get("title", "") for e in body if "date" in e.classes), "")
        words, files = _words(message, "text"), len(message.find_class("media_wrap"))
        for forwarded in message.find_class("forwarded body"):
            names = [element.text or "" for element in forwarded.find_class("from_name")]
            written = _words(forwarded, "date")
            stamp = f"{stamp}, forwarded by {author}"
            yield Post(
                stamp, date_or_none(written[:10], True), "".join(names) or "Unknown", words, files
            )
            break
        else:
            yield Post(stamp, date_or_none(stamp[:10], True), author, words, files)


def _words(element: HtmlElement, kind: str) -> str:
    return "\n".join(map(element_text, element.find_class(kind)))
