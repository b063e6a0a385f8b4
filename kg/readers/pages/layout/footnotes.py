"""Takes the footnotes off each page, so that the sentence above them goes on over the page."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from kg.readers.pages.layout.geometry import Line, Page, usual_size
from kg.readers.wrapping import SENTENCE_END

_RULE = re.compile(r"[-–—_=*~•·. \t]{3,}")
_PLAIN_MARK = re.compile(r"(?:\d{1,3}\.?|[*†‡]+)\s?(?=[A-Z“\"(\[])(?![A-Z]\. ?[A-Z\d])")


def split_footnotes(pages: list[Page]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Yield the body and the notes of each page. Typed rules are in neither."""
    body_size = usual_size(line for page in pages for line in page.lines)
    is_open = False
    for page in pages:
        lines = [line for line in page.lines if not line.apart]
        notes: dict[Line, None] = {}
        for place, line in enumerate(lines):
            if line not in notes and _starts_notes(line, lines, body_size, is_open):
                notes |= dict.fromkeys(_below(line, lines[place:]))
        body = _without_rules([line for line in lines if line not in notes])
        unmarked = list(_unmarked(_without_rules(list(notes)), is_open))
        is_open = bool(unmarked) and not SENTENCE_END.search(unmarked[-1].text)
        yield body, [*unmarked, *(replace(ln, marked=True) for ln in page.lines if ln.apart)]


def _starts_notes(line: Line, lines: list[Line], body_size: float, is_open: bool) -> bool:
    is_rule = bool(_RULE.fullmatch(line.text))
    is_small = line.size < 0.93 * body_size
    if not (is_rule or line.marked or (is_small and (is_open or _PLAIN_MARK.match(line.text)))):
        return False
    column = [other for other in lines if _overlap(line, other)]
    above = max((ln for ln in column if ln.y < line.y), key=lambda ln: ln.y, default=None)
    below = [other for other in column if other.y > line.y]
    largest = max((other.size for other in below), default=0)
    if above is None:
        return False
    if is_rule:
        is_starred = bool(below) and below[0].text[0] in "*†" and largest < 1.05 * above.size
        return is_starred or 0 < largest < 0.93 * above.size
    is_set_off = line.size < 0.93 * above.size or (
        line.marked and (line.y - above.y > 1.5 * line.size or bool(_RULE.fullmatch(above.text)))
    )
    return is_set_off and largest < 1.05 * line.size


def _below(first: Line, lines: list[Line]) -> Iterator[Line]:
    return takewhile(lambda line: line.y >= first.y - first.size, lines)


def _overlap(line: Line, other: Line) -> bool:
    return other.left < line.right + 2 * line.size and other.right > line.left - 2 * line.size


def _unmarked(notes: list[Line], is_open: bool) -> Iterator[Line]:
    """A scan, or a typewriter, sets a note's number level with its words."""
    for line in notes:
        mark = None if line.marked or is_open else _PLAIN_MARK.match(line.text)
        yield replace(line, text=line.text[mark.end() :], marked=True) if mark else line
        is_open = not SENTENCE_END.search(line.text)


def _without_rules(lines: list[Line]) -> list[Line]:
    return [line for line in lines if not _RULE.fullmatch(line.text)]
