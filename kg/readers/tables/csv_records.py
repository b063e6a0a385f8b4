"""CSV of articles, whatever separates its cells."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from kg.readers import limits
from kg.readers.decoding import without_fence
from kg.readers.options import ReadOptions
from kg.readers.source import Results, Source
from kg.readers.tables.records import HEADER_ROWS, header_score, read_table

_DELIMITERS = ",;\t|"


def read(source: Source) -> Results:
    text = without_fence(source.text(limit=limits.FILE_BYTES))
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    delimiter = max(_DELIMITERS, key=lambda mark: _fit(text[:65536], mark, source.options))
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


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield each row with the number of the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    for cells in reader:
        yield line, cells
        line = reader.line_num + 1


def _fit(head: str, delimiter: str, options: ReadOptions) -> tuple[int, int]:
    """Return how good a header this delimiter gives: its known names, and all its cells."""
    rows = [cells for _, cells in islice(_rows(head, delimiter), HEADER_ROWS)]
    scores = [(header_score(cells, options), len(cells)) for cells in rows]
    best = max(scores, default=(0, 0))
    return best if best[0] or not scores else scores[0]


def _ends_inside_quotes(text: str, last_row_line: int, delimiter: str) -> bool:
    """A row that is still open swallows one more line, which the csv module does not report."""
    last_row = "".join(islice(io.StringIO(text), last_row_line - 1, None))
    return len(list(_rows(f"{last_row}\nend", delimiter))) == 1
