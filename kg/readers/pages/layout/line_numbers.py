"""The numbers that run down the margin of a pleading or a transcript."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise, takewhile

from kg.readers.pages.layout.geometry import Row, Word, percentile, text_of

_LAST_NUMBERS = range(22, 36)
_SMALL_PAGE = re.compile(r"Page (\d+)")


def numbered(rows: list[Row]) -> tuple[list[Row], Callable[[Row], str]]:
    """Return the rows without such numbers, and a function that gives the number beside a row."""
    openings = [_opening_number(row) for row in rows]
    margin = {number for column in _columns(openings) if _is_margin(column) for number in column}
    if not margin:
        return rows, lambda row: ""
    heads = [_SMALL_PAGE.fullmatch(text_of(row)) for row in rows]
    is_condensed = sum(map(bool, heads)) > 1
    kept, labels, page = [], {}, ""
    for row, number, head in zip(rows, openings, heads, strict=True):
        if head and is_condensed:
            page = f"{head[1]}:"
        elif number and number in margin:
            labels[number] = page + number.text
            kept.append([word for word in row if word.left > number.right - 0.1 * word.size])
        else:
            kept.append(row)

    def beside(row: Row) -> str:
        first = row[0]
        near = [n for n in labels if n.left < first.left and abs(n.y - first.y) < 1.3 * n.size]
        nearest = min(near, key=lambda n: 9 * abs(n.y - first.y) - n.left, default=None)
        return labels[nearest] if nearest else ""

    return list(filter(None, kept)), beside


def _opening_number(row: Row) -> Word | None:
    parts = [row[0], *takewhile(lambda word: not word.spaced, row[1:])]
    text = text_of(parts)
    return row[0]._replace(text=text, right=parts[-1].right) if text.isdecimal() else None


def _columns(numbers: list[Word | None]) -> Iterator[list[Word]]:
    column: list[Word] = []
    for number in sorted(filter(None, numbers), key=lambda number: number.right):
        if column and number.right - column[0].right > number.size:
            yield column
            column = []
        column.append(number)
    yield column


def _is_margin(column: list[Word]) -> bool:
    """They are evenly spaced, though OCR may miss some."""
    values = [(int(n.text[:3]), n.y) for n in sorted(column, key=lambda number: number.y)]
    steps = [(y2 - y1) / (n2 - n1) for (n1, y1), (n2, y2) in pairwise(values) if n2 > n1]
    step = percentile(steps, 0.5)
    even = sum(abs(each - step) < 0.15 * step for each in steps)
    return even >= 15 and max(number for number, _ in values) in _LAST_NUMBERS
