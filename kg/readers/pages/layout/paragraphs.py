"""Decides which lines make a paragraph, across columns and pages."""

import re
from itertools import pairwise
from typing import NamedTuple

from kg.readers.datelines import is_date
from kg.readers.pages.layout.geometry import Line, percentile
from kg.readers.wrapping import LIST_ITEM, SENTENCE_END, ends_open

_TURN = re.compile(
    r"(?:[QA][.:]|(?:From|Sent|Date|To|Cc|Subject):)\s"
    r"|(?:[A-Z][A-Z.'’-]+ ){0,3}[A-Z][A-Z'’-]+:(?:\s|$)"
)
_ABBREVIATION = re.compile(r"\b(?:[A-Z][a-z]{0,3}|v|pp?)\.$")
_LONGEST_INTERRUPTION = 6


class Placed(NamedTuple):
    page: int
    """Counted from 0."""
    line: Line
    margin: float
    """Where the full lines of its column end."""


Paragraph = list[Placed]


def paragraphs_of(pages: list[list[Line]]) -> tuple[list[Paragraph], list[Paragraph]]:
    """Return the paragraphs, and the boxes and captions that stood in mid-sentence."""
    pitch = _pitch(pages)
    paragraphs: list[Paragraph] = []
    boxes: list[Paragraph] = []
    for number, lines in enumerate(pages):
        for line in lines:
            placed = Placed(number, line, _margin(line, lines))
            if count := _interruptions(paragraphs, line):
                boxes += paragraphs[-count:]
                del paragraphs[-count:]
            if count or (paragraphs and _continues(paragraphs[-1], placed, pitch)):
                paragraphs[-1].append(placed)
            else:
                paragraphs.append([placed])
    return paragraphs, boxes


def _pitch(pages: list[list[Line]]) -> float:
    """Return the usual step from line to line within a paragraph, in sizes of type."""
    steps = (
        (following.y - line.y) / line.size
        for lines in pages
        for line, following in pairwise(lines)
        if line.size < 2 * (following.y - line.y) and following.text[0].islower()
    )
    return percentile(steps, 0.5) or 1.5


def _margin(line: Line, lines: list[Line]) -> float:
    # A sample will do, and keeps a page of very many lines from costing their square.
    others = lines[:: len(lines) // 100 + 1]
    return percentile((ln.right for ln in others if abs(ln.left - line.left) < 4 * line.size), 0.8)


def _same_type(line: Line, other: Line) -> bool:
    return abs(line.size - other.size) <= 0.12 * line.size


def _interruptions(paragraphs: list[Paragraph], line: Line) -> int:
    """Count the paragraphs in other type between an unfinished sentence and its rest."""
    if line.text[0].islower():
        for count, paragraph in enumerate(paragraphs[: -_LONGEST_INTERRUPTION - 1 : -1]):
            last = paragraph[-1].line
            if _same_type(last, line):
                return 0 if SENTENCE_END.search(last.text) else count
    return 0


def _continues(paragraph: Paragraph, placed: Placed, pitch: float) -> bool:
    first, (page, line, margin), following = paragraph[0].line, paragraph[-1], placed.line
    is_finished = bool(SENTENCE_END.search(line.text))
    if following.marked or following.text[0] in "•▪◦" or _is_row(following):
        return False
    if _TURN.match(following.text) and (is_finished or following.number):
        return False
    if LIST_ITEM.match(following.text) and (is_finished or line.text.endswith((";", "; and"))):
        return False
    step = following.y - line.y
    is_new_column = step <= 0 or placed.page != page
    if following.text[0].islower():
        is_full = line.right > margin - 4 * line.size and not is_finished
        return is_new_column or is_full or step < 2 * pitch * line.size
    if not _same_type(line, following):
        return False
    if is_new_column and is_finished:
        return len(paragraph) > 1 and bool(_ABBREVIATION.search(line.text))
    if ends_open(line.text) and len(line.text) > 25 and "\t" not in following.text:
        return True
    if not is_new_column and step > 1.25 * pitch * line.size:
        return False
    if _is_row(first) or "\t" in following.text:
        return following.left > first.left + 3 * first.size
    is_indented = not is_new_column and following.left > line.left + 0.7 * line.size
    if is_finished and is_indented and not (line is first and LIST_ITEM.match(line.text)):
        return False
    if len(paragraph) > 1 and abs(paragraph[-2].line.right - line.right) < 1:
        return True  # Justified, as a quotation is within its own margins.
    letter = (following.right - following.left) / len(following.text)
    room = margin - line.right - letter * (len(following.text.split()[0]) + 1)
    return len(line.text) > 25 and room < 0.15 * (margin - line.left)


def _is_row(line: Line) -> bool:
    return "\t" in line.text and any(map(is_date, line.text.split("\t")[:2]))
