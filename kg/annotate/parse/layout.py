"""Cuts a text into blocks that no sentence crosses, and recognises headlines and datelines."""

import re
from collections.abc import Iterator
from itertools import pairwise

Span = tuple[int, int]

LONGEST_BLOCK = 5_000
"""Characters. It bounds the parser's memory, and the length of a sentence."""

_LINE = re.compile(r"\S(?:[^\n\r\f\v\x85\u2028\u2029]*\S)?")
_BLANK_LINE = re.compile(r"\n\s*\n|\r[^\S\n]*\r|\u2029")
_LIST_ITEM = re.compile(r"(?:[-*•▪‣·]|#{1,6}|\(?\d{1,2}[.)])\s")
_HEADER = re.compile(
    r"(?:date|dated|sent|from|to|cc|bcc|published|updated|posted|last (?:updated|modified)|by"
    r"|author|source|received|reply-to)\s?:\s",
    re.IGNORECASE,
)
_SUBJECT = re.compile(r"(?:subject|re|title|headline)\s?:\s", re.IGNORECASE)
_UNFINISHED = re.compile(
    r"(?:[,;&-]|\b(?:a|an|the|of|in|on|at|to|by|for|from|with|and|or|but|that|as|its|his|her|their"
    r"|is|was|are|were|has|had|have|said|Mr\.|Mrs\.|Ms\.|Dr\.))$"
)
_OPENER = re.compile(r"[\"“]?(?:The|An?|On|In|It|At|After|This|Yesterday|Today|Last) ")
_HEADING = re.compile(r"[A-Z][\w'’-]*(?: (?:of|and|the|[A-Z][\w'’-]*)){0,5}")
_FINISHED = re.compile(r"[.!?:][\"”’')]*$")

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_DATE = (
    r"(?i:(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.? ?,? )?"
    rf"(?:{_MONTH} {_DAY}(?: ?,? \d{{4}})?|{_DAY} (?:of )?{_MONTH}(?: ?,? \d{{4}})?"
    rf"|{_MONTH} \d{{4}}"
    r"|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4})"
    r"(?: ?,? (?:at )?\d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?: [a-z]{2,4})?)?)"
)
_PLACE = r"(?:[A-Z][\w.'-]* ){0,2}[A-Z][\w.'-]* ?[,—–|-] ?"
_DATELINE = re.compile(
    rf"(?:(?:Published|Updated|Posted|Dated|Filed)(?: on)? )?(?:{_PLACE}){{0,2}}{_DATE}"
    r"(?: ?\([\w ]+\))?[ .:—–-]*"
)


def blocks(text: str, title: str = "") -> Iterator[Span]:
    """Yield paragraphs, and lines that stand alone. A hard-wrapped paragraph is one block."""
    for lines in _paragraphs(text):
        width = max(end - start for start, end in lines)
        start = lines[0][0]
        for line, following in pairwise(lines):
            this, after = text[slice(*line)], text[slice(*following)]
            if _breaks(this, after, width, alone=line[0] == start, title=title):
                yield from limited(text, start, line[1])
                start = following[0]
        yield from limited(text, start, lines[-1][1])


def limited(text: str, start: int, end: int) -> Iterator[Span]:
    """Cut an overlong span, at the end of a sentence where there is one."""
    while end - start > LONGEST_BLOCK:
        window = text[start : start + LONGEST_BLOCK]
        cuts = [m.end() for m in re.finditer(r"[a-z]{4}[.!?][\"”]?\s+(?=[\"“A-Z])", window)]
        cuts = cuts or [m.end() for m in re.finditer(r"\s+", window)] or [LONGEST_BLOCK]
        yield start, start + cuts[-1]
        start += cuts[-1]
    yield start, end


def is_dateline(sentence: str) -> bool:
    """Tell whether a sentence is only a date, a place and a date, or a header field."""
    if len(sentence) > 200:
        return False
    line = " ".join(sentence.split())
    return bool(_DATELINE.fullmatch(line) or (_HEADER.match(line) and len(line.split()) <= 12))


def is_headline(block: str, title: str) -> bool:
    """Tell whether a text's first block, which more text follows, is its headline."""
    words = block.split()
    is_prose = re.search(r"[a-z]{4}\.\s+[A-Z]", block) or _UNFINISHED.search(block[-12:])
    if len(words) > 25 or is_prose or is_dateline(block):
        return False
    if _SUBJECT.match(block) or not re.search(r"[.!:,;][\"”’')]*$", block):
        return True
    return words == title.split() and bool(re.search(r"(?:[A-Z]\.|[^.][\"”’')])$", block))


def _paragraphs(text: str) -> Iterator[list[Span]]:
    lines: list[Span] = []
    for line in _LINE.finditer(text):
        if lines and _BLANK_LINE.search(text, lines[-1][1], line.start()):
            yield lines
            lines = []
        lines.append(line.span())
    if lines:
        yield lines


def _breaks(line: str, following: str, width: int, *, alone: bool, title: str) -> bool:
    """Tell whether the writer ended the line, rather than the margin."""
    if _is_field(following) or (alone and _is_field(line) and not _LIST_ITEM.match(line)):
        return not _LIST_ITEM.match(following) or not _UNFINISHED.search(line[-8:])
    if following[0].islower() or _UNFINISHED.search(line[-12:]):
        return False
    if _is_heading(line, width) or (_is_heading(following, width) and _FINISHED.search(line[-5:])):
        return True
    has_room = len(line) + len(following.split(maxsplit=1)[0]) + 8 < width
    if _FINISHED.search(line[-5:]):
        return has_room or len(line) > 200
    if not alone:
        return False
    if is_dateline(line) or is_dateline(following) or _OPENER.match(following):
        return True
    return " " in line and (has_room or line == title)


def _is_heading(line: str, width: int) -> bool:
    return 3 * len(line) < width and bool(_HEADING.fullmatch(line))


def _is_field(line: str) -> bool:
    header = line[0].isupper() and (_HEADER.match(line) or _SUBJECT.match(line))
    return bool(header or _LIST_ITEM.match(line))
