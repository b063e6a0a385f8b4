"""HTML to its text, with a blank line between blocks."""

import re
from collections.abc import Iterator

import lxml.html
from lxml.etree import ParserError, iterwalk
from lxml.html import HtmlElement

from kg.readers.datelines import is_date
from kg.readers.decoding import clean
from kg.readers.tables.rows import row_text, with_merged_cells

_BLOCK = re.compile(
    r"p|div|h[1-6]|li|[uod]l|d[dt]|tr|table|blockquote|pre|hr|section|article|header|footer"
    r"|main|figure|figcaption|address"
)
_CELLS = ("td", "th")
_UNSEEN = {"script", "style", "head", "title", "template", "noscript", "svg"}
# Gateways put a banner in a page of its own before the message, and browsers read on after it.
_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_NESTING_TAG = re.compile(r"</?(?!(?:br|script|style|head|title|meta)\b)([a-z][\w:]*)[^<>]*>", re.I)
_QUOTE_START, _QUOTE_END = "\x0e", "\x0f"  # Stand in the text while it is put together.


def parse_html(markup: str) -> HtmlElement:
    parser = lxml.html.HTMLParser(
        encoding="utf-8", no_network=True, remove_comments=True, huge_tree=True
    )
    try:
        page = lxml.html.document_fromstring(_END.sub("", markup).encode(errors="replace"), parser)
    except ParserError:  # It has no element and no text.
        return lxml.html.Element("html")
    if any("depth" in fault.message for fault in parser.error_log.filter_from_fatals()):
        return parse_html(_NESTING_TAG.sub(_flat, markup))
    return page


def _flat(tag: re.Match[str]) -> str:
    return "<br><br>" if _BLOCK.fullmatch(tag[1].lower()) else ""


def html_to_text(markup: str, *, mark_quotes: bool = False) -> str:
    """With `mark_quotes`, the lines of a blockquote start with ">", as in plain e-mail."""
    return element_text(parse_html(markup), mark_quotes=mark_quotes)


def element_text(element: HtmlElement, *, mark_quotes: bool = False) -> str:
    lines = []
    depth = 0
    for raw_line in "".join(_pieces(element)).split("\n"):
        depth += (raw_line == _QUOTE_START) - (raw_line == _QUOTE_END)
        line = re.sub(r" ?\t ?", "\t", re.sub(" +", " ", raw_line)).strip(" \t\xa0\x0e\x0f")
        lines.append(">" * depth + f" {line}" if line and depth and mark_quotes else line)
    return re.sub(r"\n{3,}", "\n\n", clean("\n".join(lines))).strip()


def looks_like_html(text: str) -> bool:
    return bool(re.search(r"</(?:p|div)>|<br ?/?>", text, re.IGNORECASE))


def _pieces(top: HtmlElement) -> Iterator[str]:
    """Walk without recursion: tags that are never closed nest very deep."""
    walk, in_pre = iterwalk(top, ("start", "end")), 0
    for event, element in walk:
        tag = element.tag
        edge = "\n\n" if _BLOCK.fullmatch(tag) else ""
        in_pre += (tag == "pre") * (1 if event == "start" else -1)
        if event == "end":
            yield f"\n{_QUOTE_END}\n\n" if tag == "blockquote" else "\t" * (tag in _CELLS) or edge
            yield "" if element is top else _spaced(element.tail, in_pre > 0)
        elif tag in _UNSEEN or is_note_mark(element):
            walk.skip_subtree()
        elif tag == "table" and (rows := dated_table(element)):
            yield "".join(f"\n\n{row}" for row in rows)
            walk.skip_subtree()
        else:
            yield f"\n\n{_QUOTE_START}\n" if tag == "blockquote" else "\n" if tag == "br" else edge
            yield _spaced(element.text, in_pre > 0)


def dated_table(table: HtmlElement) -> list[str]:
    """Return the rows of a table that has dates in its cells; others may only lay out a page."""
    if table.find(".//table") is not None:
        return []
    rows = [[_cell(cell) for cell in row.iterchildren(*_CELLS)] for row in table.iter("tr")]
    is_dated = any(is_date(cell[0]) for row in rows if len(row) > 1 for cell, _, _ in row)
    captions = list(map(element_text, table.iter("caption")))
    return [*captions, *map(row_text, with_merged_cells(rows))] if is_dated else []


def _cell(cell: HtmlElement) -> tuple[list[str], int, int]:
    spans = (cell.get(name, "")[:4] for name in ("rowspan", "colspan"))
    height, width = (max(int(span), 1) if span.isdecimal() else 1 for span in spans)
    return [element_text(cell)], height, width


def is_note_mark(element: HtmlElement) -> bool:
    return element.tag == "sup" and bool(re.fullmatch(r"\[?\d{1,3}\]?", element.text_content()))


def _spaced(text: str | None, in_pre: bool) -> str:
    return text or "" if in_pre else re.sub(r"[ \t\r\n]+", " ", text or "")
