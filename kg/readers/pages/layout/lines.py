"""Puts a page's words into lines, in the order of reading and without footnote marks."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from kg.readers.datelines import is_date
from kg.readers.decoding import clean
from kg.readers.pages.layout.columns import in_columns, with_first_cells
from kg.readers.pages.layout.geometry import Line, Row, Word, percentile, usual_size
from kg.readers.pages.layout.line_numbers import numbered

_MARK = re.compile(r"[\d*∗†‡,–-]")
_HANGING_LABEL = re.compile(r"^([•▪◦*-]|\(?\w{1,3}(?:\.\d+)*[.)]|\d+(?:\.\d+)+|[QA])\t")


def rows_of(words: Iterable[Word]) -> list[Row]:
    """Gather words that were drawn one after another along a baseline."""
    rows: list[Row] = []
    for word in words:
        if rows and _goes_on(rows[-1][-1], word):
            rows[-1].append(word)
        else:
            rows.append([word])
    return rows


def lines_of(rows: list[Row]) -> tuple[Line, ...]:
    rows, numbers = numbered(in_columns(rows))
    lines = (_line(row, numbers(row)) for row in with_first_cells(rows))
    return tuple(line for line in lines if line.text)


def with_even_sizes(rows: list[Row]) -> list[Row]:
    """OCR only estimates the size of type, so small differences mean nothing."""
    usual = percentile((word.size for row in rows for word in row), 0.5)

    def evened(row: Row) -> Row:
        size = percentile((word.size for word in row), 0.5)
        size = usual if 0.88 * usual < size < 1.3 * usual else size
        return [word._replace(size=size) for word in row]

    return [evened(row) for row in rows]


def _goes_on(last: Word, word: Word) -> bool:
    size = max(last.size, word.size)
    return abs(word.y - last.y) < 0.6 * size and word.left > last.left - 0.5 * size


def _line(row: Row, number: str) -> Line:
    marks = set(_marks(row))
    gaps = [word.left - last.right for last, word in pairwise(row)]
    spaces = [gap for gap, word in zip(gaps, row[1:], strict=True) if word.spaced]
    space = percentile(spaces, 0.3) if len(spaces) > 2 else 0
    text = ""
    for place, (word, gap) in enumerate(zip(row, [0, *gaps], strict=True)):
        is_wide = gap > max(0.5 * word.size, 1.8 * space)
        if gap > max(1.2 * word.size, 3.5 * space) or (is_wide and is_date(text)):
            text = text.rstrip() + "\t"
        elif word.spaced and not text.endswith((" ", "\t")):
            text += " "
        text += "" if place in marks else word.text
    words = [word for place, word in enumerate(row) if place not in marks]
    text = _HANGING_LABEL.sub(r"\1 ", clean(text).strip())
    return Line(text, row[0].left, row[-1].right, words[0].y, usual_size(words), 0 in marks, number)


def _marks(row: Row) -> Iterator[int]:
    """Yield the places of digits and signs that stand above the word beside them."""
    beside = next((word for word in row if not _MARK.fullmatch(word.text)), row[0])
    for place, word in enumerate(row):
        is_raised = beside.y - word.y > 0.2 * beside.size
        is_fraction = place + 1 < len(row) and row[place + 1].text[0] in "/⁄"
        stands_out = word.size < 0.85 * beside.size or not word.spaced
        if not is_raised:
            beside = word
        elif _MARK.fullmatch(word.text) and stands_out and not is_fraction:
            yield place
