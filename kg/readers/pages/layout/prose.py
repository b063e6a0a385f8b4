"""Joins pages into one text, and keeps where each page, note and numbered line starts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from kg.english.line_breaks import COMPOUND_ENDS, COMPOUND_STARTS
from kg.model import Label, Note
from kg.readers.pages.layout.footnotes import split_footnotes
from kg.readers.pages.layout.geometry import Line, Page
from kg.readers.pages.layout.labels import bates_numbers, page_labels, printed_numbers
from kg.readers.pages.layout.margins import split_margins
from kg.readers.pages.layout.paragraphs import Paragraph, Placed, paragraphs_of

_BROKEN_WORD = re.compile(r"([^\W\d]+)[-‐]$")


@dataclass(frozen=True, slots=True)
class Prose:
    text: str
    pages: tuple[int, ...]
    notes: tuple[Note, ...]
    labels: tuple[Label, ...]
    opening: list[list[Line]]
    """The paragraphs that start on the first page."""
    head: list[Line]
    """What was dropped above them, where a newsletter has its date."""


def prose_of(whole_pages: list[Page]) -> Prose:
    pages, running = split_margins(whole_pages)
    bodies, footnotes = zip(*split_footnotes(pages), strict=True)
    body, boxes = paragraphs_of(list(bodies))
    notes = [each for group in paragraphs_of(list(footnotes)) for each in group]
    paragraphs = [*body, *sorted([*notes, *boxes], key=lambda paragraph: paragraph[0].page)]

    lines = [placed for paragraph in paragraphs for placed in paragraph]
    words = {word for each in lines for word in re.findall(r"\w+(?:-\w+)?", each.line.text.lower())}
    pieces = [piece for paragraph in paragraphs for piece in _pieces(paragraph, words)]
    text = "".join(pieces).rstrip()
    starts = [min(start, len(text)) for start in accumulate(map(len, pieces), initial=0)]
    in_body = sum(map(len, body))
    return Prose(
        text,
        _page_starts(lines[:in_body], starts, len(pages)),
        tuple(_notes(lines[in_body:], starts[in_body:])),
        tuple(_labels(lines, starts, pages, running)),
        [[placed.line for placed in each] for each in body if each[0].page == 0],
        [line for line in running[0] if line.y < pages[0].height / 2],
    )


def _pieces(paragraph: Paragraph, words: set[str]) -> Iterator[str]:
    """Yield each line's text, with what stands between it and the next."""
    for text, following in pairwise(placed.line.text for placed in paragraph):
        if broken := _BROKEN_WORD.search(text[-40:]):
            rest = re.split(r"\W", following, maxsplit=1)[0]
            yield text if _is_compound(broken[1], rest, words) else text[:-1]
        else:
            yield text if re.search(r"\S[-–—]$", text[-2:]) else f"{text} "
    yield f"{paragraph[-1].line.text}\n\n"


def _is_compound(start: str, rest: str, words: set[str]) -> bool:
    """Tell "long-term" from "compa-ny" by how the document writes them elsewhere."""
    if f"{start}{rest}".lower() in words:
        return False
    if not rest[:1].islower():
        return not (start.isupper() and rest.isupper())
    is_usual = start.lower() in COMPOUND_STARTS or rest in COMPOUND_ENDS
    return f"{start}-{rest}".lower() in words or (is_usual and min(len(start), len(rest)) > 2)


def _page_starts(lines: list[Placed], starts: list[int], count: int) -> tuple[int, ...]:
    firsts: list[int] = []
    for placed, start in zip(lines, starts, strict=False):
        firsts += [start] * (placed.page + 1 - len(firsts))
    return (*firsts, *[starts[len(lines)]] * (count - len(firsts)))


def _notes(lines: list[Placed], starts: list[int]) -> Iterator[Note]:
    for page, group in groupby(range(len(lines)), key=lambda place: lines[place].page):
        places = list(group)
        yield Note(starts[places[0]], starts[places[-1] + 1], page + 1)


def _labels(
    lines: list[Placed], starts: list[int], pages: list[Page], running: list[list[Line]]
) -> Iterator[Label]:
    numbers = printed_numbers(pages, running)
    labels = page_labels(bates_numbers(running), numbers)
    last = ""
    for (page, line, _), start in zip(lines, starts, strict=False):
        label = line.number if ":" in line.number else f"{numbers[page]}:{line.number}"
        if (label := label if line.number else labels[page]) != last:
            yield Label(start, last := label)
