"""Reads columns of prose downwards, and the rows of a table across."""

import re
from collections import Counter
from itertools import pairwise

from kg.readers.datelines import is_date
from kg.readers.pages.layout.geometry import Row, percentile, text_of

_SHORTEST_COLUMN = 3
_LABEL = re.compile(r"[A-Z].{0,40}:|[QA]\.?|\(?\w{1,3}[.)]|[•▪◦]")


def in_columns(rows: list[Row]) -> list[Row]:
    """Most files draw one column after another. Sort out those that draw straight across."""
    edges = Counter(edge for row in rows for edge in _edges(row))
    for edge in sorted(edge for edge, count in edges.items() if count >= _SHORTEST_COLUMN):
        rows = _split_at(rows, edge)
    return rows


def with_first_cells(rows: list[Row]) -> list[Row]:
    """Put a date or a label that was drawn by itself before the words to its right."""
    rows, place = list(rows), 0
    while place < len(rows):
        count = _first_cell_rows(rows[place : place + 2])
        target = count and _row_beside(rows, place, place + count)
        if not target:
            place += 1
            continue
        cell = [word for row in rows[place : place + count] for word in row]
        target[:0] = [word._replace(y=target[0].y) for word in cell]
        del rows[place : place + count]
        place += place < len(rows) and rows[place] is target
    return rows


def _edges(row: Row) -> set[int]:
    """Return where words start after a gap that is wider than a space."""
    gaps = ((word.left - last.right, word) for last, word in pairwise(row))
    return {round(word.left) for gap, word in gaps if gap > 0.9 * word.size}


def _split_at(rows: list[Row], edge: int) -> list[Row]:
    ordered: list[Row] = []
    start = 0
    while start < len(rows):
        end = start + 1
        if edge in _edges(rows[start]):
            while end < len(rows) and _is_next_across(rows[end - 1], rows[end], edge):
                end += 1
        run = rows[start:end]
        left = [part for row in run if (part := [w for w in row if w.left < edge - 2])]
        right = [part for row in run if (part := [w for w in row if w.left >= edge - 2])]
        ordered += [*left, *right] if _is_prose(left) and _is_prose(right) else run
        start = end
    return ordered


def _is_next_across(last: Row, row: Row, edge: int) -> bool:
    gutter = edge - 0.7 * row[0].size
    crosses = any(word.left < edge - 2 and word.right > gutter for word in row)
    return not crosses and -row[0].size < row[0].y - last[0].y < 3 * row[0].size


def _is_prose(rows: list[Row]) -> bool:
    """The lines of a column run on into each other; the cells of a table start afresh."""
    texts = [text_of(row) for row in rows]
    run_on = sum(text[0].islower() for text in texts)
    spaces = percentile((text.count(" ") for text in texts), 0.5)
    return len(rows) > 1 and run_on >= len(rows) / 4 and spaces >= 2


def _first_cell_rows(rows: list[Row]) -> int:
    """Return how many of the rows make a date or a label: a narrow cell wraps."""
    texts = [text_of(row) for row in rows]
    if len(rows) == 2 and rows[1][0].left < rows[0][-1].right and is_date(" ".join(texts)):
        return 2
    return int(is_date(texts[0]) or bool(_LABEL.fullmatch(texts[0])))


def _row_beside(rows: list[Row], start: int, end: int) -> Row | None:
    first, last = rows[start][0], rows[start][-1]
    for place, row in enumerate(rows):
        rise = (first.y - row[0].y) / first.size
        # The next cell starts higher if this one is centred beside it.
        is_level = -0.6 < rise < (4 if place == end else 0.6)
        if is_level and 0 < row[0].left - last.right < 12 * first.size and place != start:
            return row
    return None
