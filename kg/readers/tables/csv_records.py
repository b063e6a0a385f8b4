"""CSV of articles, whatever separates its cells."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any

from kg.readers import limits
from kg.readers.options import ReadOptions
from kg.readers.source import Results, Source
from kg.readers.tables.records import HEADER_ROWS, date_column, header_score, read_table

_DELIMITERS = ",;\t|"


def read(source: Source) -> Results:
    text = source.records()
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    delimiter = max(_DELIMITERS, key=lambda mark: _fit(text[:65536], mark, source.options))
    if delimiter == "\t" and not _is_quoted(text):
        yield from read_table(source, list(_rows(text, delimiter, csv.QUOTE_NONE)))
        return
    rows = list(_rows(text, delimiter))
    if not _ends_inside_quotes(text, rows[-1][0], delimiter):
        yield from read_table(source, rows)
        return
    line, _ = rows.pop()
    if len(rows) > 1:
        yield from read_table(source, rows)
    raise source.error(f"has a quote that opens on line {line} and never closes; close it")


def has_header(head: str, options: ReadOptions) -> bool:
    """Tell a table from prose by its first line."""
    first_line = head.lstrip().partition("\n")[0]
    needed = 1 if options.text_column else 2
    return any(_fit(first_line, mark, options)[0] >= needed for mark in _DELIMITERS)


def _is_quoted(text: str) -> bool:
    """Spreadsheets put quotes round a cell between tabs, but most programs write it as it is."""
    try:
        deque(csv.reader(io.StringIO(text), delimiter="\t", strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _rows(
    text: str, delimiter: str, quoting: Any = csv.QUOTE_MINIMAL
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the number of the line on which it starts."""
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, quoting=quoting
    )
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _fit(head: str, delimiter: str, options: ReadOptions) -> tuple[int, bool, int]:
    """Return how good a header this delimiter gives: its known names, a date, and all its cells."""
    rows = (cells for _, cells in islice(_rows(head, delimiter), HEADER_ROWS))
    scores = [(header_score(r, options), date_column(r, options) is not None, len(r)) for r in rows]
    best = max(scores, default=(0, False, 0))
    return best if any(best[:2]) or not scores else scores[0]


def _ends_inside_quotes(text: str, last_row_line: int, delimiter: str) -> bool:
    """A row that is still open swallows one more line, which the csv module does not report."""
    last_row = "".join(islice(io.StringIO(text), last_row_line - 1, None))
    return len(list(_rows(f"{last_row}\nend", delimiter))) == 1
