"""XLSX: each sheet that is a table of articles."""

import io
from contextlib import closing
from dataclasses import replace

from openpyxl import load_workbook

from kg.readers.archive import check_office_file
from kg.readers.source import Results, Source
from kg.readers.tables.records import HEADER_ROWS, find_header, read_table


def read(source: Source) -> Results:
    check_office_file(source)
    tables = []
    with closing(load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)) as book:
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state a wrong size.
            values = sheet.iter_rows(values_only=True)
            tables.append([["" if cell is None else str(cell) for cell in row] for row in values])
    articles = [t for t in tables if find_header(t[:HEADER_ROWS], source.options) is not None]
    for number, rows in enumerate(articles or tables[:1]):
        name = f"{source.name}!sheet {number + 1}" if number else source.name
        yield from read_table(replace(source, name=name), list(enumerate(rows, 1)))
