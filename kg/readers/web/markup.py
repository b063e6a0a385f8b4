"""HTML to its text, with a blank line between blocks."""

import re
from collections.abc import Iterator

import lxml.html
from lxml.etree import ParserError
from lxml.html import HtmlElement

from kg.readers.decoding import clean

_BLOCK = re.compile(
    r"p|div|h[1-6]|li|[uod]l|d[dt]|tr|table|blockquote|pre|hr|section|article|header|footer"
    r"|main|figure|figcaption|address"
)
_UNSEEN = {"script", "style", "head", "template", "noscript", "svg"}
_QUOTE_START, _QUOTE_END = "\x0e", "\x0f"  # Stand in the text while it is put together.


def parse_html(markup: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(encoding="utf-8", no_network=True, remove_comments=True)
    try:
        return lxml.html.document_fromstring(markup.encode(errors="replace"), parser)
    except ParserError:  # It has no element and no text.
        return lxml.html.Element("html")


def html_to_text(markup: str, *, mark_quotes: bool = False) -> str:
    """With `mark_quotes`, the lines of a blockquote start with ">", as in plain e-mail."""
    return element_text(parse_html(markup), mark_quotes=mark_quotes)


def element_text(element: HtmlElement, *, mark_quotes: bool = False) -> str:
    lines = []
    depth = 0
    for raw_line in "".join(_pieces(element, in_pre=False)).split("\n"):
        depth += (raw_line == _QUOTE_START) - (raw_line == _QUOTE_END)
        line = re.sub(r" *\t[ \t]*", "\t", re.sub(" +", " ", raw_line)).strip(" \t\xa0\x0e\x0f")
        lines.append(">" * depth + f" {line}" if line and depth and mark_quotes else line)
    return re.sub(r"\n{3,}", "\n\n", clean("\n".join(lines))).strip()


def looks_like_html(text: str) -> bool:
    return bool(re.search(r"</(?:p|div)>|<br ?/?>", text, re.IGNORECASE))


def _pieces(element: HtmlElement, in_pre: bool) -> Iterator[str]:
    tag = element.tag
    if not isinstance(tag, str) or tag in _UNSEEN:
        return
    in_pre = in_pre or tag == "pre"
    edge = "\n\n" if _BLOCK.fullmatch(tag) else ""
    yield f"\n\n{_QUOTE_START}\n" if tag == "blockquote" else "\n" if tag == "br" else edge
    yield _spaced(element.text, in_pre)
    for child in element:
        yield from _pieces(child, in_pre)
        yield _spaced(child.tail, in_pre)
    yield f"\n{_QUOTE_END}\n\n" if tag == "blockquote" else "\t" if tag in ("td", "th") else edge


def _spaced(text: str | None, in_pre: bool) -> str:
    return text or "" if in_pre else re.sub(r"[ \t\r\n]+", " ", text or "")
