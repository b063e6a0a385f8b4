"""Saved web pages: the article without its menus, dated by when it was first published."""

import re
import warnings
from collections.abc import Iterator

from lxml.html import HtmlElement
from lxml.html.builder import P

from kg.readers.datelines import first_date, is_dateline
from kg.readers.dates import date_or_none
from kg.readers.decoding import clean
from kg.readers.documents import make_document, with_title
from kg.readers.source import Results, Source
from kg.readers.web.markup import dated_table, element_text, is_note_mark, parse_html

_CHARSET = re.compile(rb"""charset=["']?([\w-]+)""", re.IGNORECASE)
# Best first, and without punctuation. None of them is a time of modification.
_DATE_NAMES = (
    *("articlepublishedtime", "datepublished", "ogpublishedtime", "publishedtime"),
    *("citationpublicationdate", "citationdate", "dcdateissued", "dctermsissued"),
    *("parselypubdate", "sailthrudate", "originalpublicationdate", "publicationdate"),
    *("publishdate", "pubdate", "dcdate", "dctermsdate", "dctermscreated", "date"),
)
_FURNITURE = (
    "//nav | //aside | //footer | //dialog | //*[@hidden] | //header[not(ancestor::article"
    " or ancestor::main or .//h1)] | //*[@role='navigation' or @role='complementary']"
)
_FURNITURE_NAME = re.compile(
    r"(?:^|\s)(?:site-|main-)?(?:nav|navbar|menu|sidebar|footer|masthead|comments?|related"
    r"|cookies?|share|newsletter|advert|ads?)(?:[-_]\w+)?(?:\s|$)"
)
_BYLINE_NAME = re.compile(r"date|byline|publish|posted|timestamp|meta", re.IGNORECASE)
_SUMMARY_NAME = re.compile(r"standfirst|dek|sub|summ", re.IGNORECASE)
_ABOUT_THE_SITE = (
    "ancestor::nav | ancestor::aside | ancestor::header[not(.//h1 or ancestor::article)]"
)
_CHANGED = re.compile(r"updat|modif", re.IGNORECASE)
_TAB = "␉"
"""Stands for a tab while trafilatura, which drops them, has the page."""
_SHORT_ARTICLE = 400
"""Characters. With less to go by, trafilatura repeats or drops paragraphs."""


def read(source: Source) -> Results:
    declared = _CHARSET.search(source.data[:4096])
    page = parse_html(source.text(declared[1].decode() if declared else None))
    order = source.options.day_first
    date = next(filter(None, (date_or_none(text, order) for text in _stated_dates(page))), None)
    bylines = list(_bylines(page)) or _published_lines(page)
    _drop_furniture(page)
    title = clean(_title(page))
    text = _article(page)
    if not text:
        raise source.error("has no article; if a script draws the page, print it to PDF instead")
    top = "\n".join([*bylines[:1], text])
    yield make_document(source, with_title(title, text), title=title, date=date, top=top)


def _stated_dates(page: HtmlElement) -> Iterator[str | None]:
    """Yield what the page says of its publication; libraries would also guess from its text."""
    named: dict[str, str] = {}
    for element in page.xpath("//meta | //*[@itemprop='datePublished']"):
        name = element.get("itemprop") or element.get("property") or element.get("name") or ""
        value = element.get("content") or element.get("datetime") or element.text_content()
        named.setdefault(re.sub(r"[\W_]", "", name.lower()), value)
    yield named.get(_DATE_NAMES[0])
    for script in page.xpath("//script[@type='application/ld+json']/text()"):
        yield from re.findall(r'"datePublished"\s*:\s*"([^"]+)"', script)
    yield from map(named.get, _DATE_NAMES)
    yield from page.xpath("//time[@pubdate]/@datetime")


def _bylines(page: HtmlElement) -> Iterator[str]:
    """Yield the lines that may date the article, down to its first paragraph."""
    for element in _main(page).iter("time", "p", "div", "span"):
        names = _names(element)
        if element.xpath(_ABOUT_THE_SITE) or _CHANGED.search(names):
            continue
        if element.tag == "time":
            if not _CHANGED.search(_text_before(element) + element.text_content()):
                yield element.get("datetime") or element.text_content()
        elif element.tag == "p" or _BYLINE_NAME.search(names):
            text = " ".join(element.text_content().split())
            if is_dateline(text):
                yield text
            elif element.tag == "p" and text.endswith(".") and not _SUMMARY_NAME.search(names):
                return


def _published_lines(page: HtmlElement) -> list[str]:
    """Look outside the article too. Several such lines belong to the teasers of other stories."""
    found = {
        text
        for label in page.xpath("//body//text()[contains(., 'ublished') or contains(., 'osted')]")
        for element in [label.getparent(), *label.getparent().xpath("parent::*")]
        if not element.xpath("ancestor-or-self::nav | ancestor-or-self::aside")
        and len(text := " ".join(element.text_content().split())) < _SHORT_ARTICLE
        and is_dateline(text)
    }
    return [min(found, key=len)] if len(set(map(first_date, found))) == 1 else []


def _names(element: HtmlElement) -> str:
    return f"{element.get('class', '')} {element.get('id', '')}"


def _text_before(element: HtmlElement) -> str:
    return "".join(element.xpath("preceding::text()[normalize-space()][1]"))[-25:]


def _drop_furniture(page: HtmlElement) -> None:
    named = (
        element
        for element in page.iter("div", "section", "ul", "p")
        if _FURNITURE_NAME.search(_names(element))
    )
    for element in [*page.xpath(_FURNITURE), *named]:
        if element.getparent() is not None and not element.xpath("self::body | .//h1 | .//main"):
            element.drop_tree()


def _main(page: HtmlElement) -> HtmlElement:
    for path in ("//article[.//h1]", "//main", "//body"):
        if found := page.xpath(path):
            return max(found, key=lambda element: len(element.text_content()))
    return page


def _title(page: HtmlElement) -> str:
    stated = page.xpath("//meta[@property='og:title']/@content | //head/title/text()")
    headings = [" ".join(heading.text_content().split()) for heading in _main(page).iter("h1")]
    # The first heading may be the site's name; the article's starts the page's title.
    agreed = [text for text in headings if any(title.strip().startswith(text) for title in stated)]
    bare = [re.split(r" [|»·] ", title)[0] for title in stated]
    return next(filter(None, [*agreed, *headings[::-1], *bare]), "")


def _article(page: HtmlElement) -> str:
    whole = element_text(_main(page))
    if len(whole) < _SHORT_ARTICLE:
        return whole
    with warnings.catch_warnings(action="ignore"):  # About its downloader, which we never use.
        import trafilatura
    _as_paragraphs(page)
    text = trafilatura.extract(page, include_comments=False, deduplicate=False, fast=True) or ""
    return "\n\n".join(filter(None, map(str.strip, clean(text).replace(_TAB, "\t").splitlines())))


def _as_paragraphs(page: HtmlElement) -> None:
    """Rewrite dated tables, whose merged cells trafilatura would lose, and drop footnote marks."""
    for mark in [element for element in page.iter("sup") if is_note_mark(element)]:
        mark.drop_tree()
    for table in list(page.iter("table")):
        if rows := dated_table(table):
            table.clear(keep_tail=True)
            table.tag = "div"
            table.extend(P(" ".join(row.replace("\t", _TAB).split())) for row in rows)
