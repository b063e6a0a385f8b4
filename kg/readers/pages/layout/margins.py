"""Finds running heads and feet, page numbers and stamps, which are no part of the text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from kg.readers.datelines import first_date
from kg.readers.pages.layout.geometry import Line, Page, usual_size
from kg.readers.pages.layout.labels import PAGE_NUMBER, bates_number

_HEAD, _FOOT = 0.25, 0.15
"""The shares of a page's height in which running lines may stand."""
_MOST_LINES = 4
_PAGE_OF = re.compile(r"\bpage \d+ of \d+", re.IGNORECASE)


def split_margins(pages: list[Page]) -> tuple[list[Page], list[list[Line]]]:
    """Return the pages without such lines, and the lines of each."""
    margins = [_margin_lines(page) for page in pages]
    repeats = Counter(key for lines in margins for key in set(map(_key, lines)))
    enough = max(2, min(len(pages) // 3, 4))  # Heads alternate, and change with the chapter.
    body_size = usual_size(line for page in pages for line in page.lines)
    slots = {_slot(line) for lines in margins for line in lines if repeats[_key(line)] >= enough}

    def runs(line: Line, page: Page) -> bool:
        is_at_foot = line.y > page.height / 2
        # The head of a short chapter stands only once, but in the place and type of the others.
        is_head = not is_at_foot and _slot(line) in slots and line.size < 0.95 * body_size
        is_speech = line.text[-1] in ".?!"  # Many pages of a transcript open with "Yes."
        return (
            repeats[_key(line)] >= (max(enough, len(pages) // 3) if is_speech else enough)
            or (is_head and line.text.count(" ") < 12)
            or bool(PAGE_NUMBER.fullmatch(line.text) or _PAGE_OF.search(line.text))
            or ((is_at_foot or line.apart) and bool(bates_number(line.text)))
        )

    running = [
        [line for line in lines if runs(line, page)]
        for page, lines in zip(pages, margins, strict=True)
    ]
    kept = [
        replace(page, lines=tuple(line for line in page.lines if line not in dropped))
        for page, dropped in zip(pages, running, strict=True)
    ]
    has_text = any(page.lines or page.scanned for page in kept)
    return kept if has_text else pages, running


def _margin_lines(page: Page) -> list[Line]:
    """Return the few lines at each end that are set off from the body."""
    ordered = sorted((ln for ln in page.lines if not ln.apart), key=lambda line: line.y)
    head = _set_off(ordered, 0, _HEAD * page.height)
    foot = _set_off(ordered[::-1], page.height, _FOOT * page.height)
    return [*head, *foot, *(line for line in page.lines if line.apart)]


def _set_off(lines: list[Line], edge: float, depth: float) -> Iterator[Line]:
    bands = [list(band) for _, band in groupby(lines, key=lambda line: round(line.y))]
    waiting: list[Line] = []
    for band, inner in zip(bands[:_MOST_LINES], [*bands[1:], None], strict=False):
        line = band[0]
        if abs(line.y - edge) > depth or line.number:
            return
        waiting += band
        if not inner or abs(inner[0].y - line.y) > 1.6 * line.size:
            yield from waiting
            waiting = []


def _key(line: Line) -> tuple[str, str | None, int]:
    """Numbers may change in a running line, but not its date, nor the figures of a sentence."""
    is_sentence = line.text.endswith(".") and line.text.count(" ") >= 4
    words = line.text if is_sentence else re.sub(r"\d+", "0", line.text)
    return words, first_date(line.text, day_first=True), round(line.y / 6)


def _slot(line: Line) -> tuple[int, int]:
    return round(line.y / 3), round(line.size)
