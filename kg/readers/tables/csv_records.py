"""CSV of articles, whatever separates its cells."""

import csv
import io
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Any

from kg.errors import InputError
from kg.readers import limits
from kg.readers.options import ReadOptions
from kg.readers.source import Results, Source
from kg.readers.tables.records import HEADER_ROWS, date_column, header_score, read_table

_DELIMITERS = ",;\t|"

Row = tuple[int, list[str]]
"""The number of the line on which it starts, and its cells."""
HeaderScore = Callable[[list[str]], tuple[int, ...]]


def read(source: Source) -> Results:
    rows, fault = split_rows(source, partial(_articles_header, options=source.options))
    if not fault or len(rows) > 1:
        yield from read_table(source, rows)
    if fault:
        raise fault


def split_rows(source: Source, score: HeaderScore) -> tuple[list[Row], InputError | None]:
    """Split by the separator that gives the best header. A row that never ends is the fault."""
    text = source.records()
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    delimiter = max(_DELIMITERS, key=lambda mark: _fit(text[:65536], mark, score))
    if delimiter == "\t" and not _is_quoted(text):
        return list(_rows(text, delimiter, csv.QUOTE_NONE)), None
    rows = list(_rows(text, delimiter))
    if not rows or not _ends_inside_quotes(text, rows[-1][0], delimiter):
        return rows, None
    line, _ = rows.pop()
    return rows, source.error(f"has a quote that opens on line {line} and never closes; close it")


def has_header(head: str, options: ReadOptions) -> bool:
    """Tell a table from prose by its first line."""
    first_line = head.lstrip().partition("\n")[0]
    needed = 1 if options.text_column else 2
    score = partial(_articles_header, options=options)
    return any(_fit(first_line, mark, score)[0] >= needed for mark in _DELIMITERS)


def _is_quoted(text: str) -> bool:
    """Spreadsheets put quotes round a cell between tabs, but most programs write it as it is."""
    try:
        deque(csv.reader(io.StringIO(text), delimiter="\t", strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _rows(text: str, delimiter: str, quoting: Any = csv.QUOTE_MINIMAL) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, quoting=quoting
    )
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _fit(head: str, delimiter: str, score: HeaderScore) -> tuple[int, ...]:
    """Return how good a header this delimiter gives: its score, and then all its cells."""
    rows = (cells for _, cells in islice(_rows(head, delimiter), HEADER_ROWS))
    scores = [(*score(cells), len(cells)) for cells in rows] or [(0, 0)]
    return max(scores) if any(max(scores)[:-1]) else scores[0]


def _articles_header(cells: list[str], options: ReadOptions) -> tuple[int, bool]:
    return header_score(cells, options), date_column(cells, options) is not None


def _ends_inside_quotes(text: str, last_row_line: int, delimiter: str) -> bool:
    """A row that is still open swallows one more line, which the csv module does not report."""
    last_row = "".join(islice(io.StringIO(text), last_row_line - 1, None))
    return len(list(_rows(f"{last_row}\nend", delimiter))) == 1
