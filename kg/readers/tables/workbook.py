"""Spreadsheets: a sheet of articles gives a document a row, and the other sheets give one."""

import io
from collections.abc import Iterator
from dataclasses import replace

from kg.model import Document
from kg.readers.archives.zips import check_package
from kg.readers.confinement import confined, refusal
from kg.readers.datelines import is_date
from kg.readers.documents import warned
from kg.readers.office.packages import ENCRYPTED
from kg.readers.source import Results, Source
from kg.readers.tables.records import HEADER_ROWS, find_header, read_table, table_document

Sheet = list[list[str]]


def read(source: Source) -> Results:
    parts = check_package(source) if source.data.startswith(b"PK") else []
    has_comments = any(part.startswith("xl/comments") for part in parts)
    for result in _results(source):
        if has_comments and isinstance(result, Document):
            has_comments = False  # Said once, and not with every row.
            yield warned(result, "the workbook's comments were not read; copy them into cells")
        else:
            yield result


def _results(source: Source) -> Results:
    articles: list[Sheet] = []
    others: list[Sheet] = []
    for sheet in confined(source, _sheets):
        has_header = find_header(sheet[:HEADER_ROWS], source.options) is not None
        (articles if has_header else others).append(sheet)
    if source.options.text_column and not articles:
        articles, others = others[:1], []  # Its error names the columns that it has.
    for number, rows in enumerate(articles):
        name = f"{source.name}!sheet {number + 1}" if number else source.name
        yield from read_table(replace(source, name=name), list(enumerate(rows, 1)))
    if others or not articles:
        name = f"{source.name}!other sheets" if articles else source.name
        yield table_document(replace(source, name=name), [row for rows in others for row in rows])


def read_sheets(source: Source) -> list[Sheet]:
    if source.data.startswith(b"PK"):
        check_package(source)
    return list(confined(source, _sheets))


def _sheets(data: bytes) -> Iterator[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        raise refusal(ENCRYPTED) from None
    for name in book.sheet_names:
        try:
            sheet = book.get_sheet_by_name(name)
        except CalamineError as error:
            if "limit" not in str(error):
                raise
            raise refusal(
                "has a sheet that spans more than the limit of 100,000,000 cells; "
                "clear any stray cell far from the rest"
            ) from None
        rows = [list(map(_shown, row)) for row in sheet.to_python(skip_empty_area=False)]
        for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
            if top < len(rows) and column < len(rows[top]) and is_date(rows[top][column]):
                for row in rows[top : bottom + 1]:
                    row[column] = rows[top][column]
        if any(map(any, rows)):
            yield rows


def _shown(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell)
